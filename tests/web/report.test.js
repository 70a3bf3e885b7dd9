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
  await page.getByText(/wins by forfeit: <b>Eve<\/b> &amp; stopped before it answered/).waitFor();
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

function feedbackOf(tournament, student) {
  underboss(["arena", "feedback", tournament, `${tournament}.pages`]);
  const pages = join(folder, `${tournament}.pages`);
  const name = readdirSync(pages).find((each) => each.includes(student));
  return pathToFileURL(join(pages, name)).href;
}

fileTest("a crashed bot's page starts with its fault, on a phone too", async ({ visit }) => {
  const page = await visit(feedbackOf("cup.arena", "Eve"), PHONE);
  await assertAccessible(page);
  const { y, height } = await page.getByText("PRIVATE").first().boundingBox();
  assert.ok(y + height < PHONE.viewport.height);
  await follow(page, "See that position");
  await page.locator(".bot-log").getByText("PRIVATE").waitFor();
  assert.equal((await overflow(page)).x, 0);
});

const talker = save(
  "talker.sh",
  `while read -r word _; do case $word in
     ugi) echo ugiok;; isready) n=0; echo readyok;;
     go) n=$((n + 1)); echo "$1 <i>thought</i> $n." >&2; echo bestmove rest;;
   esac; done`,
);
const talkers = save("talkers.csv", `name,command\nAnn,sh ${talker} Ann\nBob,sh ${talker} Bob\n`);
underboss(["arena", "run", "talk.arena", "--roster", talkers, "--games", 2, ...PATIENT]);
const printed = (page) => page.locator(".bot-log pre").allTextContents();

fileTest("a student sees their own output beside each move, and no rival's", async ({ visit }) => {
  const page = await visit(feedbackOf("talk.arena", "Ann"));
  await follow(page, "Game 1");
  await seePly(page, 0);
  assert.deepEqual(await printed(page), ["Ann <i>thought</i> 1.\n"]);
  await button(page, "Forward").click();
  await button(page, "Forward").click();
  await seePly(page, 2);
  assert.deepEqual(await printed(page), ["Ann <i>thought</i> 2.\n"]);
  assert.match(await page.locator(".bot-log").textContent(), /rest in \d+ ms/);
  await assertAccessible(page);
  assert.equal((await overflow(page)).x, 0);

  const { deal } = JSON.parse(underboss(["arena", "show", "talk.arena", 1, "--json"]));
  const line = await page.getByLabel("This board in Python").inputValue();
  assert.equal(
    line,
    `import underboss; game = underboss.Game(deal=${deal}); _ = [game.play(move) for move in "rest rest".split()]`,
  );
  const games = await page.locator("#games").evaluate((data) => atob(data.textContent));
  assert.doesNotMatch(games + (await page.content()), /Bob (<|&#60;|&lt;)i/);
});

fileTest("the public report holds no output, and arena show holds both", async ({ visit }) => {
  const report = await visit(pageOf("talk.html", "arena", "report", "talk.arena", "--html"));
  const games = await report.locator("#games").evaluate((data) => atob(data.textContent));
  assert.match(games, /Ann/);
  assert.doesNotMatch(games, /thought/);
  const page = await visit(pageOf("game.html", "arena", "show", "talk.arena", 2, "--html"));
  await follow(page, "Step through the game");
  await button(page, "Forward").click();
  await seePly(page, 1);
  assert.deepEqual(await printed(page), ["Bob <i>thought</i> 1.\n", "Ann <i>thought</i> 1.\n"]);
});

fileTest("each habit's link opens a review that shows that move", async ({ visit }) => {
  const page = await visit(feedbackOf("talk.arena", "Ann"));
  const habits = page.locator("main li:has([data-worst])");
  assert.ok((await habits.count()) > 1);
  for (const habit of await habits.all()) {
    const said = await habit.locator("[data-worst]").textContent();
    const [, week] = /week (\d+)/.exec(await habit.getByRole("link").textContent());
    await habit.getByRole("link").click();
    await page.locator(".callout").getByText(said).waitFor();
    await page.locator(".calendar").getByText(`Week ${week} of`).waitFor();
    await follow(page, "Report");
  }
});
