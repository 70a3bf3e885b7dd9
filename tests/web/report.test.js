// A tournament's report and a student's page, opened from disk.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertAccessible, button, fileTest, overflow, PHONE, seePly, seeText } from "./browser.js";
import { folder, pageOf, save, underboss } from "./file.js";

const PATIENT = ["--margin", 60000, "--startup", 60000];
const HOSTILE = "<b>Eve</b> &amp;";
const quitter = save(
  "quitter.sh",
  `while read -r word _; do case $word in
     ugi) echo ugiok;; isready) echo readyok;; go) echo PRIVATE >&2; exit 3;;
   esac; done`,
);
const roster = save("class.csv", `name,command\n${HOSTILE},sh ${quitter}\n`);
const entrants = ["computer:1", "computer:2", "--roster", roster];
underboss(["arena", "run", "cup.arena", ...entrants, "--games", 2, ...PATIENT]);
const url = pageOf("cup.html", "arena", "report", "cup.arena", "--html");
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const cell = (page, row, column) =>
  page.locator(".grid tr", { hasText: row }).last().locator("td").nth(column).getByRole("link");

fileTest("a cell plays its games by itself, and leads to a review and back", async ({ visit }) => {
  const page = await visit(url);
  await assertAccessible(page);
  await cell(page, "computer:1", 0).click();
  await seePly(page, 1);
  await button(page, "Pause").click();
  await assertAccessible(page);
  assert.deepEqual(await overflow(page), { x: 0, y: 0 });
  assert.deepEqual(await page.locator("option").allTextContents(), [
    "Game 1: computer:1 starts",
    "Game 2: computer:2 starts",
  ]);
  await page.getByLabel("Game", { exact: true }).selectOption("2");
  await page.waitForURL(/replay\/2\//);
  await follow(page, "Review");
  await seeText(page, /computer:1 chose to/);
  await follow(page, "Report");
  await seeText(page, "Head to head");
  assert.equal(await page.locator(".grid :focus").count(), 1);
});

fileTest("a forfeit is shown with its cause, and a name stays text", async ({ visit }) => {
  const page = await visit(url, PHONE);
  assert.equal((await overflow(page)).x, 0);
  await cell(page, HOSTILE, 0).click();
  await page.getByText(/wins by forfeit: <b>Eve<\/b> &amp; exited with status 3/).waitFor();
  assert.equal((await overflow(page)).x, 0);
  assert.ok(await page.locator(".turn").evaluate((turn) => turn.scrollWidth <= turn.clientWidth));
});

fileTest("every column of a large grid fits across A4", async ({ visit }) => {
  const levels = Array.from({ length: 34 }, () => "computer:1");
  underboss(["arena", "run", "big.arena", ...levels, "--format=gauntlet", "--games=2", ...PATIENT]);
  const a4 = { viewport: { width: 718, height: 1047 } };
  const page = await visit(pageOf("big.html", "arena", "report", "big.arena", "--html"), a4);
  await page.emulateMedia({ media: "print" });
  const edges = await page
    .locator(".grid th[scope=col]")
    .evaluateAll((cells) => cells.map((each) => each.getBoundingClientRect().right));
  assert.equal(edges.filter((right) => right <= 718).length, 34);
});

fileTest("a student's page has their error output, and opens their games", async ({ visit }) => {
  underboss(["arena", "feedback", "cup.arena", "pages"]);
  const [name] = readdirSync(join(folder, "pages")).filter((each) => each.includes("Eve"));
  const page = await visit(pathToFileURL(join(folder, "pages", name)).href);
  await assertAccessible(page);
  await seeText(page, "PRIVATE");
  assert.equal(await page.locator("details[open]").count(), 1);
  await follow(page, "Game 3");
  await page.getByText("wins by forfeit").waitFor();
});
