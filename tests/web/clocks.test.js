// Nobody loses on time because of what their screen showed.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { browserTest, play, seatFriends } from "./browser.js";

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
