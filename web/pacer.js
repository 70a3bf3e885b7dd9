// Turns the news of a match, which may come in bursts, into boards shown one move at a time.
/** @import {Board, Live} from "./types.js" */
import { api } from "./api.js";
import { persist, sleep } from "./connection.js";
import { playerOf } from "./words.js";

const BEAT_MS = 750;
const LONGEST_CATCH_UP = 4;

/** @typedef {{live: Live, heardAt: number}} News */

export class Pacer {
  /** @type {News[]} */
  #queue = [];
  /** @type {News | undefined} */
  #latest;
  /** @type {Board | undefined} */
  #board;
  #game = 0;
  #shownAt = 0;
  #wake = () => {};

  /** @param {number} lastSeenGame If the match is past it, the last result is shown first. */
  constructor(lastSeenGame) {
    this.lastSeenGame = lastSeenGame;
  }

  /** @param {Live} live */
  update(live) {
    if (
      live.revision < (this.#latest?.live.revision ?? 0) &&
      performance.now() - (this.#latest?.heardAt ?? 0) < BEAT_MS
    )
      return; // Overtaken on its way.
    this.#latest = { live, heardAt: performance.now() };
    this.#game ||= this.lastSeenGame < live.game ? live.game - 1 : live.game;
    this.#queue = [...(this.#queue.length < LONGEST_CATCH_UP ? this.#queue : []), this.#latest];
    this.#wake();
  }

  /** A finished game stays on show until this is called. */
  nextGame() {
    this.#game += 1;
    if (this.#latest) this.#queue = [this.#latest];
    this.#wake();
  }

  /** People leave their own pauses, but a computer or a backlog does not. @param {Board} next */
  #pauseBefore(next) {
    const board = this.#board;
    if (board?.game !== next.game || next.ply <= board.ply) return 0;
    const instant = playerOf(board, board.to_move)?.level || this.#queue.length > 0;
    return instant ? this.#shownAt + BEAT_MS - performance.now() : 0;
  }

  /** @param {Live} live @param {AbortSignal} signal */
  async #boardFor(live, signal) {
    if (this.#game >= live.game) return live.board;
    const held = this.#board?.game === this.#game && this.#board.result && this.#board;
    return held || persist(() => api.getBoard(live.id, this.#game), signal);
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
