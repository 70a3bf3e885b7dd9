// Stepping through a finished game.
/** @import {Board} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { withRetries } from "../backend/connection.js";
import { explain, narrate, notify } from "../ui/notices.js";

/** @typedef {{id: number, game: number, ply?: number}} Place */

export class Stepper {
  #request = 0;

  /**
   * @param {number} id
   * @param {Board} board The game's last board.
   * @param {(stepped: boolean) => void} onBoard
   * @param {AbortSignal} signal
   */
  constructor(id, board, onBoard, signal) {
    this.id = id;
    this.board = board;
    this.last = board;
    this.ply = board.ply;
    this.onBoard = onBoard;
    this.signal = signal;
  }

  /** @param {number} ply */
  async goTo(ply) {
    const wanted = (this.ply = Math.max(this.last.first_ply, Math.min(ply, this.last.ply)));
    const request = ++this.#request;
    try {
      const board = await withRetries(
        () => api.getBoard(this.id, this.last.game, { ply: wanted }),
        this.signal,
      );
      if (request !== this.#request) return;
      const stepped = board.ply === this.board.ply + 1;
      this.board = board;
      this.onBoard(stepped);
      narrate(board.history.at(-1)?.story ?? "The start.");
    } catch (error) {
      if (!this.signal.aborted) notify(explain(error));
    }
  }

  /** @param {number} plies */
  step(plies) {
    return this.goTo(this.ply + plies);
  }
}

/** @param {{step: (by: number) => unknown}} stepper @param {KeyboardEvent} event */
export function stepByArrow(stepper, event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (by && !taken && !event.altKey && !event.metaKey) stepper.step(by);
}
