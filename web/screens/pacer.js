// Updates to a match may come in bursts. This spaces them out, to show one move at a time.
/** @import {Board, Live} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { withRetries, sleep } from "../backend/connection.js";
import { playerOf } from "../ui/words.js";

const BEAT_MS = 750;
const RESULT_MS = 5000; // How long a watcher sees a game's result.
const LONGEST_CATCH_UP = 4;

/** @typedef {{live: Live, heardAt: number}} News */

/** Whether both players have moved in the live game. No clock runs before that. @param {Live} live */
export const haveBothMoved = ({ board }) => board.ply - board.first_ply >= 2;

export class Pacer {
  /** @type {News[]} */
  #queue = [];
  /** @type {News | undefined} */
  #latest;
  /** @type {Board | undefined} */
  #board;
  /** The earliest game that may still be shown. At first it is the live one. */
  #game = 0;
  #shownAt = 0;
  #wake = () => {};

  /** @param {boolean} isWatching */
  constructor(isWatching) {
    this.isWatching = isWatching;
  }

  /** @param {Live} live */
  update(live) {
    if (
      live.revision < (this.#latest?.live.revision ?? 0) &&
      performance.now() - (this.#latest?.heardAt ?? 0) < BEAT_MS
    )
      return; // A newer update has already arrived.
    this.#latest = { live, heardAt: performance.now() };
    this.#game ||= live.game;
    this.#queue = [...(this.#queue.length < LONGEST_CATCH_UP ? this.#queue : []), this.#latest];
    this.#wake();
  }

  /** Goes on from a finished game to the next. @param {number} finished */
  leaveGame(finished) {
    this.#game = Math.max(this.#game, finished + 1);
    if (this.#latest) this.#queue = [this.#latest];
    this.#wake();
  }

  /** A person's move needs no added pause, but a computer's move or a queue of moves does. @param {Board} next */
  #pauseBefore(next) {
    const board = this.#board;
    if (board?.game !== next.game || next.ply <= board.ply) return 0;
    const instant = playerOf(board, board.to_move)?.level || this.#queue.length > 0;
    return instant ? this.#shownAt + BEAT_MS - performance.now() : 0;
  }

  /**
   * A finished game stays on show until the player leaves it, or plays on at another screen. A
   * watcher is taken to the next game after a while.
   * @param {Live} live @param {AbortSignal} signal
   */
  async #boardFor(live, signal) {
    const hasPlayedOn = !this.isWatching && (live.finished || haveBothMoved(live));
    const game = (this.#game = Math.max(this.#game, hasPlayedOn ? live.game : live.game - 1));
    if (game >= live.game) return live.board;
    if (this.#board?.game === game && this.#board.result) return this.#board;
    if (this.isWatching) sleep(RESULT_MS).then(() => this.leaveGame(game));
    return withRetries(() => api.getBoard(live.id, game), signal);
  }

  /**
   * Calls `show` for each change in turn, until the screen is left.
   * @param {(news: News, board: Board) => void} show
   * @param {AbortSignal} signal
   */
  async run(show, signal) {
    signal.addEventListener("abort", () => this.#wake());
    while (!signal.aborted) {
      const news = this.#queue.shift();
      if (!news) {
        await new Promise((resolve) => (this.#wake = () => resolve(null)));
        continue;
      }
      const board = await this.#boardFor(news.live, signal);
      const pause = this.#pauseBefore(board);
      if (pause > 0) await sleep(pause);
      if (board.ply !== this.#board?.ply) this.#shownAt = performance.now();
      this.#board = board;
      if (!signal.aborted) show(news, board);
    }
  }
}
