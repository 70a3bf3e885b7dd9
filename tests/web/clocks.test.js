// Nobody loses on time because of what their screen showed.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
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
} from "./browser.js";

const CLOCKED = { Clock: "600+10", "Best of": "3" };

browserTest(
  "the clock is put right after the server's pause, and a lost connection warns of it",
  async ({ server, visit }) => {
    const [ann, bob] = await seatFriends(visit, CLOCKED);
    await play(ann, 0, "rest");
    await play(bob, 1, "rest");
    const deadline = Number(await ann.locator("[data-until]").getAttribute("data-until"));
    server.signal("SIGSTOP");
    await sleep(1500);
    server.signal("SIGCONT");
    await ann.waitForFunction(
      (later) => Number(document.querySelector("[data-until]").dataset.until) > later,
      deadline + 1000,
    );

    await ann.context().setOffline(true);
    const banner = ann.locator("#connection", { hasText: "Connection lost" });
    assert.match(await banner.textContent(), /Your clock may be running/);
  },
  /net::ERR_/,
);

browserTest("every device and watcher comes to the live game", async ({ visit }) => {
  const [ann, bob] = await seatFriends(visit, CLOCKED);
  const watcher = await visit(await sharedLink(ann, "Watch link"));
  await seePly(watcher, 0);
  const bobsLink = await sharedLink(bob, "Your own link");
  await resign(ann);
  await seeText(watcher, "Bob wins, as Ann resigned");
  await seeText(bob, "Your move in game 2.");
  await seeText(watcher, "Game 2, best of 3");

  const phone = await visit(bobsLink, PHONE);
  await play(phone, 0, "rest");
  await button(ann, "Next game").click();
  await play(ann, 1, "rest");
  const tablet = await visit(bobsLink);
  for (const page of [bob, tablet, watcher]) {
    await seePly(page, 2);
    await page.locator(".clock[data-until]").waitFor();
  }
});

browserTest(
  "a review, a replay and the watchers' view call a player to move",
  async ({ visit }) => {
    const [ann, bob] = await seatFriends(visit, CLOCKED, PHONE);
    const address = bob.url();
    await play(ann, 0, "rest");
    await resign(ann);
    for (const page of [ann, bob]) await button(page, "Next game").click();
    for (const [week, screen] of ["review/1/1", "replay/1/1", "watch/1"].entries()) {
      await play(bob, 2 * week, "rest");
      await bob.goto(address.replace("match/1", screen));
      await play(ann, 2 * week + 1, "rest");
      const call = bob.getByRole("region", { name: "Your move in game 2" });
      await call.getByRole("timer").waitFor();
      assert.match(await bob.title(), /^Your move/);
      await assertAccessible(bob);
      await call.getByRole("link", { name: "Go to the game" }).click();
    }
    await play(bob, 6, "rest");
  },
);
