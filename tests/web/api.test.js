// The page's api.js gives the same answers from both of its back ends: the server, and the
// WebAssembly in the one-file page. Every test here runs against each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { findProgram, launch } from "./browser.js";
import { save, underboss } from "./file.js";
import { Server } from "./server.js";

const SHORT = { format: 1, name: "Short", rules: { weeks: 3 } };
const PEOPLE = [{ name: "Ann" }, { name: "Bob" }];
const AGAINST_COMPUTER = [{ name: "Ann" }, { level: 1 }];

/** The one-file page hides its `api`, so its script is bundled again with a line that shows it. */
function fileWithApi() {
  const input = `import "./backend/local/main.js"; import { api } from "./backend/api.js"; window.api = api;`;
  const cwd = new URL("../../web", import.meta.url);
  const script = execFileSync(findProgram("esbuild"), ["--bundle", "--minify"], { input, cwd });
  const page = underboss(["page"]);
  const html = `${page.slice(0, page.indexOf("<script>"))}<script>${script}</script>`;
  return pathToFileURL(save("api.html", html)).href;
}

const browser = await launch();
after(() => browser.close());

/** Calls the `api` of a page. A refusal throws an error with its `status`. */
function apiOf(page) {
  const call = async (name, ...args) => {
    const { answer, refusal } = await page.evaluate(
      ([name, args]) =>
        // The page gives a review a signal of its own, and so no time limit.
        window.api[name](
          ...args,
          ...(name === "getReview" ? [new AbortController().signal] : []),
        ).then(
          (answer) => ({ answer }),
          ({ status, message }) => ({ refusal: { status, message } }),
        ),
      [name, args],
    );
    if (refusal) throw Object.assign(new Error(), refusal);
    return answer;
  };
  return new Proxy({}, { get: (_, name) => call.bind(null, name) });
}

const BACK_ENDS = {
  async server(page) {
    const server = new Server();
    await server.start();
    await page.goto(server.url);
    await page.evaluate(async () => void (window.api = (await import("./backend/api.js")).api));
    return {
      stop: () => server.stop(),
      /** A match under other rules is left from an earlier run of the server. */
      async startVariant(start) {
        await server.restartWith(SHORT);
        const match = await start();
        await server.restartWith({ format: 1 });
        return match;
      },
    };
  },
  async file(page) {
    await page.goto(fileWithApi());
    return {
      stop() {},
      /** A match under other rules is taken over from an imported one. */
      async startVariant(start) {
        const players = PEOPLE;
        const match = { format: 1, rules_version: 1, best_of: 1, deal: 0, players, games: [] };
        const { id } = await page.evaluate(
          (text) => window.api.local.importMatch(new File([text], "short.json")),
          JSON.stringify({ ...match, scenario: SHORT }),
        );
        return start({ rulesOf: id });
      },
    };
  },
};

/** What each back end answered in the same session, to be compared at the end. */
const sessions = {};

for (const [name, open] of Object.entries(BACK_ENDS))
  describe(name, () => {
    let page, api, backEnd;
    before(async () => {
      page = await browser.newPage();
      backEnd = await open(page);
      api = apiOf(page);
    });
    after(() => page.close().then(() => backEnd.stop()));

    /** The page finds the key of an unlisted match where it stores the visitor's seats. */
    async function start(players, setup = {}) {
      const { id, key, tokens } = await api.createMatch({ players, deal: 0, ...setup });
      await page.evaluate(
        ([id, seats]) => (localStorage[`underboss.match.${id}`] = JSON.stringify(seats)),
        [id, { tokens, key }],
      );
      return { id, tokens };
    }

    async function turnOf(id) {
      const { game, ply, revision } = await api.getMatch(id);
      return { game, ply, revision };
    }

    async function play({ id, tokens }, ...moves) {
      for (const move of moves) {
        const { to_move } = await api.getMatch(id);
        await api.playMove(id, tokens[to_move], { ...(await turnOf(id)), move });
      }
    }

    /** Asks with each token in turn, as the page does for two people at one screen. */
    async function takeBack({ id, tokens }, seat) {
      const turn = await turnOf(id);
      const { ply } = await api.askTakeback(id, tokens[seat], turn);
      if (ply === turn.ply) await api.askTakeback(id, tokens[1 - seat], turn);
    }

    test("a move must be legal, the mover's own, and for the present turn", async () => {
      const match = await start(PEOPLE);
      const [ann, bob] = match.tokens;
      const turn = await turnOf(match.id);
      const send = (token, move) => api.playMove(match.id, token, { ...turn, move });
      await assert.rejects(send(ann, "attack:a"), { status: 422, message: /your own mob/ });
      await assert.rejects(send(bob, "rest"), { status: 403, message: "it is not your turn" });
      assert.equal((await send(ann, "rest")).ply, 1);
      await assert.rejects(send(ann, "rest"), { status: 409, message: /now at move 2/ });
      await takeBack(match, 0);
      await assert.rejects(send(ann, "rest"), { status: 409, message: /taken back/ });
    });

    test("a takeback needs a move, and undoes only as many as were expected", async () => {
      const match = await start(PEOPLE);
      const ask = async (moves) =>
        api.askTakeback(match.id, match.tokens[0], { ...(await turnOf(match.id)), moves });
      await assert.rejects(ask(1), { status: 422, message: /no move in this game/ });
      await play(match, "rest", "rest");
      await assert.rejects(ask(1), { status: 409, message: /would undo 2 moves/ });
    });

    test("hints are given against the computer and recorded, and not against a person", async () => {
      const hint = async ({ id, tokens }) => api.getHint(id, tokens[0], await turnOf(id));
      await assert.rejects(hint(await start(PEOPLE)), { status: 403, message: /against a person/ });
      const match = await start(AGAINST_COMPUTER);
      const { move } = await hint(match);
      const { legal, games } = await api.getMatch(match.id);
      assert.deepEqual([legal.includes(move), games[0].hints], [true, [0]]);
    });

    test("a match has one rematch, and only once it is over", async () => {
      const { id, tokens } = await start(AGAINST_COMPUTER);
      await assert.rejects(api.askRematch(id, tokens[0]), { status: 409, message: /is over/ });
      await api.resign(id, tokens[0], 1);
      await assert.rejects(api.resign(id, tokens[0], 1), { status: 409 });
      const { rematch } = await api.askRematch(id, tokens[0]);
      assert.ok(rematch > id);
      assert.equal((await api.askRematch(id, tokens[0])).rematch, rematch);
    });

    test("the record counts only dealt games against the computer under the page's rules", async () => {
      const { position } = await api.getMatch((await start(PEOPLE)).id);
      const matches = [
        await start(AGAINST_COMPUTER),
        await start(PEOPLE),
        await start(AGAINST_COMPUTER, { from: position }),
        await backEnd.startVariant((setup) => start(AGAINST_COMPUTER, setup)),
      ];
      const losses = [];
      for (const { id, tokens } of matches) {
        await api.resign(id, tokens[0], 1);
        losses.push((await api.getRecord([id])).levels[0]?.lost ?? 0);
      }
      assert.deepEqual(losses, [1, 0, 0, 0]);
    });

    test("two names are the same only if they differ by case, spacing or invisible marks", async () => {
      const named = (...names) => start(names.map((name) => ({ name })));
      for (const names of [
        ["Ann  Lee", "ann lee"],
        ["Straße", "STRAS\u00adSE"],
        ["STRAẞE", "strasse"],
        ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
      ])
        await assert.rejects(named(...names), { status: 422, message: /are the same name/ });
      await named("Sıla", "Sila");
      await named("José", "Jose");
    });

    test("what is missing or malformed is named", async () => {
      const { id, tokens } = await start(AGAINST_COMPUTER);
      await assert.rejects(api.getBoard(id, 2), { status: 404, message: /no game 2/ });
      await assert.rejects(api.getReview(id, 1, {}), { status: 409, message: /until it is over/ });
      await assert.rejects(start(PEOPLE, { best_of: 100 }), { status: 400, message: /best_of/ });
      assert.deepEqual(await api.askDelete(id, tokens[0]), { deleted: true });
      await assert.rejects(api.getMatch(id), { status: 404 });
      assert.deepEqual(await api.listMatches([id]), []);
    });

    test("a whole game can be played and studied", async () => {
      const match = await start(PEOPLE);
      const { id, tokens } = match;
      const answers = [
        await api.getRules(id),
        await api.getPuzzle(7, []),
        await api.getPuzzle(1, ["rest"], ["rest"]),
      ];
      await play(match, "recruit");
      await takeBack(match, 0);
      for (let now; !(now = await api.getMatch(id)).finished;) {
        await play(match, now.legal.at(-1 - (now.ply % Math.min(3, now.legal.length))));
        answers.push(now, (await api.getLive(id, tokens[0])).board);
      }
      const { refined = true, ...review } = await api.getReview(id, 1, { level: 3 });
      assert.ok(refined && review.mistakes.length > 0);
      answers.push(review, await api.getTrial(id, 1, 0, "recruit"), await api.listMatches([id]));
      answers.push(await api.getBoard(id, 1, { ply: 2, then: ["rest"], lessons: true }));
      sessions[name] = JSON.parse(
        JSON.stringify(answers, (key, value) => (key === "id" && value === id ? "id" : value)),
      );
    });
  });

test("both back ends gave the same answers in that game", () => {
  assert.ok(sessions.server.length > 40);
  assert.deepEqual(sessions.file, sessions.server);
});
