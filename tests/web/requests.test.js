// What two friends ask of each other: a takeback, a rematch, or deleting the match.
import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  button,
  overflow,
  PHONE,
  play,
  resign,
  seatFriends,
  seePly,
  seeText,
  startMatch,
} from "./browser.js";

const seeNotice = (page, text) => page.locator("#notice", { hasText: text }).waitFor();

browserTest("a takeback says what it undoes, and how it was answered", async ({ visit }) => {
  const [ann, bob] = await seatFriends(visit);
  await play(ann, 0, "rest");
  await button(ann, "Undo").click();
  await seeText(bob, "Ann asks to take back 1 move.");
  await play(bob, 1, "rest");
  await seeNotice(ann, "your request is cancelled");

  await button(ann, "Undo").click();
  await seeText(ann, "You have asked to take back 2 moves.");
  await button(bob, "Refuse").click();
  await seeText(ann, "Bob has refused the takeback.");
  await ann.getByRole("log").getByText("Bob has refused").waitFor();

  await button(ann, "Undo").click();
  await seeText(bob, "Their last move and your reply.");
  await button(bob, "Undo").click();
  await seeNotice(bob, "Answer Ann's request first.");
  await button(bob, "Allow").click();
  await seePly(ann, 0);
  await seeNotice(ann, "2 moves taken back.");
});

browserTest(
  "Undo does not allow a request that is still on its way",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit);
    await play(ann, 0, "rest");
    await play(bob, 1, "rest");
    await bob.route("**/takeback", async (route) => {
      await button(ann, "Undo").click();
      await seeText(ann, "You have asked");
      await route.continue();
    });
    await Promise.all([bob.waitForResponse("**/takeback"), button(bob, "Undo").click()]);
    const { ply, takeback_requests } = await server.matchOn(bob);
    assert.deepEqual([ply, takeback_requests], [2, [true, false]]);
  },
  /409/,
);

browserTest(
  "two requests both show, and a refusal waits for its asker",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit, {}, PHONE);
    await resign(ann);
    await button(ann, "Rematch").click();
    await seeText(bob, "Ann asks for a rematch");
    await ann.goto(server.url);
    await button(ann, "Delete").click();
    await button(ann.getByRole("dialog"), "Ask").click();
    await seeText(bob, "Ann asks to delete this match");
    await assertAccessible(bob);
    assert.equal((await overflow(bob)).x, 0);
    await button(bob, "Decline").click();
    await ann.getByRole("link", { name: "Open" }).click();
    await seeText(ann, "Bob has declined the rematch.");
    await button(ann, "OK").click();
    await ann.locator("main").getByText("Bob has declined").waitFor({ state: "detached" });
  },
);

browserTest(
  "the list follows the rival, and its dialog says what Delete will do",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit);
    await bob.goto(server.url);
    await seeText(bob, "Ann to move");
    await play(ann, 0, "rest");
    await seeText(bob, "Your move");

    await ann.goto(server.url);
    await button(ann, "Delete").click();
    await ann.getByRole("dialog").getByText("It stays unless Bob agrees.").waitFor();
    await button(ann.getByRole("dialog"), "Ask").click();
    await seeText(bob, "Ann asks to delete this match");
    await button(bob, "Delete").click();
    await bob.getByRole("dialog").getByText("Ann has asked for this too").waitFor();
    await button(bob.getByRole("dialog"), "Delete").click();
    await ann.getByText("Your matches").waitFor({ state: "detached" });
  },
);

browserTest("deleting or removing a match warns of the record", async ({ server, visit }) => {
  const page = await visit();
  await startMatch(page, "Play the computer");
  await resign(page);
  await page.goto(server.url);
  await seeText(page, "0 won, 1 lost");
  for (const [control, answer] of [
    ["Remove", "Cancel"],
    ["Delete", "Delete"],
  ]) {
    await button(page, control).click();
    await page.getByRole("dialog").getByText("Your record will lose 1 game.").waitFor();
    await button(page.getByRole("dialog"), answer).click();
  }
  await page.getByText("0 won, 1 lost").waitFor({ state: "detached" });
});
