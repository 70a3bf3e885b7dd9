// The screen of a live match: its updates go through a Pacer to a Table, which draws them.
/** @import {Seats} from "../backend/storage.js" */
import { api, hasStatus, UNIDENTIFIED } from "../backend/api.js";
import { withRetries } from "../backend/connection.js";
import { Pacer } from "./pacer.js";
import { forgetSeats, loadSeats } from "../backend/storage.js";
import { Table } from "./table.js";

/** @type {Seats} */
const WATCHER = { tokens: [null, null] };

/** Checks the visitor's token. If the server's database was replaced, the id may now be a
 * stranger's match.
 * @param {number} id @param {AbortSignal} signal */
async function checkedSeats(id, signal) {
  const seats = loadSeats(id);
  const token = seats?.tokens.find(Boolean);
  try {
    if (token) await withRetries(() => api.getSeat(id, token), signal);
    return seats ?? WATCHER;
  } catch (error) {
    if (!hasStatus(error, UNIDENTIFIED)) throw error;
    forgetSeats(id);
    return WATCHER;
  }
}

/** @param {HTMLElement} screen @param {number} id @param {boolean} watching @param {AbortSignal} signal */
export async function showMatch(screen, id, watching, signal) {
  const seats = watching ? WATCHER : await checkedSeats(id, signal);
  const pacer = new Pacer(seats === WATCHER);
  /** @type {Table | undefined} */
  let table;
  await Promise.race([
    pacer.run((news, board) => {
      table ??= new Table(screen, seats, news, board, pacer, signal);
      table.show(news, board);
    }, signal),
    api.followMatch(
      id,
      seats.tokens.find(Boolean) ?? undefined,
      (live) => pacer.update(live),
      signal,
    ),
  ]);
}
