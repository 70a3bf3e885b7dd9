// A course's pages, for the student and the teacher.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { assertAccessible, button, overflow, PHONE, seeText, withBrowser } from "./browser.js";
import { folder, save, underboss } from "./file.js";
import { Server } from "./server.js";

const HOSTILE = "<b>Eve</b> &amp;";
const GREEDY = readFileSync(new URL("../../examples/bots/bot.py", import.meta.url), "utf8");
const TALKS = `import sys; print("<i>thinking</i>", file=sys.stderr)\n${GREEDY}`;
const CRASHES = "raise ValueError('<i>oops</i>')";
const roster = save("class.csv", `name\nAnn Lee\n${HOSTILE}\nCy Wu\n`);
const SMALL = ["--levels=1", "--games=2", "--margin=60000", "--startup=60000"];
let courses = 0;

/** `open` visits the link of a student, by their place in the roster, or of the "teacher". */
function courseTest(name, body, expectedErrors) {
  test(name, async () => {
    const file = join(folder, `${courses++}.course`);
    const course = (command, ...args) => underboss(["course", command, file, ...args]);
    course("new", "--roster", roster, ...SMALL);
    const server = new Server();
    const serve = () => server.listen("course", "serve", file);
    const links = (...args) =>
      JSON.parse(course("links", "--origin", server.url, "--json", ...args));
    const address = (who) => (who === "teacher" ? links("--teacher")[0] : links()[who]).link;
    try {
      await serve();
      await withBrowser((visit) => {
        const open = (who, device) => visit(address(who), device);
        return body({ open, course, server, serve });
      }, expectedErrors);
    } finally {
      await server.stop();
    }
  });
}

const upload = (page, text, name = "bot.py") =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const version = (page, number) =>
  page.locator("details", { hasText: `Version ${number} ` }).first();
const seeState = (page, number, state) =>
  page.locator("summary", { hasText: `Version ${number} ${state}` }).waitFor();
const card = (page, name) => page.getByRole("region", { name });

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

async function assertFits(page) {
  assert.equal((await overflow(page)).x, 0);
  await assertAccessible(page);
}

courseTest("on a phone, a student hands in and sees the results arrive", async ({ open }) => {
  const page = await open(0, PHONE);
  await seeText(page, "Nothing has been handed in yet.");
  await upload(page, TALKS, `${"long".repeat(12)}.py`);
  await seeState(page, 1, "active");
  await upload(page, CRASHES);
  await seeState(page, 2, "broken");
  await seeText(page, "ValueError: <i>oops</i>");
  await seeText(page, "Version 1 is still the active one.");
  await card(page, "Ladder").getByText("Level 1").waitFor();
  await assertFits(page);
  assert.equal(await downloaded(page, button(version(page, 2), "Download")), CRASHES);

  await page.getByRole("link", { name: "Games and habits" }).click();
  await page.locator("a[href*=replay]").first().click();
  await page.locator(".board").waitFor();
  await assertFits(page);
});

courseTest("a student edits a starter, and goes back to it later", async ({ open }) => {
  const page = await open(0);
  await button(page, "Edit in the page").click();
  await page.getByLabel("Start again from a starter").selectOption({ label: "JavaScript" });
  await button(page, "Hand in bot.js").waitFor();
  await page.locator(".CodeMirror .cm-keyword").first().click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("// mine");
  await assertFits(page);
  await button(page, "Hand in bot.js").click();
  await card(page, "Hand in").getByText("Version 1 works.").waitFor();
  assert.match(await downloaded(page, button(version(page, 1), "Download")), /\/\/ mine$/);
  await upload(page, GREEDY);
  await seeState(page, 2, "active");
  await page.locator("summary", { hasText: "Version 1" }).click();
  await button(page, "Make active").click();
  await seeState(page, 1, "active");
});

courseTest("the teacher sees who needs attention, and any student", async ({ open, course }) => {
  const [teacher, ann, eve] = [await open("teacher", PHONE), await open(0), await open(1)];
  await upload(ann, GREEDY);
  await upload(eve, CRASHES);
  await seeText(teacher, /Version 1 .*ValueError: <i>oops<\/i>.* No version works/);
  await seeText(teacher, "Nothing handed in: 1");
  await seeState(ann, 1, "active");
  course("deadline", "week1");
  await seeText(teacher, "3 of 3 are graded.");
  await assertFits(teacher);
  assert.match(await downloaded(teacher, button(teacher, "Gradebook")), /week1 marks/);
  await teacher.getByRole("link", { name: HOSTILE }).first().click();
  await seeState(teacher, 1, "broken");
  assert.equal(await button(teacher, "Upload a file").count(), 0);

  await card(eve, "Ladder").getByText("Level 1").waitFor();
  assert.doesNotMatch(await eve.locator("main").textContent(), /Ann/);
});

courseTest(
  "a page outlasts a restart, and says when its link has been replaced",
  async ({ open, course, server, serve }) => {
    const page = await open(0);
    await seeText(page, "Nothing has been handed in yet.");
    await server.kill();
    await upload(page, GREEDY);
    await seeText(page, "Not handed in.");
    await serve();
    await upload(page, GREEDY);
    await seeState(page, 1, "active");
    course("links", "--origin", server.url, "--student", "Ann Lee", "--replace");
    await page.locator(".dead-end", { hasText: "link" }).waitFor();
  },
  /Failed to load resource/,
);
