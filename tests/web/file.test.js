// The game as one file, opened from disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertAccessible,
  assertPuzzleHasStandardRules,
  button,
  fileTest,
  play,
  resign,
  seePly,
  seeText,
  sharedLink,
  startMatch,
  thing,
} from "./browser.js";
import { pageOf, save, underboss, variantPage } from "./file.js";
import { PATIENCE_MS } from "./server.js";

const url = pageOf("underboss.html", "page");
const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url).pathname;
const follow = (page, name) => page.getByRole("link", { name }).first().click();

fileTest(
  "a game lasts a reload, and has hints, takebacks, a review and a record",
  async ({ visit }) => {
    const page = await visit(url);
    await assertAccessible(page);
    await startMatch(page, "Play the computer");
    await play(page, 0, "rest");
    await seePly(page, 2);
    await page.reload();
    await seePly(page, 2);
    await button(page, "Undo").click();
    await seePly(page, 0);
    await button(page, "Hint").click();
    await seeText(page, "Hint:");
    await thing(page, "attack:e").click();
    await button(page, "Attack anyway").click();
    await seeText(page, "after a hint and a takeback");
    await seePly(page, 2);
    await resign(page);
    await seeText(page, "Your record against level 2: 0 won, 1 lost.");
    await follow(page, "Review the game");
    await seeText(page, "Ann chose to attack");
    await page.getByText("A first look").waitFor({ state: "detached" });
    await button(page, "Try again").first().click();
    await thing(page, "rest").click();
    await seeText(page, /Better by about \d+ points/);
    await follow(page, "Back to the match");
    await button(page, "Rematch").click();
    await seePly(page, 0);
  },
);

fileTest("the guide, the rules and a puzzle need no server", async ({ visit }) => {
  const page = await visit(url);
  await button(page, "Play a guided game").click();
  await seeText(page, /^1\/\d/);
  await button(page, "Rules").click();
  await page.getByRole("dialog").getByText("20 weeks").first().waitFor();
  await page.goto(`${url}#/puzzle/1`);
  await thing(page, "rest").click();
  await seeText(page, "at best you lose by 6 points");
});

fileTest("the page answers while level 6 thinks, and its search can be left", async ({ visit }) => {
  const page = await visit(url);
  await page.getByLabel("Computer level").selectOption("6");
  await startMatch(page, "Play the computer");
  await play(page, 0, "rest");
  await button(page, "Undo").click();
  await play(page, 0, "recruit");
  await seePly(page, 2);
  // The browser takes a moment to end the abandoned search's worker, since it is busy.
  for (const end = Date.now() + PATIENCE_MS; page.workers().length > 2 && Date.now() < end;)
    await page.waitForTimeout(50);
  assert.equal(page.workers().length, 2);
  await seeText(page, /Ann recruited .* after a takeback/);
});

fileTest("of two tabs that move at once, one is heard", async ({ visit }) => {
  const one = await visit(url);
  await startMatch(one, "Two on one screen");
  const two = await one.context().newPage();
  await two.goto(one.url());
  // On a busy machine a tab may see the other's move first. It must not then make the next one.
  const restAt = (page, ply, moment) =>
    page.evaluate(
      async ([selector, at]) => {
        await new Promise((resolve) => setTimeout(resolve, at - Date.now()));
        document.querySelector(selector)?.click();
      },
      [`.status[data-ply="${ply}"] ~ .board .legal[data-move="rest"]`, moment],
    );
  for (let ply = 0; ply < 4; ply++) {
    await Promise.all([seePly(one, ply), seePly(two, ply)]);
    const moment = Date.now() + 400;
    await Promise.all([restAt(one, ply, moment), restAt(two, ply, moment)]);
  }
  await Promise.all([seePly(one, 4), seePly(two, 4)]);
  await one.reload();
  await seePly(one, 4);
});

const BROKEN_STORAGE = {
  refused: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
  },
  full: () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
};
for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  fileTest(`with storage ${kind}, the page says so and plays on`, async ({ visit }) => {
    const page = await visit(url);
    await page.addInitScript(breakStorage);
    await page.reload();
    await startMatch(page, "Play the computer");
    await play(page, 0, "rest");
    await page.getByText("storage is full or switched off").waitFor();
    await button(page, "OK").click();
    await play(page, 2, "recruit");
    await seePly(page, 4);
  });
}

fileTest("a deleted rematch makes way for another", async ({ visit }) => {
  const page = await visit(url);
  await startMatch(page, "Two on one screen");
  await resign(page);
  await button(page, "Rematch").click();
  await play(page, 0, "rest");
  await follow(page, "the start page");
  await button(page, "Delete").first().click();
  await button(page.getByRole("dialog"), "Delete").click();
  await page.getByRole("link", { name: "Continue" }).waitFor({ state: "detached" });
  await follow(page, "Open");
  await button(page, /^Rematch/).click();
  await play(page, 0, "recruit");
});

fileTest("a clock ends a game", async ({ visit }) => {
  const page = await visit(url);
  await startMatch(page, "Two on one screen", { Clock: "120+3" });
  await play(page, 0, "rest");
  await play(page, 1, "rest");
  await page.clock.install({ time: Date.now() + 121_000 });
  await page.reload();
  await seeText(page, /Ann.* time/);
  await seeText(page, "Game over");
});

fileTest("matches go to the program and come back", async ({ visit }) => {
  const page = await visit(url);
  await button(page, "Import").click();
  const picker = page.getByLabel("An exported match");
  await picker.setInputFiles(save("cut.json", '{"format": 1, "best_of"'));
  await page.getByText("Cannot import cut.json: not valid JSON").waitFor();
  await assertAccessible(page);
  const released = readFileSync(fixture("export-1.json"), "utf8");
  const stray = Buffer.concat([Buffer.from('{\n"name": "Zoë'), Buffer.from([0xe9, 0x22, 0x7d])]);
  await picker.setInputFiles(save("stray.json", stray));
  await page.getByText("Cannot import stray.json: line 2 is not valid UTF-8").waitFor();
  await picker.setInputFiles(save("wide.json", Buffer.from(`\ufeff${released}`, "utf16le")));
  await page.locator(".board").waitFor();
  await page.goto(url);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const stored = (path) =>
    underboss(["match", "export", JSON.parse(underboss(["match", "import", path, "--json"])).id]);
  assert.equal(stored(await download.path()), stored(fixture("export-1.json")));
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await page.getByText("Your matches").waitFor({ state: "detached" });
});

fileTest("a link holds a game, and a damaged one is refused", async ({ visit }) => {
  const page = await visit(url);
  await startMatch(page, "Two on one screen", { "Your name": "<b>Zoë" });
  await play(page, 0, "recruit");
  const link = await sharedLink(page, "Link to this move");
  const friend = await visit(link);
  await seeText(friend, "<b>Zoë recruited");
  await button(friend, "Take over").click();
  await seeText(friend, "Your move");
  const middle = link.length - 40;
  const changed =
    link.slice(0, middle) + (link[middle] === "A" ? "B" : "A") + link.slice(middle + 1);
  for (const damaged of [link.slice(0, -9), changed]) {
    await friend.goto(url);
    await friend.goto(damaged);
    await seeText(friend, "This link is damaged");
  }
  await friend.goto(url);
  await button(friend, "Import").click();
  await friend
    .getByLabel("A link to a game")
    .fill(` https://club.example/${link.split("/").slice(-5).join("/")}.`);
  await friend.keyboard.press("Enter");
  await seePly(friend, 1);
});

fileTest("a released link and a released store still open", async ({ visit }) => {
  const page = await visit(url + readFileSync(fixture("link-1.txt"), "utf8").trim());
  await seeText(page, "Zoë recruited");
  await page.evaluate(
    async ({ name, kept, seats }) => {
      localStorage.setItem(`${name}.match.1`, JSON.stringify(seats));
      const opening = indexedDB.open(name);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("matches", "readwrite");
      transaction.objectStore("matches").add(kept);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    JSON.parse(readFileSync(fixture("page-store-1.json"))),
  );
  await page.goto(url);
  await follow(page, "Continue");
  await play(page, 1, "rest");
});

fileTest("a variant's page has its own rules and its own matches", async ({ visit }) => {
  const page = await visit(url);
  await startMatch(page, "Two on one screen");
  const variant = variantPage();
  await page.goto(variant.url);
  await startMatch(page, "Play the computer");
  await seeText(page, "3 weeks to take the town");
  await follow(page, "the start page");
  await seeText(page, "Ann 0 – 0 Computer");
  assert.equal(await page.locator(".own-matches li").count(), 1);
  await assertPuzzleHasStandardRules(page, variant.url);
});

fileTest("a hint that must first learn other rules shows that it is working", async ({ visit }) => {
  const scenario = save("other.json", JSON.stringify({ format: 1, rules: { weeks: 4 } }));
  const database = ["--db", "other.db"];
  underboss(["play", "Ann", "computer:1", "--scenario", scenario, ...database], "quit\n");
  const match = save("other-match.json", underboss(["match", "export", 1, ...database]));
  const page = await visit(url);
  await button(page, "Import").click();
  await page.getByLabel("An exported match").setInputFiles(match);
  await seePly(page, 0);
  await button(page, "Hint").click();
  await page.getByText("Working out a hint…").waitFor();
});

fileTest(
  "a review that must first learn other rules shows on a phone that it is working",
  async ({ visit }) => {
    const database = ["--db", "long.db"];
    underboss(["play", "computer:1", "computer:1", "--scenario", "long", ...database]);
    const match = save("long-match.json", underboss(["match", "export", 1, ...database]));
    const page = await visit(url);
    await page.setViewportSize({ width: 375, height: 560 });
    await button(page, "Import").click();
    await page.getByLabel("An exported match").setInputFiles(match);
    await follow(page, "Review the game");
    const { y, height } = await page.getByText("Studying the game…").boundingBox();
    assert.ok(y >= 0 && y + height <= 560);
  },
);
