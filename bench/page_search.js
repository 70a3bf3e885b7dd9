// Level 6 plays a game against itself: page_search.js PROGRAM PAGE. Each move is searched by the page's
// library and then by the program, so that both meet the same noise.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { openLibrary } from "../web/backend/local/library.js";

const page = readFileSync(process.argv[3], "latin1");
/** @param {string} id */
const part = (id) => Buffer.from(page.split(`id="${id}">`)[1].split("<")[0], "base64");
const ask = await openLibrary(part("module"), part("weights"));
const engine = spawn(process.argv[2], ["engine"]);
const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();

/** @param {string} position */
async function nativeMove(position) {
  engine.stdin.write(`position fen ${position}\ngo\n`);
  for (;;) {
    const [word, move] = (await lines.next()).value.split(" ");
    if (word === "bestmove") return move;
  }
}

const totals = { positions: 0, same: 0, page: 0, native: 0 };
let match = ask({ call: "create", scenario: { format: 1 }, players: ["a", { level: 6 }], deal: 0 });
match.players[0].level = 6;
while (match.games[0].winner === null) {
  const { position, game, ply, to_move: seat } = ask({ call: "match", match });
  const started = performance.now();
  const { move } = ask({ call: "choose", match });
  const between = performance.now();
  totals.same += Number(move === (await nativeMove(position)));
  totals.native += (performance.now() - between) / 1000;
  totals.page += (between - started) / 1000;
  totals.positions++;
  ({ match } = ask({ call: "move", match, seat, game, ply, move }));
}
engine.stdin.end();
console.log(JSON.stringify(totals));
