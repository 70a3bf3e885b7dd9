// The coach's three layers in hints, reviews and puzzles, on a desktop and on phones.
import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  button,
  overflow,
  PHONE,
  play,
  resign,
  seePly,
  seeText,
  startMatch,
  thing,
} from "./browser.js";

// The second is the same phone with the browser's bars showing.
const PHONES = [PHONE, { ...PHONE, viewport: { width: 375, height: 560 } }];

const banner = (page) => page.locator(".callout.coach");
const follow = (page, name) => page.getByRole("link", { name }).click();

/** Both are wholly in the window, and the banner does not cover the mark. */
async function assertInViewTogether(page, selector) {
  const mark = page.locator(`.board ${selector}`).first();
  await mark.waitFor();
  const [words, item] = await Promise.all([banner(page).boundingBox(), mark.boundingBox()]);
  const place = JSON.stringify({ words, item });
  assert.ok(words.y >= 0 && item.y >= words.y + words.height, place);
  assert.ok(item.y + item.height <= page.viewportSize().height, place);
  assert.equal((await overflow(page)).x, 0);
}

/** Steps to the last scene, and gives each scene's words. */
async function watchScenes(page) {
  await banner(page).getByText("(1/").waitFor();
  const total = Number(/\/(\d+)\)/.exec(await banner(page).innerText())[1]);
  const scenes = [];
  for (let number = 1; number <= total; number++) {
    await banner(page).getByText(`(${number}/`).waitFor();
    scenes.push(await banner(page).locator("p").innerText());
    if (number < total) await button(banner(page), "Next").click();
  }
  return scenes;
}

/** Ann makes two attacks that lose, and resigns. */
async function loseBadly(page) {
  await startMatch(page, "Play the computer");
  for (const [week, move] of ["attack:e", "rest", "attack:e"].entries()) {
    await thing(page, move).click();
    if (move !== "rest") await button(page, "Attack anyway").click();
    await seePly(page, 2 * week + 2);
  }
  await resign(page);
}

browserTest(
  "a hint has a headline, can be shown, and folds its details away",
  async ({ visit }) => {
    const page = await visit();
    await startMatch(page, "Play the computer", { Deal: "42" });
    await button(page, "Hint").click();
    await seeText(page, "You need 9 power to beat the Wharf Dogs");
    assert.doesNotMatch(await banner(page).innerText(), /'|likely line/);
    await banner(page).getByText("Details").click();
    await seeText(page, "With best play");
    await assertAccessible(page);

    await button(page, "Show me").click();
    await page.locator('.at-stake[data-mob="d"]').waitFor();
    assert.match((await watchScenes(page)).at(-1), /you attacked the Wharf Dogs.*wiped out/);
    await page.locator(".at-stake .wiped-out").waitFor();
    await button(page, "Back to my move").click();
    await play(page, 0, "recruit");
  },
);

browserTest(
  "a review opens on the turning point, and its two lines end differently",
  async ({ visit }) => {
    const page = await visit();
    await loseBadly(page);
    await follow(page, "Review the game");
    await seeText(page, "Ann resigned in week 4");
    await page.getByText("A first look").waitFor({ state: "detached" });
    const turningPoint = page.locator(".verdict li");
    await turningPoint.getByText(/Week 1: Ann chose to attack/).waitFor();
    await seePly(page, 0);
    assert.equal(await page.locator(".chart [data-grade]").count(), 6);
    await assertAccessible(page);

    await button(turningPoint, "Show me").click();
    const outcomes = (await watchScenes(page)).flatMap((words) => /Expect .*/.exec(words) ?? []);
    assert.equal(new Set(outcomes).size, 2);
    await seeText(page, "Expected to win this line");
    await button(page, "Moves").click();
    assert.equal(await page.locator("dialog .grade").count(), 6);
  },
);

browserTest(
  "mistakes are tried again before their answers are shown",
  async ({ server, visit }) => {
    const page = await visit();
    await loseBadly(page);
    await follow(page, "Try my mistakes again");
    await seeText(page, /Week 1: Ann chose to attack .* Find a better move/);
    assert.doesNotMatch(await page.locator("main").innerText(), /instead/);
    assert.equal(await page.locator(".advised").count(), 0);
    await thing(page, "rest").click();
    await seeText(page, /Better by about \d+ points, but not the best/);
    await assertAccessible(page);
    await button(page, "Answer").click();
    await page.locator(".advised").click();
    await seeText(page, "Found it");
    // The old buttons stay on show until the next board comes, and must do nothing meanwhile.
    await button(banner(page), "Next").evaluate((next) => [1, 2, 3, 4].forEach(() => next.click()));
    await seeText(page, /Try again \(2\//);
    await button(page, "Stop").click();
    await seeText(page, "The turning point");

    await page.goto(server.url);
    await seeText(page, "Your commonest trouble is fights that cannot be won");
  },
);

browserTest(
  "a puzzle plays the rival's answer, and remembers its solution",
  async ({ server, visit }) => {
    const page = await visit(`${server.url}/#/puzzle/1`);
    await thing(page, "rest").click();
    await seeText(page, "at best you lose by 6 points");
    await seePly(page, 38);
    await button(page, "Try again").click();
    await play(page, 36, "attack:d");
    await play(page, 38, "attack:d");
    await seeText(page, "The key was to attack the Night Owls");
    await assertAccessible(page);
    await page.reload();
    await seeText(page, "Solved before.");
    await page.goto(server.url);
    await seeText(page, "1 solved");
  },
);

browserTest("a replay says which game it is, and leads to the next", async ({ server, visit }) => {
  const page = await visit();
  await startMatch(page, "Play the computer", { "Best of": "3" });
  await resign(page);
  await button(page, "Next game").click();
  await seePly(page, 1);
  await resign(page);
  await page.goto(`${server.url}/#/replay/1/1`);
  await seeText(page, "Game 1, best of 3");
  await follow(page, "Next game");
  await seeText(page, "Game 2, best of 3");
  await button(page, "Forward").click();
  await page.getByRole("link", { name: "Review" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Next game" }).count(), 0);
});

for (const phone of PHONES) {
  const size = Object.values(phone.viewport).join(" by ");

  browserTest(
    `at ${size}, a hint is in view with its move, and can be closed`,
    async ({ server, visit }) => {
      const page = await visit(server.url, phone);
      // The weapons are in the board's last row, and here the hint is to buy one.
      await page.getByText("A second name").click();
      await page.getByLabel("Best of").fill("3");
      await page.getByLabel("Your name").fill("Ann");
      await page
        .getByLabel("Position", { exact: true })
        .fill(
          "CCSA/SSA/SUA/SCC/CCCS 6000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- 6,600,3,-/6,600,3,- 8 -",
        );
      await button(page, "Play the computer").tap();
      await page.locator(".match-score", { hasText: "Ann 0 – 0 Computer" }).waitFor();
      assert.doesNotMatch(await page.locator("main").innerText(), /Red Thorns|Hairy Giants/);
      await button(page, "Hint").tap();
      await assertInViewTogether(page, ".advised.arm");
      await banner(page).getByText("Details").tap();
      await page.locator(".evidence[open]").waitFor();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await assertInViewTogether(page, ".advised");
      await button(page, "Show me").tap();
      await assertInViewTogether(page, ".at-stake");
      await button(page, "Back to my move").tap();
      await button(page, "Close the hint").tap();
      assert.equal(await page.locator(".callout, .advised").count(), 0);
    },
  );

  browserTest(
    `at ${size}, lessons and puzzles are in view with their moves`,
    async ({ server, visit }) => {
      const page = await visit(server.url, phone);
      await button(page, "Play a guided game").tap();
      for (const title of [
        "Take a city",
        "Build your crew",
        "Keep your strength up",
        "Pick your fights",
      ]) {
        await seeText(page, title);
        await assertInViewTogether(page, ".advised");
        assert.doesNotMatch(await page.locator("main").innerText(), /Red Thorns/);
        await page.locator(".advised").click();
      }
      // The solution of this one starts with a meal, near the foot of the board.
      await page.goto(`${server.url}/#/puzzle/12`);
      await button(page, "Hint").tap();
      await assertInViewTogether(page, ".advised.ware");
    },
  );
}
