// The screen of a puzzle. The back end judges the moves so far, and makes the defender's.
/** @import {Offer, Puzzle, View} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { callout, masthead, statusBar } from "../ui/bars.js";
import { drawBoard } from "../board/board.js";
import { withRetries } from "../backend/connection.js";
import { rulesButton } from "../ui/dialogs.js";
import { button, div, link, redraw } from "../ui/dom.js";
import { dailySeed } from "./new-match.js";
import { action, narrate, whileWorking } from "../ui/notices.js";
import { playerOf } from "../ui/words.js";

function anotherPuzzle(primary = false) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return link(
    "Another puzzle",
    `#/puzzle/${seed}`,
    primary ? { class: "button primary", "data-home": true } : {},
  );
}

/** @param {Puzzle} puzzle @param {() => void} reveal */
function progress({ task, verdict, solved, right, board }, reveal) {
  if (solved)
    return callout(verdict, board.result, link("Back to the start", "#/"), anotherPuzzle(true));
  const [title, text] = right
    ? [verdict || "Find the move.", task]
    : ["Try again.", `${verdict} ${task}`];
  return callout(title, text, button("Show me", reveal));
}

/** @param {HTMLElement} screen @param {number} seed @param {AbortSignal} signal */
export async function showPuzzle(screen, seed, signal) {
  /** @type {string[]} */
  const moves = [];
  let puzzle = await withRetries(() => api.getPuzzle(seed, moves), signal);
  const play = action(async (/** @type {Offer} */ { move }) => {
    const tried = withRetries(() => api.getPuzzle(seed, [...moves, move]), signal);
    puzzle = await whileWorking("Checking your move…", tried);
    if (puzzle.right) moves.push(move);
    draw();
  });
  /** @param {string} [advised] */
  function draw(advised) {
    const { board, solved, right, next, verdict, task } = puzzle;
    const you = (!solved && playerOf(board, board.to_move)) || null;
    /** @type {View} */
    const view = {
      board,
      you,
      play,
      advised,
      fresh: right && !advised,
      offers: you ? board.moves : [],
    };
    const head = masthead(
      seed === dailySeed() ? "Today's puzzle" : `Puzzle ${seed}`,
      rulesButton(api.getStandardRules),
      !solved && anotherPuzzle(),
    );
    const state = progress(puzzle, () => draw(next ?? undefined));
    redraw(
      screen,
      div("table", head, statusBar(view, solved ? "Solved" : "Your move"), state, drawBoard(view)),
    );
    narrate(
      advised
        ? `Try to ${board.moves.find(({ move }) => move === advised)?.label}.`
        : verdict || task,
    );
  }
  document.title = "Puzzle · Underboss";
  draw();
}
