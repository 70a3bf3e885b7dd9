// Small screens, keyboards and screen readers.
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

async function tabTo(page, target) {
  await target.waitFor();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 100; presses++) {
    if (await element.evaluate((each) => each === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`the Tab key never reaches ${target}`);
}

browserTest(
  "a phone shows every move at once, and a tap gives a reason",
  async ({ server, visit }) => {
    const page = await visit(server.url, PHONE);
    const assertFits = async () => assert.equal((await overflow(page)).x, 0);
    await assertFits();
    await startMatch(page, "Play the computer", { "Your name": "W".repeat(64) });
    await thing(page, "eat:steak").tap({ force: true });
    await page.locator("#tip", { hasText: "500 money" }).waitFor();
    await thing(page, "recruit").tap();
    await seePly(page, 2);
    assert.deepEqual(await overflow(page), { x: 0, y: 0 });
    await assertAccessible(page);
    await resign(page);
    await assertFits();
    await page.getByRole("link", { name: "Review the game" }).tap();
    await seeText(page, "Expected to win");
    const [top, buttons] = await Promise.all([
      page.locator(".status").boundingBox(),
      button(page, "Forward").boundingBox(),
    ]);
    assert.ok(
      buttons.y + buttons.height - top.y <= PHONE.viewport.height,
      "the step buttons fit in with the board",
    );
    await assertFits();
    await page.goto(server.url);
    await seeText(page, "Your matches");
    await assertFits();
    await assertAccessible(page);
  },
);

browserTest("on a phone a full crew's prices stay inside their buttons", async (tools) => {
  const { server, visit } = tools;
  await server.restartWith({ format: 1, deal: { crew: "SSCAASAC" } });
  const page = await visit(server.url, PHONE);
  await startMatch(page, "Play the computer");
  const fits = await page
    .locator(".crew-moves > .chip")
    .evaluateAll((chips) => chips.map((chip) => chip.scrollWidth <= chip.clientWidth));
  assert.deepEqual(fits, Array(10).fill(true));
  assert.deepEqual(await overflow(page), { x: 0, y: 0 });
});

browserTest("the guided game fits a laptop, and needs only a keyboard", async ({ visit }) => {
  const page = await visit();
  const press = async (target) => {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  };
  await press(button(page, "Play a guided game"));
  await seeText(page, "Take a city");
  await press(button(page, "Rules"));
  await page.getByRole("heading", { name: "Fights" }).waitFor();
  await page.getByRole("term").getByText("Rob", { exact: true }).waitFor();
  await page.keyboard.press("End");
  await page.waitForFunction(() => document.querySelector(".prose").scrollTop > 0);
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await tabTo(page, thing(page, "conquer:1"));
  await page.locator("#tip", { hasText: "belongs to Lefty Malone" }).waitFor();
  await press(thing(page, "conquer:7"));
  await seePly(page, 2);
  await seeText(page, "Build your crew");
  assert.equal(await page.locator(":focus").getAttribute("data-move"), "conquer:7");
  assert.deepEqual(await overflow(page), { x: 0, y: 0 });
  await assertAccessible(page);

  await press(button(page, "Hint"));
  await seeText(page, "Hint:");
  await press(page.locator(".advised"));
  await seePly(page, 4);
});

browserTest(
  "Enter starts a game, and the focus outlives a move behind a dialog",
  async ({ visit }) => {
    const page = await visit();
    await page.getByLabel("Your name").fill("محمد");
    await page.keyboard.press("Enter");
    await seeText(page, "\u2068محمد\u2069 against");
    await play(page, 0, "rest");
    await button(page, "Rules").click();
    await seePly(page, 2);
    await button(page, "Close").click();
    await page.locator('[data-key="Rules"]:focus').waitFor();
  },
);
