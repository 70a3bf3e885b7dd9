// Stepping through a finished game, or along a line of other moves that branches off it.
/** @import {Board} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { withRetries } from "../backend/connection.js";
import { explain, narrate, notify } from "../ui/notices.js";

/** @typedef {{id: number, game: number, ply?: number}} Place */
/** @typedef {{title: string, ply: number, moves: string[]}} Branch */

export class Stepper {
  /** @type {Branch | undefined} */
  branch;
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

  /** The move that comes next on the branch. */
  get nextMove() {
    return this.branch?.moves[this.board.ply - this.branch.ply];
  }

  /** @param {number} ply @param {Branch} [branch] Without one, it returns to the game. */
  async goTo(ply, branch) {
    const first = branch?.ply ?? this.last.first_ply;
    const last = branch ? first + branch.moves.length : this.last.ply;
    const wanted = (this.ply = Math.max(first, Math.min(ply, last)));
    const where = branch
      ? { ply: first, then: branch.moves.slice(0, wanted - first) }
      : { ply: wanted };
    const request = ++this.#request;
    try {
      const board = await withRetries(
        () => api.getBoard(this.id, this.last.game, where),
        this.signal,
      );
      if (request !== this.#request) return;
      const stepped = board.ply === this.board.ply + 1;
      this.board = board;
      this.branch = branch;
      this.onBoard(stepped);
      narrate(board.history.at(-1)?.story ?? "The start.");
    } catch (error) {
      if (!this.signal.aborted) notify(explain(error));
    }
  }

  /** @param {number} plies */
  step(plies) {
    return this.goTo(this.ply + plies, this.branch);
  }
}

/** @param {Stepper} replay @param {KeyboardEvent} event */
export function stepByArrow(replay, event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (by && !taken && !event.altKey && !event.metaKey) replay.step(by);
}
