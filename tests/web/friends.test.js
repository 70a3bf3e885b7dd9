// Two people, each in a browser of their own.
import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  button,
  PHONE,
  play,
  resign,
  seatFriends,
  seePly,
  seeText,
  sharedLink,
  startMatch,
} from "./browser.js";

const OPENING = ["conquer:7", "steal:c", "eat:apple", "recruit", "promote:1"];
const PLIES = 40;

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
  const mistake = button(ann, /chose to rest.*instead/).first();
  const [, week] = /Week (\d+)/.exec(await mistake.textContent());
  await mistake.click();
  await ann.locator(".calendar", { hasText: `Week ${week} of` }).waitFor();
  await assertAccessible(ann);

  await button(bob, "Rematch").click();
  await seeText(ann, "Bob asks for a rematch");
  await button(ann, "Accept").click();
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

browserTest(
  "deleting a match takes both people, and a request can be withdrawn",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit);
    const watcher = await visit(await sharedLink(ann, "Watch link"));
    await seeText(watcher, "You are watching");
    const askToDelete = async () => {
      await button(ann, "Delete").click();
      await button(ann.getByRole("dialog"), "Ask").click();
      await seeText(bob, "Ann asks to delete this match");
    };
    await ann.goto(server.url);
    await askToDelete();
    await bob.locator(".away").waitFor();
    await button(ann, "Keep it").click();
    await button(bob, "Delete it").waitFor({ state: "detached" });
    await askToDelete();
    await button(bob, "Delete it").click();
    await seeText(watcher, "This match has been deleted");
  },
  /404/,
);

browserTest(
  "an invitation works once, survives a reload, and never unseats the host",
  async ({ server, visit }) => {
    const ann = await visit();
    await startMatch(ann, "Play a friend");
    const invitation = await sharedLink(ann, "Invitation");
    await ann.goto(invitation);
    await ann.getByText("That is your friend's link").waitFor();
    await play(ann, 0, "rest");

    const bob = await visit(invitation);
    await seeText(bob, "Ann invites you");
    await bob.reload();
    await bob.getByLabel("Your name").fill("محمد");
    await button(bob, "Take the seat").click();
    await play(bob, 1, "rest");
    await seeText(await visit(invitation), "An invitation works only once");
    await seeText(await visit(`${server.url}/#/watch/1`), "This address leads nowhere");

    const phone = await visit(await sharedLink(ann, "Your own link"), PHONE);
    await play(phone, 2, "rest");
    await seePly(ann, 3);
    await button(ann, "Share").click();
    await ann.getByText("These links work only on this computer").waitFor();
    assert.equal(await ann.getByRole("img", { name: "QR code" }).count(), 0);
  },
  /404/,
);

browserTest("the host's second device can invite the friend", async ({ visit }) => {
  const ann = await visit();
  await startMatch(ann, "Play a friend");
  const phone = await visit(await sharedLink(ann, "Your own link"), PHONE);
  await button(phone, "Get the link").click();
  const bob = await visit(await phone.getByLabel("Invitation", { exact: true }).inputValue());
  await seeText(bob, "Ann invites you");
});

browserTest("a takeback needs consent, and time runs out", async ({ server, visit }) => {
  const [ann, bob] = await seatFriends(visit, { Clock: "600+10", "Best of": "3" });
  await play(ann, 0, "recruit");
  await button(ann, "Undo").click();
  await button(bob, "Allow").click();
  await play(ann, 0, "rest");
  await seeText(bob, "after a takeback");
  await play(bob, 1, "rest");
  await bob.locator(".clock[data-until]", { hasText: /^\d:/ }).waitFor();

  // Bob is away when the game ends.
  const address = bob.url();
  await bob.goto("about:blank");
  server.sql("UPDATE games SET times = '1 600000', moves_undone = 2");
  await seeText(ann, "Bob wins, as Ann ran out of time");
  await bob.goto(address);
  await seeText(bob, "Game 1: Bob wins, as Ann ran out of time");
  await play(bob, 0, "rest");
});

browserTest(
  "a rematch is kept for one who left, and a match can be taken off the list",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit);
    await resign(ann);
    await button(ann, "Rematch").click();
    await seeText(ann, "You have asked for a rematch");
    await ann.goto("about:blank");
    await button(bob, "Accept").click();
    await seePly(bob, 0);
    await ann.goto(server.url);
    await button(ann, "Remove").last().click();
    await button(ann.getByRole("dialog"), "Remove").click();
    await ann.getByRole("link", { name: "Open" }).waitFor({ state: "detached" });
    await ann.getByRole("link", { name: "Continue" }).click();
    await play(ann, 0, "rest");
  },
);

browserTest(
  "a rematch opens after an earlier one was deleted, and after it was taken off the list",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit);
    const first = ann.url();
    await resign(ann);
    for (const id of [2, 3]) {
      await button(ann, "Rematch").click();
      await button(bob, "Accept").click();
      await play(ann, 0, "rest");
      await play(bob, 1, "rest");
      assert.equal((await server.matchOn(bob)).id, id);
      for (const page of [ann, bob]) await page.goto("about:blank");
      server.sql("PRAGMA foreign_keys = ON; DELETE FROM matches WHERE id = 2");
      for (const page of [ann, bob]) await page.goto(first);
    }
    await ann.goto(server.url);
    await button(ann, "Remove").first().click();
    await button(ann.getByRole("dialog"), "Remove").click();
    await ann.getByRole("link", { name: "Continue" }).waitFor({ state: "detached" });
    await ann.getByRole("link", { name: "Open" }).click();
    await button(ann, "Go to the rematch").click();
    await play(ann, 2, "rest");
  },
);

browserTest("a stranger's match with the same id is not listed", async ({ server, visit }) => {
  const ann = await visit();
  await startMatch(ann, "Two on one screen");
  await ann.goto("about:blank");
  server.sql("UPDATE matches SET watch_key = NULL; UPDATE web_seats SET token_hash = 'other'");
  const listed = ann.waitForResponse(/api\/record/);
  await ann.goto(server.url);
  await listed;
  assert.equal(await ann.getByText("Your matches").count(), 0);
});
