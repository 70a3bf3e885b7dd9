// The server's routes.
/** @import {Board, Clock, DamagedMatch, GuideEntry, Hint, TrackRecord, Live, Match, MatchSummary, Puzzle,
  Review, Trial, Turn} from "./types.js" */
import { keyFor } from "./address.js";
import { headersFor, send } from "./http.js";

const TIMEOUT_MS = 60_000;

/**
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, body?: object, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
function request(method, path, { token, body, signal } = {}) {
  const headers = headersFor(token);
  if (method !== "GET") headers.set("Prefer", "return=minimal");
  if (body) headers.set("Content-Type", "application/json");
  signal ??= AbortSignal.timeout(TIMEOUT_MS);
  const init = { method, headers, body: JSON.stringify(body), signal };
  return send(`api/${path}`, init, (response) => response.json());
}

/** @typedef {Record<string, string | string[] | number | boolean | undefined>} Parameters */

/** @param {Parameters} values */
function query(values) {
  const given = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  const text = String(
    new URLSearchParams(given.map(([key, value]) => [key, [value].flat().join(" ")])),
  );
  return text && `?${text}`;
}

/** @param {number} id @param {string} rest @param {Parameters} values */
const matchPath = (id, rest, values = {}) =>
  `matches/${id}${rest}${query({ ...values, key: keyFor(id) })}`;

/** @param {number[]} ids */
const idList = (ids) => ids.map((id) => [id, keyFor(id)].filter(Boolean).join(".")).join(",");

/**
 * @param {{players: ({name: string} | {level: number} | {invite: true})[], best_of?: number,
 *   deal?: number, from?: string, clock?: Clock, rulesOf?: number}} setup
 * `rulesOf` is the id of a match whose rules to use. Only the local back end takes it.
 * @returns {Promise<{id: number, key: string, tokens: (string | null)[]}>}
 */
export const createMatch = (setup) =>
  request("POST", "matches", { body: { ...setup, unlisted: true } });

/** @param {number} id @returns {Promise<Match>} */
export const getMatch = (id) => request("GET", matchPath(id, ""));

/** @param {number} id @param {string} [token] @returns {Promise<Live>} */
export const getLive = (id, token) => request("GET", matchPath(id, "/live"), { token });

/** @param {number} id @param {string | undefined} token @param {AbortSignal} signal */
export const openLiveEvents = (id, token, signal) =>
  fetch(`api/${matchPath(id, "/live/events")}`, { headers: headersFor(token), signal });

/** @param {number[]} ids @returns {Promise<(MatchSummary | DamagedMatch)[]>} */
export const listMatches = (ids) => request("GET", `matches?ids=${idList(ids)}`);

/** @param {number[]} ids The oldest first. @returns {Promise<TrackRecord>} */
export const getRecord = (ids) => request("GET", `record?ids=${idList(ids)}`);

/** @param {number[]} ids The oldest first. @returns {Promise<{theme_text: string | null}>} */
export const getTheme = (ids) => request("GET", `record/theme?ids=${idList(ids)}`);

/** @param {number} id @param {string} token
 * @returns {Promise<{seat: number, invitation?: true, friend_invitation?: string, key?: string}>} */
export const getSeat = (id, token) => request("GET", `matches/${id}/seat`, { token });

/** @param {number} id @param {string} token @param {{name: string, token: string}} body */
export const joinMatch = (id, token, body) =>
  request("POST", `matches/${id}/join`, { token, body });

/**
 * @param {number} id @param {number} game
 * @param {{ply?: number, then?: string[], lessons?: boolean}} where `then` is moves to play after `ply`.
 * @returns {Promise<Board>}
 */
export const getBoard = (id, game, where = {}) =>
  request("GET", matchPath(id, `/games/${game}/board`, where));

/** @param {number} id @param {number} game @param {{level?: number, quick?: boolean}} options
 * @param {AbortSignal} [signal] @returns {Promise<Review>} */
export const getReview = (id, game, options, signal) =>
  request("GET", matchPath(id, `/games/${game}/review`, options), { signal });

/** @param {number} id @param {number} game @param {number} ply @param {string} move
 * @returns {Promise<Trial>} */
export const getTrial = (id, game, ply, move) =>
  request("GET", matchPath(id, `/games/${game}/trial`, { ply, move }));

/**
 * @param {number} seed
 * @param {string[]} moves The solver's moves, without the replies.
 * @param {string[]} [then] More moves by both sides, which only change the board.
 * @returns {Promise<Puzzle>}
 */
export const getPuzzle = (seed, moves, then) =>
  request("GET", `puzzles/${seed}${query({ moves, then })}`);

/** @param {number} [id] @returns {Promise<{guide: GuideEntry[]}>} */
export const getRules = (id) => request("GET", id ? matchPath(id, "/rules") : "rules");

/** @returns {Promise<{guide: GuideEntry[]}>} */
export const getStandardRules = () => request("GET", "rules/standard");

/** @param {number} id @param {string} token @param {Turn & {move: string}} body */
export const playMove = (id, token, body) =>
  request("POST", `matches/${id}/moves`, { token, body });

/** @param {number} id @param {string} token @param {number} game */
export const resign = (id, token, game) =>
  request("POST", `matches/${id}/resign`, { token, body: { game } });

/** @param {number} id @param {string} token @param {Turn} body @returns {Promise<Hint>} */
export const getHint = (id, token, body) => request("POST", `matches/${id}/hint`, { token, body });

/** @param {number} id @param {string} token @param {Turn & {moves: number}} body */
export const askTakeback = (id, token, body) =>
  request("POST", `matches/${id}/takeback`, { token, body });

/** @param {number} id @param {string} token @returns {Promise<MatchSummary>} */
export const askRematch = (id, token) =>
  request("POST", `matches/${id}/rematch-request`, { token, body: {} });

/** @param {number} id @param {string} token @returns {Promise<{deleted: boolean}>} */
export const askDelete = (id, token) => request("DELETE", `matches/${id}`, { token });

/** Withdraws the visitor's request, or declines the rival's.
 * @param {number} id @param {string} token @param {"takeback" | "rematch" | "delete"} kind */
export const cancelRequest = (id, token, kind) =>
  request("DELETE", `matches/${id}/${kind === "takeback" ? kind : `${kind}-request`}`, { token });

/** @returns {Promise<{url: string | null}>} */
export const getAddress = () => request("GET", "address");

/** @param {string} text @returns {Promise<{rows: string[]}>} */
export const getQrCode = (text) => request("POST", "qr", { body: { text } });
