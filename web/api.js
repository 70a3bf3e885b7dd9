// The server's routes. URLs are relative, so the page also works under a proxy's sub-path.
/** @import {Board, DamagedMatch, GuideEntry, Hint, Ladder, Match, MatchSummary, Puzzle, Review, Trial,
  Turn} from "./types.js" */

const PATIENCE_MS = 60_000;
const UNREACHABLE = 0;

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

/** Whether asking again later may help. @param {unknown} error */
export function isTransient(error) {
  return error instanceof ApiError && (error.status === UNREACHABLE || error.status >= 500);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, body?: object}} options
 * @returns {Promise<any>}
 */
async function request(method, path, { token, body } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const init = { method, headers, body: JSON.stringify(body), signal };
  const response = await fetch(`api/${path}`, init).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const status = response && !response.ok ? response.status : UNREACHABLE;
  throw new ApiError(status, answer?.error ?? "The server cannot be reached. Try again shortly.");
}

/** @param {Record<string, string | string[] | number | boolean | undefined>} values */
function query(values) {
  const given = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  const text = String(
    new URLSearchParams(given.map(([key, value]) => [key, [value].flat().join(" ")])),
  );
  return text && `?${text}`;
}

/**
 * @param {{players: ({name: string} | {level: number})[], best_of?: number, deal?: number,
 *   from?: string}} body
 * @returns {Promise<{id: number, tokens: (string | null)[]}>}
 */
export const createMatch = (body) => request("POST", "matches", { body });

/** @param {number} id @returns {Promise<Match>} */
export const getMatch = (id) => request("GET", `matches/${id}`);

/** @param {number[]} ids @returns {Promise<(MatchSummary | DamagedMatch)[]>} */
export const listMatches = (ids) => request("GET", `matches?ids=${ids.join(",")}`);

/** @param {number} id @param {string} token @returns {Promise<{seat: number}>} */
export const getSeat = (id, token) => request("GET", `matches/${id}/seat`, { token });

/**
 * @param {number} id @param {number} game
 * @param {{ply?: number, then?: string[], lessons?: boolean}} where `then` leaves the game at `ply`.
 * @returns {Promise<Board>}
 */
export const getBoard = (id, game, where) =>
  request("GET", `matches/${id}/games/${game}/board${query(where)}`);

/** @param {number} id @param {number} game @param {number} [level] @returns {Promise<Review>} */
export const getReview = (id, game, level) =>
  request("GET", `matches/${id}/games/${game}/review${query({ level })}`);

/** @param {number} id @param {number} game @param {number} ply @param {string} move
 * @returns {Promise<Trial>} */
export const getTrial = (id, game, ply, move) =>
  request("GET", `matches/${id}/games/${game}/trial${query({ ply, move })}`);

/** @param {number[]} ids The oldest first. @returns {Promise<Ladder>} */
export const getRecord = (ids) => request("GET", `record?ids=${ids.join(",")}`);

/** @param {number} seed @param {string[]} moves The solver's own. @returns {Promise<Puzzle>} */
export const getPuzzle = (seed, moves) => request("GET", `puzzles/${seed}${query({ moves })}`);

/** @param {number} [id] @returns {Promise<{guide: GuideEntry[]}>} */
export const getRules = (id) => request("GET", id ? `matches/${id}/rules` : "rules");

/** @param {number} id @param {string} token @param {Turn & {move: string}} body */
export const playMove = (id, token, body) =>
  request("POST", `matches/${id}/moves`, { token, body });

/** @param {number} id @param {string} token @param {Turn} body */
export const takeBack = (id, token, body) =>
  request("POST", `matches/${id}/takeback`, { token, body });

/** @param {number} id @param {string} token @param {number} game */
export const resign = (id, token, game) =>
  request("POST", `matches/${id}/resign`, { token, body: { game } });

/**
 * @param {number} id @param {string} token @param {{game: number, ply: number}} body
 * @returns {Promise<Hint>}
 */
export const getHint = (id, token, body) => request("POST", `matches/${id}/hint`, { token, body });

/** @param {number} id @param {string} token @returns {Promise<{id: number}>} */
export const rematch = (id, token) => request("POST", `matches/${id}/rematch`, { token, body: {} });

/** @param {number} id @param {string} token @returns {Promise<{deleted: boolean}>} */
export const deleteMatch = (id, token) => request("DELETE", `matches/${id}`, { token });

/** @param {number} id */
export const openEvents = (id) => new EventSource(`api/matches/${id}/events`);
