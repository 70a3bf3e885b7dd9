// Turns the news of a match, which may come in bursts, into boards shown one move at a time.
/** @import {Board, Match} from "./types.js" */
import { getBoard } from "./api.js";
import { persist, sleep } from "./connection.js";
import { playerOf } from "./words.js";

const BEAT_MS = 750;
const LONGEST_CATCH_UP = 4;

/** @param {Match} match */
const firstPly = ({ ply, game, games }) => ply - games[game - 1].moves.length;

export class Pacer {
  /** @type {Match | undefined} */
  #match;
  /** @type {Board | undefined} */
  #board;
  /** @type {Match | undefined} The news that the board was fetched for. */
  #source;
  #game = 0;
  #shownAt = 0;
  #wake = () => {};

  /** @param {() => boolean} wantsLessons */
  constructor(wantsLessons) {
    this.wantsLessons = wantsLessons;
  }

  /** @param {Match} match */
  update(match) {
    this.#match = match;
    this.#game ||= match.game;
    this.#wake();
  }

  /** A finished game stays on show until this is called. */
  nextGame() {
    this.#game += 1;
    this.#wake();
  }

  /** The ply to show next, or null if the board is up to date. @param {Match} match */
  #nextPly(match) {
    const { moves, winner } = match.games[this.#game - 1] ?? { moves: [], winner: null };
    const board = this.#board;
    const last = firstPly(match) + moves.length;
    if (board?.game !== this.#game) return last;
    const behind = last - board.ply;
    const takenBack = board.history.some(({ move }, index) => move !== moves[index]);
    if (behind > LONGEST_CATCH_UP || (takenBack && match !== this.#source)) return last;
    if (behind > 0) return board.ply + 1;
    const resigned = behind === 0 && winner !== null && board.winner === null;
    return resigned ? board.ply : null;
  }

  /** People leave their own pauses, but a computer or a backlog does not. @param {Board} next */
  #pauseBefore(next) {
    const board = this.#board;
    if (board?.game !== next.game || next.ply < board.ply) return 0;
    const instant = playerOf(board, board.to_move)?.level || board.plies > board.ply;
    return instant ? this.#shownAt + BEAT_MS - performance.now() : 0;
  }

  /**
   * Calls `show` for each board in turn, and for each other change, until the screen is left.
   * @param {(match: Match, board: Board) => void} show
   * @param {AbortSignal} signal
   */
  async run(show, signal) {
    signal.addEventListener("abort", () => this.#wake());
    while (!signal.aborted) {
      const match = this.#match;
      const ply = match ? this.#nextPly(match) : null;
      if (match && ply !== null) await this.#advance(match, ply, signal);
      else await new Promise((resolve) => (this.#wake = () => resolve(null)));
      const idle = this.#match && this.#nextPly(this.#match) === null;
      if (signal.aborted || !this.#match || !this.#board) continue;
      if (ply !== null || idle) show(this.#match, this.#board);
    }
  }

  /** @param {Match} match @param {number} ply @param {AbortSignal} signal */
  async #advance(match, ply, signal) {
    const lessons = this.wantsLessons();
    /** @param {number} [ply] */
    const fetchBoard = (ply) =>
      persist(() => getBoard(match.id, this.#game, { ply, lessons }), signal);
    // That move may have been taken back already.
    const next = await fetchBoard(ply).catch(() => fetchBoard());
    this.#source = match;
    const pause = this.#pauseBefore(next);
    if (pause > 0) await sleep(pause);
    this.#board = next;
    this.#shownAt = performance.now();
  }
}
