// The screen of a live match: the server's news goes through the pacer to the table.
/** @import {Seats} from "./storage.js" */
/** @import {Board, Match} from "./types.js" */
import { followMatch } from "./connection.js";
import { Pacer } from "./pacer.js";
import { Table } from "./table.js";

/** @param {HTMLElement} screen @param {number} id @param {Seats} seats @param {AbortSignal} signal */
export async function showMatch(screen, id, seats, signal) {
  /** @type {Table | undefined} */
  let table;
  const pacer = new Pacer(() => (table?.seats ?? seats).lesson !== undefined);
  /** @param {Match} match @param {Board} board */
  const show = (match, board) => {
    if (table) table.show(match, board);
    else table = new Table(screen, seats, match, board, () => pacer.nextGame());
  };
  await Promise.race([
    pacer.run(show, signal),
    followMatch(id, (match) => pacer.update(match), signal),
  ]);
  throw new Error("This match has been deleted.");
}
