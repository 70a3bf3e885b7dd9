// One screen: against the computer, or passed between two people.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertPuzzleHasStandardRules,
  browserTest,
  button,
  play,
  resign,
  seePly,
  seeText,
  sharedLink,
  startMatch,
  thing,
} from "./browser.js";

browserTest(
  "a killed server is announced, and the game goes on after a restart or a reload",
  async ({ server, visit }) => {
    const page = await visit();
    await startMatch(page, "Play the computer");
    await play(page, 0, "rest");
    await server.kill();
    await page.getByText("Connection lost").waitFor();
    await server.start();
    await page.getByText("Connection lost").waitFor({ state: "hidden" });
    await play(page, 2, "rest");
    await page.reload();
    await play(page, 4, "rest");
    await seePly(page, 6);
  },
  /net::ERR_/,
);

browserTest("a double click moves once, however quick the server", async ({ server, visit }) => {
  const page = await visit();
  await startMatch(page, "Two on one screen");
  await thing(page, "eat:apple").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await seePly(page, 1);
  }
  await play(page, 1, "rest");
  assert.deepEqual((await server.matchOn(page)).games[0].moves, ["eat:apple", "rest"]);
});

browserTest("a losing attack is made only once it is confirmed", async ({ server, visit }) => {
  const page = await visit();
  await startMatch(page, "Two on one screen");
  await thing(page, "attack:e").click();
  await button(page, "Cancel").click();
  await play(page, 0, "rest");
  await thing(page, "attack:e").click();
  await button(page, "Attack anyway").click();
  await seeText(page, "Hot: no attacks");
  assert.deepEqual((await server.matchOn(page)).games[0].moves, ["rest", "attack:e"]);
});

browserTest("a game's end is shown before the next, and each move in turn", async ({ visit }) => {
  const page = await visit();
  await startMatch(page, "Play the computer", { "Best of": "3" });
  await play(page, 0, "rest");
  await seePly(page, 2);
  const told = await page.getByRole("log").locator("p").allTextContents();
  assert.match(told.at(-2), /^Ann rested/);
  assert.match(told.at(-1), /Your move\.$/);

  await resign(page);
  await button(page, "Next game").click();
  await seeText(page, "Game 2, best of 3");
  await play(page, 1, "rest");
});

browserTest("a damaged match is listed, and can be deleted", async ({ server, visit }) => {
  const page = await visit();
  await startMatch(page, "Two on one screen");
  await page.goto("about:blank");
  server.sql("UPDATE games SET moves = 'attack:z'");
  await page.goto(server.url);
  await seeText(page, "Damaged");
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByText("Damaged").waitFor({ state: "detached" });
});

browserTest("a person may be called Computer", async ({ server, visit }) => {
  const page = await visit();
  await startMatch(page, "Play the computer", { "Your name": "Computer" });
  await play(page, 0, "rest");
  await seePly(page, 2);
  assert.equal((await server.matchOn(page)).players[0].level, null);
});

browserTest("a comma in a city's name does not garble its plaque", async ({ server, visit }) => {
  const scenario = JSON.parse(readFileSync("../scenarios/classic.json", "utf8"));
  scenario.setup.free_cities = [["Paris, Texas", 2]];
  await server.restartWith(scenario);
  const page = await visit();
  await startMatch(page, "Two on one screen");
  const outcome = thing(page, "conquer:3").locator(".outcome");
  assert.equal(await outcome.textContent(), "+2 points, +2,000 income");
});

browserTest("a variant's server shows a puzzle's own rules", async ({ server, visit }) => {
  await server.restartWith({ format: 1, rules: { weeks: 3 } });
  await assertPuzzleHasStandardRules(await visit(), `${server.url}/`);
});

browserTest("today's puzzle is that of the day when it is asked for", async ({ visit }) => {
  const page = await visit();
  await page.clock.setFixedTime("2027-01-31T23:59:00Z");
  await page.reload();
  await seeText(page, "Today's puzzle");
  await page.clock.setFixedTime("2027-02-01T00:01:00Z");
  await page.getByText("Today's puzzle").click();
  await seeText(page, "Find the move");
  assert.match(page.url(), /#\/puzzle\/20270201$/);
});

browserTest("twenty tabs all work", async ({ server, visit }) => {
  const first = await visit();
  const tabs = [first];
  await startMatch(first, "Two on one screen");
  while (tabs.length < 20) {
    const tab = await first.context().newPage();
    await tab.goto(first.url());
    await seePly(tab, 0);
    tabs.push(tab);
  }
  await play(tabs[0], 0, "rest");
  await play(tabs[7], 1, "rest");
  for (const tab of tabs) await seePly(tab, 2);
  assert.equal((await server.matchOn(first)).ply, 2);
});

browserTest(
  "a stalled or busy server is told as such, and the move is made once",
  async ({ server, visit }) => {
    const page = await visit();
    await startMatch(page, "Two on one screen");
    server.signal("SIGSTOP");
    await thing(page, "recruit").click();
    await seeText(page, "Sending your move");
    server.signal("SIGCONT");
    await seePly(page, 1);

    // The move is saved, but its answer is lost.
    await page.route("**/moves", async (route) => (await route.fetch(), route.abort()), {
      times: 1,
    });
    const repeated = page.waitForResponse((answer) => answer.status() === 409);
    await play(page, 1, "rest");
    await repeated;
    const busy = { status: 503, json: { error: "busy" } };
    await page.route("**/moves", (route) => route.fulfill(busy));
    await page.getByText("Connection lost").waitFor({ state: "hidden" });
    await thing(page, "rest").click();
    await page.getByText("The server is busy").waitFor();
    await page.unroute("**/moves");
    await seePly(page, 3);
    assert.deepEqual((await server.matchOn(page)).games[0].moves, ["recruit", "rest", "rest"]);
    assert.equal(await page.locator("#notice").textContent(), "");
  },
  /net::ERR_|409|503/,
);

browserTest(
  "a replay plays itself without telling the result, and its address holds the move",
  async ({ visit }) => {
    const page = await visit();
    await startMatch(page, "Two on one screen");
    await play(page, 0, "recruit");
    await play(page, 1, "rest");
    await resign(page);
    await page.getByRole("link", { name: "Review the game" }).click();
    await button(page, "Start").waitFor();
    const audience = await visit(await sharedLink(page, "Replay link"));
    await seeText(audience, "Bob wins");
    assert.match(audience.url(), /#\/replay\/1\/1\/2\?key=/);
    const later = await visit(audience.url().replace("/1/1/2", "/1/1/1"));
    await seePly(later, 1);
    assert.doesNotMatch(await later.locator("main").textContent(), /wins|resigned/);
  },
);
