// A whole game and its review in the two other browser engines.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browser.js";
import { pageOf } from "./file.js";
import { freePort, PATIENCE_MS, Server, untilListening } from "./server.js";

/** Runs in the page. Two people rest through a game, and then open its review. */
async function playAndReview(patienceMs) {
  const find = async (selector) => {
    for (const end = Date.now() + patienceMs; Date.now() < end;) {
      const element = document.querySelector(selector);
      if (element) return element;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`no ${selector} in: ${document.body.innerText}`);
  };
  (await find(".mode.screen")).click();
  for (let ply = 0; ply < 40; ply++) {
    (await find(`.status[data-ply="${ply}"] ~ .board .legal[data-move="rest"]`)).click();
  }
  const result = (await find(".ending b")).textContent;
  (await find('.ending a[href^="#/review"]')).click();
  return `${result} ${(await find(".mistake")).textContent}`;
}

function engineTest(name, playAt) {
  const check = async (url) => assert.match(await playAt(url), /wins \d+ to \d+.*chose to rest/);
  test(`${name}, from a file`, () => check(pageOf("underboss.html", "page")));
  test(`${name}, from a server`, async () => {
    const server = new Server();
    await server.start();
    try {
      await check(server.url);
    } finally {
      await server.stop();
    }
  });
}

engineTest("Firefox", async (url) => {
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
  });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await page.evaluate(playAndReview, PATIENCE_MS);
  } finally {
    await browser.close();
  }
});

engineTest("WebKitGTK", async (url) => {
  const port = await freePort();
  const screen = spawn(findProgram("Xvfb"), ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const env = { ...process.env, DISPLAY: `:${parseInt(await once(screen.stdout, "data"))}` };
  const driver = spawn(findProgram("WebKitWebDriver"), [`--port=${port}`], {
    env,
    stdio: "ignore",
  });
  const ask = async (method, path, body) => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, value?.message);
    return value;
  };
  try {
    await untilListening(port);
    const { sessionId } = await ask("POST", "", {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    await ask("POST", `/${sessionId}/url`, { url });
    const script = `(${playAndReview})(${PATIENCE_MS}).catch(String).then(arguments[0])`;
    const outcome = await ask("POST", `/${sessionId}/execute/async`, { script, args: [] });
    await ask("DELETE", `/${sessionId}`);
    return outcome;
  } finally {
    driver.kill();
    screen.kill();
  }
});
