// A first bot. It needs no rules code: the arena sends each legal move with its result.

/** @typedef {{move: string, points: number, after: {me: {power: number}}}} Move */

/**
 * How good a move looks. Start your changes here.
 * @param {Move} move
 */
function worth(move) {
  return move.points + move.after.me.power / 10;
}

/** @type {{moves: Move[]}} */
let state = { moves: [] };

/** @param {string} line */
function obey(line) {
  const [command] = line.trim().split(" ");
  if (command === "ugi") {
    console.log("id name JavaScript starter");
    console.log("id author You");
    console.log("option name SendState type check default true");
    console.log("ugiok");
  } else if (command === "isready") {
    console.log("readyok");
  } else if (command === "state") {
    state = JSON.parse(line.slice(line.indexOf("{")));
  } else if (command === "go") {
    const best = state.moves.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    console.log(`bestmove ${best.move}`);
  } else if (command === "quit") {
    process.exit(0);
  }
}

// This form of import works whether Node takes the file for a module or a script.
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", obey);
});
