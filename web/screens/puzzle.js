// The screen of a puzzle. The back end judges the moves so far, and makes the defender's.
/** @import {Offer, Puzzle, View} from "../backend/types.js" */
import { coachCallout, keepMarkInView, showMeButton } from "./advice.js";
import { api } from "../backend/api.js";
import { MAIN_CHOICE, masthead, statusBar } from "../ui/bars.js";
import { drawBoard } from "../board/board.js";
import { withRetries } from "../backend/connection.js";
import { rulesButton } from "../ui/dialogs.js";
import { button, div, link, redraw } from "../ui/dom.js";
import { showMotion } from "../board/motion.js";
import { dailySeed } from "./new-match.js";
import { action, narrate, whileWorking } from "../ui/notices.js";
import { ShowMe } from "./show-me.js";
import { saveSolvedPuzzle, solvedPuzzles } from "../backend/storage.js";
import { moveInWords, playerOf, sentence } from "../ui/words.js";

/** A refutation's scenes are the wrong move, the rival's answer, and perhaps the end of the game.
 * @param {Puzzle} puzzle */
const answerScene = ({ show }) => Math.min(1, show.length - 1);

function anotherPuzzle(primary = false) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return link("Another puzzle", `#/puzzle/${seed}`, primary ? MAIN_CHOICE : {});
}

class PuzzleScreen {
  /** @type {string[]} The solver's right moves so far. */
  #moves = [];
  /** @type {string | undefined} A move that was given away. */
  #advised;
  #showMe = new ShowMe((fresh) => this.draw(fresh));

  /** @param {HTMLElement} screen @param {Puzzle} puzzle @param {AbortSignal} signal */
  constructor(screen, puzzle, signal) {
    this.screen = screen;
    this.puzzle = puzzle;
    this.signal = signal;
    this.wasSolved = solvedPuzzles().includes(puzzle.seed);
  }

  /** @param {string[]} moves @param {string[]} [then] */
  #fetch(moves, then) {
    return withRetries(() => api.getPuzzle(this.puzzle.seed, moves, then), this.signal);
  }

  /** A solution's scenes begin at the puzzle's start. @param {number} [index] */
  #show(index) {
    const before = this.puzzle.solved ? [] : this.#moves;
    return this.#showMe.start(
      this.puzzle,
      async (then) => (await this.#fetch(before, then)).board,
      index,
    );
  }

  #play = action(async (/** @type {Offer} */ { move }) => {
    const puzzle = await whileWorking("Checking your move…", this.#fetch([...this.#moves, move]));
    [this.puzzle, this.#advised] = [puzzle, undefined];
    if (puzzle.solved) saveSolvedPuzzle(puzzle.seed);
    if (puzzle.right) {
      this.#moves.push(move);
      this.draw(true);
    } else await this.#show(answerScene(puzzle));
    narrate(puzzle.headline);
  });

  /** @param {string | undefined} move */
  #mark(move) {
    this.#advised = move;
    this.draw();
    if (move) narrate(this.#hint ?? "");
  }

  get #hint() {
    const { board } = this.puzzle;
    const offer = board.moves.find(({ move }) => move === this.#advised);
    return offer && sentence(moveInWords(board, offer.move, offer.label));
  }

  #callout() {
    const { task, headline, solved, right, show } = this.puzzle;
    if (this.#showMe.scene) {
      const isAnswer = !right && this.#showMe.scene === show[answerScene(this.puzzle)];
      return this.#showMe.callout(solved ? "Close" : "Try again", isAnswer ? headline : undefined);
    }
    if (solved) {
      const [title, ...why] = headline.split(" ");
      return coachCallout(
        title,
        why.join(" "),
        showMeButton(() => this.#show()),
        anotherPuzzle(true),
      );
    }
    const title =
      this.#moves.length > 0
        ? "Right so far."
        : this.wasSolved
          ? "Solved before."
          : "Find the move.";
    if (this.#hint) {
      const close = button("Close", () => this.#mark(undefined), {
        "aria-label": "Close the hint",
        "data-home": true,
      });
      return coachCallout("Hint:", `${this.#hint} ${task}`, close);
    }
    const hint = button("Hint", () => this.#mark(this.puzzle.next ?? undefined), {
      "data-home": true,
    });
    return coachCallout(right ? title : "Try again.", task, hint);
  }

  draw(fresh = false) {
    const { board, solved, seed } = this.puzzle;
    const you = (!solved && playerOf(board, board.to_move)) || null;
    /** @type {View} */
    const view = this.#showMe.view(fresh) ?? {
      board,
      you,
      play: this.#play,
      advised: this.#advised,
      fresh,
      offers: you ? board.moves : [],
    };
    const head = masthead(
      seed === dailySeed() ? "Today's puzzle" : `Puzzle ${seed}`,
      rulesButton(api.getStandardRules),
      !solved && anotherPuzzle(),
    );
    const state = solved
      ? (view.board.result ?? "Solved")
      : view.you
        ? "Your move"
        : "Not that move";
    redraw(
      this.screen,
      div("table", head, statusBar(view, state), this.#callout(), drawBoard(view)),
    );
    keepMarkInView();
    if (fresh) showMotion(this.screen, view.board);
  }
}

/** @param {HTMLElement} screen @param {number} seed @param {AbortSignal} signal */
export async function showPuzzle(screen, seed, signal) {
  const puzzle = await withRetries(() => api.getPuzzle(seed, []), signal);
  document.title = "Puzzle · Underboss";
  new PuzzleScreen(screen, puzzle, signal).draw();
  narrate(puzzle.task);
}
