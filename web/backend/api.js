// The screens' one way to the game. The back end is either the server (remote.js) or the
// library in this browser (local/). tests/web/api.test.js runs against both.
/** @import * as follow from "./follow.js" */
/** @import * as remote from "./remote.js" */

/**
 * @typedef {object} Local The calls that move a game between browsers when there is no server.
 * @property {(id: number) => Promise<string>} exportMatch
 * @property {(file: File) => Promise<{id: number, tokens: (string | null)[]}>} importMatch
 * @property {(id: number, game: number) => Promise<string>} packGame Packs a game for a link.
 *
 * @typedef {object} BotLog The private parts of a game between bots. What is not the reader's is null.
 * @property {number} deal
 * @property {number} random_moves How many moves at the start were made for the bots.
 * @property {number[]} times For each move, in milliseconds.
 * @property {(string | null)[]} output For each move.
 * @property {(string | null)[]} errors For each mob: the end of its output, if it forfeited.
 * @property {object} [scenario] The rules, unless they are the standard ones.
 *
 * @typedef {object} Report The calls that exist only in a report on bots.
 * @property {(id: number) => {id: number, label: string}[]} gamesOfPairing
 * @property {(id: number) => BotLog | undefined} botLog
 * @property {(id: number, ply: number) => {better: string, text: string} | undefined} habitAt
 * The worst case of one of the report's habits, if it is the move from there.
 *
 * @typedef {"joinMatch" | "getAddress" | "getQrCode"} ServerOnly
 * @typedef {Pick<typeof remote, ServerOnly>} Server The calls that bring in people on other devices.
 * @typedef {{server?: Server, local?: Local, report?: Report}} Extras
 * @typedef {Omit<typeof remote, ServerOnly | "openLiveEvents"> & typeof follow & Extras} BackEnd
 */

/** @type {BackEnd} */
export let api;

/** @param {BackEnd} backEnd */
export function useBackEnd(backEnd) {
  api = backEnd;
}

export const UNREACHABLE = 0;
export const UNIDENTIFIED = 401;
export const MISSING = 404;
export const CONFLICT = 409;

export const MATCH_DELETED = "This match has been deleted.";

export class ApiError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @param {number} status */
export function hasStatus(error, status) {
  return error instanceof ApiError && error.status === status;
}

/**
 * Turns a conflict into null. It only means that the match has changed, and the new board will come.
 * @template T
 * @param {Promise<T>} request
 */
export function unlessStale(request) {
  return request.catch((error) => (hasStatus(error, CONFLICT) ? null : Promise.reject(error)));
}

/** Whether asking again later may help. @param {unknown} error */
export function isTransient(error) {
  return error instanceof ApiError && (error.status === UNREACHABLE || error.status >= 500);
}
