// Learning by doing: takebacks, warnings, a review's lines, puzzles and the record.
import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  button,
  PHONE,
  play,
  resign,
  seePly,
  seeText,
  startMatch,
  thing,
} from "./browser.js";

const LAST_MAN =
  "S/C/SUA/SCC/CCCS 46000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- 6,100,3,-/6,200,3,- 10 -";

browserTest(
  "a move is taken back, and the record offers an even game",
  async ({ server, visit }) => {
    const page = await visit();
    await startMatch(page, "Play the computer");
    await play(page, 0, "rest");
    await seePly(page, 2);
    await button(page, "Undo").click();
    await play(page, 0, "recruit");
    await seeText(page, "after a takeback");
    await resign(page);
    await seeText(page, "Your record against level 2: 0 won, 1 lost.");
    await button(page, "Try level 1.5").click();
    await seeText(page, "Ann against Computer (level 1.5)");
    await page.goto(server.url);
    await seeText(page, "Level 1.5 should give you an even game.");
    assert.equal(await page.getByLabel("Computer level").inputValue(), "1.5");
  },
);

browserTest(
  "a wipe-out is warned of, and a move that allows it is confirmed",
  async ({ visit }) => {
    const page = await visit();
    await page.getByText("a position to start from").click();
    await page.getByLabel("Position", { exact: true }).fill(LAST_MAN);
    await button(page, "Two on one screen").click();
    await seeText(page, "can wipe you out next move");
    await assertAccessible(page);
    await thing(page, "rest").click();
    await button(page, "Play it anyway").click();
    await play(page, 11, "attack:a");
    await page.getByRole("link", { name: "Review the game" }).click();
    await seeText(page, /Week 6: .* chose to rest/);
  },
);

browserTest("on a phone, the lessons agree with the board", async ({ visit }) => {
  const page = await visit(undefined, PHONE);
  await button(page, "Play a guided game").click();
  await seeText(page, "Choose one that nobody owns");
  for (const title of ["Build your crew", "Keep your strength up", "Pick your fights"]) {
    await page.locator(".advised").click();
    await seeText(page, title);
  }
  await seeText(page, "A heist only stops heists.");
  const target = page.locator(".target-row", { has: page.locator(".advised") });
  assert.equal(await target.locator(".advised").getAttribute("data-move"), "attack:b");
  assert.equal(await target.locator(".hot").innerText(), "no heists");
});
