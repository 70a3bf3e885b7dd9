// Chromium, and the steps that many tests share.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { PATIENCE_MS, Server } from "./server.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** The first of these programs that is installed. */
export function findProgram(...names) {
  const path = [...process.env.PATH.split(delimiter), "/usr/sbin"]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `${names[0]} is not on PATH`);
  return path;
}

export function launch() {
  const executablePath = findProgram("chromium", "chromium-browser");
  // A name other than localhost makes a page that is not a secure context.
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP club.test 127.0.0.1",
    "--no-proxy-server",
  ];
  return chromium.launch({ executablePath, args });
}

/** Script errors and breaches of the content security policy both reach the console. */
function collectErrors(page, errors) {
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
}

/**
 * Runs `body` with a browser of its own. `visit` opens a page as a new visitor. Any error on any
 * page fails the test, unless it matches `expectedErrors`; so does any request from a file.
 */
export async function withBrowser(body, expectedErrors) {
  const browser = await launch();
  const errors = [];
  const visit = async (url, device = DESKTOP) => {
    const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    collectErrors(page, errors);
    context.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (url.startsWith("file:") && !isOwn) errors.push(`a request for ${request.url()}`);
    });
    await page.goto(url);
    return page;
  };
  try {
    await body(visit);
    assert.deepEqual(
      errors.filter((error) => !expectedErrors?.test(error)),
      [],
    );
  } finally {
    await browser.close();
  }
}

export const fileTest = (name, body) => test(name, () => withBrowser((visit) => body({ visit })));

/** The same with a server of its own, which `visit` goes to by default. */
export function browserTest(name, body, expectedErrors) {
  test(name, async () => {
    const server = new Server();
    try {
      await server.start();
      await withBrowser(
        (visit) => body({ server, visit: (url = server.url, device) => visit(url, device) }),
        expectedErrors,
      );
    } finally {
      await server.stop();
    }
  });
}

export const button = (page, name) => page.getByRole("button", { name });
export const thing = (page, move) => page.locator(`[data-move="${move}"]`);
export const seePly = (page, ply) => page.locator(`.status[data-ply="${ply}"]`).waitFor();
export const seeText = (page, text) => page.locator("main").getByText(text).first().waitFor();

/** Starts on deal 0, with `fields` filled in by label. */
export async function startMatch(page, mode, fields = {}) {
  const all = { "Your name": "Ann", "Second name": "Bob", Deal: "0", ...fields };
  await page.getByText("A second name").click();
  for (const [label, value] of Object.entries(all))
    await (label === "Clock"
      ? page.getByLabel(label).selectOption(value)
      : page.getByLabel(label).fill(value));
  await button(page, mode).first().click();
  await seePly(page, 0);
}

/** Makes `move` as move number `ply`, from 0, and waits to see it made. */
export async function play(page, ply, move) {
  await page.locator(`.status[data-ply="${ply}"] ~ .board .legal[data-move="${move}"]`).click();
  await page.locator(`.status:not([data-ply="${ply}"])`).waitFor();
}

export async function resign(page) {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await seeText(page, "Game over");
}

export async function sharedLink(page, label) {
  await button(page, "Share").click();
  const link = await page.getByLabel(label, { exact: true }).inputValue();
  await button(page, "Close").click();
  return link;
}

/** Ann invites Bob, who takes the seat in a browser of his own. */
export async function seatFriends(visit, fields, device) {
  const ann = await visit(undefined, device);
  await startMatch(ann, "Play a friend", fields);
  const bob = await visit(`${await sharedLink(ann, "Invitation")}).`, device);
  await bob.getByLabel("Your name").fill("Bob");
  await bob.keyboard.press("Enter");
  await seePly(bob, 0);
  await ann.getByText("Bob has joined").waitFor();
  return [ann, bob];
}

/** On a variant's page, the puzzle is of the standard game, and so must its rules be. */
export async function assertPuzzleHasStandardRules(page, url) {
  await page.goto(`${url}#/puzzle/1`);
  await page.locator(".calendar", { hasText: "of 20" }).waitFor();
  await button(page, "Rules").click();
  assert.match(await page.getByRole("dialog").textContent(), /20 weeks/);
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
  assert.deepEqual(serious, []);
}

/** How many pixels the page can scroll. */
export async function overflow(page) {
  const { width, height } = page.viewportSize();
  const [x, y] = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight];
  });
  return { x: x - width, y: y - height };
}
