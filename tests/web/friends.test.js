// Two people, each in a browser of their own.
import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  button,
  play,
  resign,
  seePly,
  seeText,
  sharedLink,
  startMatch,
} from "./browser.js";

const OPENING = ["conquer:7", "steal:c", "eat:apple", "recruit", "promote:1"];
const PLIES = 40;

async function seatFriends(visit, fields) {
  const ann = await visit();
  await startMatch(ann, "Play a friend", fields);
  const bob = await visit(await sharedLink(ann, "Your friend's seat"));
  await seePly(bob, 0);
  return [ann, bob];
}

browserTest("a whole game through a link, its review and a rematch", async ({ server, visit }) => {
  const [ann, bob] = await seatFriends(visit);
  assert.match(bob.url(), /#\/match\/\d+$/, "the token has left the address bar");
  assert.equal(await button(ann, "Hint").count(), 0);

  const moves = Array.from({ length: PLIES }, (_, ply) => OPENING[ply] ?? "rest");
  for (const [ply, move] of moves.entries()) await play([ann, bob][ply % 2], ply, move);
  assert.deepEqual((await server.matchOn(ann)).games[0].moves, moves);
  for (const page of [ann, bob]) await seeText(page, /Ann wins \d+ to \d+/);
  await assertAccessible(ann);

  await ann.getByRole("link", { name: "Review the game" }).click();
  await button(ann, "Start").click();
  await seePly(ann, 0);
  await ann.keyboard.press("ArrowRight");
  await seeText(ann, /Ann conquered/);
  const mistake = button(ann, /chose to rest.*Better/).first();
  const [, week] = /Week (\d+)/.exec(await mistake.textContent());
  await mistake.click();
  await ann.locator(".calendar", { hasText: `Week ${week} of` }).waitFor();
  await assertAccessible(ann);
  await ann.getByRole("link", { name: "Back to the match" }).click();
  await button(ann, "Rematch").waitFor();

  await button(bob, "Rematch").click();
  await play(ann, 0, "rest");
  await play(bob, 1, "rest");
  assert.equal(ann.url(), bob.url());
  assert.equal((await server.matchOn(ann)).ply, 2);
});

browserTest("markup in a name stays text, and a watcher cannot move", async ({ visit }) => {
  const name = "<img src=x onerror=alert(1)>";
  const [ann, bob] = await seatFriends(visit, { "Your name": name });
  const watcher = await visit(await sharedLink(bob, "Watch link"));
  await play(ann, 0, "rest");
  for (const page of [ann, bob, watcher]) {
    await seeText(page, `${name} rested`);
    assert.equal(await page.locator("img").count(), 0);
  }
  assert.equal(await watcher.locator("[data-move]").count(), 0);
});

browserTest("deleting a match takes both people", async ({ server, visit }) => {
  const [ann, bob] = await seatFriends(visit);
  const watcher = await visit(await sharedLink(ann, "Watch link"));
  await resign(bob);
  await seeText(watcher, /Ann wins/);
  for (const [page, outcome] of [
    [ann, "once your rival asks"],
    [bob, "The match is deleted"],
  ]) {
    await page.goto(server.url);
    await button(page, "Delete").click();
    await button(page.getByRole("dialog"), "Delete").click();
    await page.getByText(outcome).waitFor();
  }
  await seeText(watcher, "This match has been deleted");
});
