// The library in WebAssembly says what the program says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import test from "node:test";
import { normalise } from "../../web/backend/local/host.js";
import { libraryOf, pageOf, save, underboss, variantPage } from "./file.js";

const url = pageOf("underboss.html", "page");
const ask = await libraryOf(url);
const json = (...args) => JSON.parse(underboss([...args, "--json"]));
const create = (terms) => ask({ call: "create", scenario: { format: 1 }, deal: 5, ...terms });

/** Applies a command for the seat whose turn it is. */
function command(library, match, call, values) {
  const { game, ply, to_move: seat } = library({ call: "summary", match });
  return library({ call, match, seat, game, ply, ...values });
}

function playedBy(library, match) {
  while (match.games[0].winner === null)
    ({ match } = command(library, match, "move", library({ call: "choose", match })));
  return match;
}

function assertSameGame(library, levels, ...options) {
  const [one, two] = levels.map((level) => `computer:${level}`);
  underboss(["play", one, two, ...options]);
  const native = json("match", "export", Math.max(...json("match", "list").map(({ id }) => id)));
  const players = native.players.map((player) => ({ ...player, score: 0 }));
  assert.deepEqual(
    playedBy(library, { ...native, players, games: [{ moves: [], winner: null }] }),
    native,
  );
}

test("the page is under 1.5 MB", () => assert.ok(statSync(new URL(url)).size < 1_500_000));

test("each level plays the program's moves", () => {
  assertSameGame(ask, [1, 2], "--deal", 1);
  assertSameGame(ask, [3, 2.5], "--deal", 2);
  assertSameGame(ask, [5, 4], "--deal", 3);
  const late =
    "SSU/CCS/SUA/SCC/CCCS 46000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- 6,100,3,-/6,200,3,- 30 -";
  assertSameGame(ask, [6, 5], "--from", late);
});

test("a variant's page has the weights that the program plays with", async () => {
  const variant = variantPage();
  const [library, options] = [await libraryOf(variant.url), ["--scenario", variant.path]];
  for (const deal of [1, 2, 3]) assertSameGame(library, [3, 2], "--deal", deal, ...options);
});

test("hints and puzzles are the program's", () => {
  const match = create({ players: ["Player a", "computer"] });
  match.players[1].name = "Player b";
  assert.deepEqual(command(ask, match, "hint").hint, json("hint", "--deal", 5));
  assert.deepEqual(
    ask({ call: "puzzle", seed: 7 }).solutions,
    json("puzzle", "--seed", 7).solutions,
  );
});

for (const [deal, levels] of [
  [5, [1, 2]],
  [6, [2, 1]],
])
  test(`the review of a whole game on deal ${deal} is the program's`, () => {
    const start = create({ players: ["Ann", "Bob"], deal });
    const players = levels.map((level) => ({ name: `Level ${level}`, level }));
    const match = playedBy(ask, { ...start, players });
    const { id } = json("match", "import", save("over.json", JSON.stringify(match)));
    const { refined, ...review } = ask({ call: "review", id, match, game: 1 });
    assert.ok(match.games[0].moves.length >= 20 && review.mistakes.length > 0);
    assert.deepEqual([refined, review], [true, json("review", id)]);
  });

test("the released export is read, and written as the program writes it", () => {
  const path = new URL("../fixtures/export-1.json", import.meta.url).pathname;
  const native = json("match", "export", json("match", "import", path).id);
  assert.deepEqual(ask({ call: "import", text: readFileSync(path, "utf8") }), native);
});

test("names are tidied and told apart as in the program", () => {
  const named = (one, two) => create({ players: [{ name: one }, { name: two }] });
  assert.equal(named("\u00a0Jose\u0301 ", "Bob").players[0].name, "José");
  assert.match(named("Straße", "STRAS\u00adSE").error, /are the same name/);
  assert.match(named("\u200d", "Bob").error, /only of invisible characters/);
  assert.match(named("Ann\0x", "Bob").error, /control or direction character/);
  assert.equal(named("🍎".repeat(64), "Bob").error, undefined);
  assert.match(named("李".repeat(65), "Bob").error, /'李{8}\.\.\.' is too long/);
  assert.equal(named("José", "Jose").error, undefined);
});

test("the browser folds the case of every character as utf8proc does", () => {
  const script = new URL("fold_case.py", import.meta.url).pathname;
  const pairs = JSON.parse(execFileSync("python3", [script], { maxBuffer: 1 << 26 }));
  const theirs = new Map(pairs);
  const fold = (text) => normalise(text, 1);
  // Unicode folds Cherokee to upper case and we fold it to lower case, which pairs the same names.
  const isCherokee = (letter) => /\p{Script=Cherokee}/u.test(letter);
  const differs = ([letter, folded]) =>
    fold(letter) !== (isCherokee(letter) ? fold(folded) : folded);
  assert.deepEqual([theirs.get("ı"), theirs.get("ẞ")], ["ı", "ss"]);
  assert.deepEqual(pairs.filter(differs), []);
});

test("what is wrong with a file is named", () => {
  const match = create({ players: ["Ann", "Bob"] });
  const refusal = (changed) =>
    ask({ call: "import", text: JSON.stringify({ ...match, ...changed }) }).error;
  assert.match(ask({ call: "import", text: '{"format": 1,' }).error, /^not valid JSON: \S/);
  assert.match(refusal({ format: 2 }), /upgrade Underboss/);
  assert.match(refusal({ best_off: 2 }), /did you mean 'best_of'/);
  assert.match(refusal({ deal: "x" }), /deal: expected a whole number .* found "x"/);
  assert.match(refusal({ games: [{ moves: ["rest", "fly"] }] }), /game 1, move 2: .*fly/);
  assert.match(refusal({ scenario: { format: 1, Weeks: 3 } }), /did you mean 'rules.weeks'/);
  assert.match(refusal({ scenario: JSON.parse('{"format": 1, "__proto__": {}}') }), /unknown key/);
});

test("no damage to an export does more than get it refused", () => {
  const path = new URL("../fuzz/cases/import/clocked", import.meta.url);
  const tokens = readFileSync(path, "utf8").match(/"[^"]*"|[\w.]+|\S/g);
  const odd = [
    "null",
    "true",
    "-1",
    "0",
    "1.5",
    "1e99",
    "4294967296",
    '""',
    '"\\ud800"',
    "[]",
    "{}",
  ];
  const choices = [...odd, ...tokens.filter((token) => /\w/.test(token))];
  let [state, accepted] = [1, 0];
  const pick = (count) => (state = (state * 48271) % 0x7fffffff) % count;
  for (let trial = 0; trial < 2000; trial++) {
    const changed = [...tokens];
    changed[pick(tokens.length)] = choices[pick(choices.length)];
    const text = changed.join("");
    const match = ask({ call: "import", text });
    if (match.error) continue;
    accepted++;
    assert.deepEqual(ask({ call: "import", text: JSON.stringify(match) }), match);
  }
  assert.ok(accepted > 20 && accepted < 1000, `${accepted}`);
});
