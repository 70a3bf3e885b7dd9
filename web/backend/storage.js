// What this browser remembers: the visitor's seats, last choices and solved puzzles.
import { warnOfStorage } from "../ui/notices.js";

/**
 * @typedef {object} Seats
 * @property {(string | null)[]} tokens Each seat's token, or null if it is not the visitor's.
 * @property {string} [key] The key of an unlisted match.
 * @property {string} [invite] The friend's invitation, kept so that the link can be shown again.
 * @property {number | true} [rematchTaken] The id of the rematch that these seats were last copied
 *   to. An older release stored `true` without the id.
 * @property {number} [lesson] How far the guided game has come.
 */

let matchPrefix = "underboss.match.";
const JOINING_PREFIX = "underboss.joining.";
const MOST_LISTED = 100;

/** Used when the browser refuses to store anything, so that a game still lasts until a reload. */
const memory = new Map();

/** Keeps this page's seats apart from other pages'. Pages of one site share their storage, and in
 * some browsers so do all files. @param {string} name */
export function useStoragePrefix(name) {
  matchPrefix = `${name}.match.`;
}

/** @param {string} key */
function read(key) {
  if (memory.has(key)) return memory.get(key);
  try {
    const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
function write(key, value, thisTabOnly = false) {
  try {
    (thisTabOnly ? sessionStorage : localStorage).setItem(key, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, value);
    warnOfStorage();
  }
}

/** @param {number} id @returns {Seats | undefined} */
export const loadSeats = (id) => read(matchPrefix + id);

/** @param {number} id @param {Seats} seats */
export const saveSeats = (id, seats) => write(matchPrefix + id, seats);

/** @param {string} key */
function erase(key) {
  memory.delete(key);
  try {
    sessionStorage.removeItem(key);
    localStorage.removeItem(key);
  } catch {
    // Storage is switched off, so the value was only in memory.
  }
}

/** @param {number} id */
export const forgetSeats = (id) => erase(matchPrefix + id);

/** @param {number} id @param {Partial<Seats>} changes */
export function updateSeats(id, changes) {
  const held = loadSeats(id);
  if (held) write(matchPrefix + id, { ...held, ...changes }, isOfThisTab(matchPrefix + id));
}

/** @param {string} key */
function isOfThisTab(key) {
  try {
    return sessionStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

/** A rematch has the tokens and key of its match. @param {number} id @param {number} rematch */
export function takeRematchSeats(id, rematch) {
  const held = loadSeats(id);
  if (!held) return;
  takeSeats(rematch, { tokens: held.tokens, key: held.key });
  updateSeats(id, { rematchTaken: rematch });
}

/**
 * Keeps the visitor's seats in a rematch, whether or not they go there. It does so once for each
 * rematch, so that one which is taken off the list stays off.
 * @param {{id: number, rematch: number | null}} match
 * @returns {boolean} Whether the rematch is new to this browser.
 */
export function keepRematchSeats({ id, rematch }) {
  const held = loadSeats(id);
  if (!held || !rematch || held.rematchTaken === rematch || held.rematchTaken === true)
    return false;
  takeRematchSeats(id, rematch);
  return true;
}

/**
 * A link that is being followed, kept so that a reload loses nothing.
 * @typedef {{token: string, ownToken?: string}} Joining `ownToken` is to replace an invitation.
 */

/** @param {number} id @returns {Joining | undefined} */
export const loadJoining = (id) => read(JOINING_PREFIX + id);

/** @param {number} id @param {Joining} joining */
export const saveJoining = (id, joining) => write(JOINING_PREFIX + id, joining);

/** @param {number} id */
export const forgetJoining = (id) => erase(JOINING_PREFIX + id);

/**
 * Saves seats. If the browser already holds the other seat of that match, the new one is saved
 * for this tab only, so that neither is lost.
 * @param {number} id
 * @param {Seats} seats
 */
export function takeSeats(id, seats) {
  const held = loadSeats(id);
  if (held && seats.tokens.every((token) => !token || held.tokens.includes(token))) return;
  write(matchPrefix + id, seats, held !== undefined && held.key === seats.key);
}

/** The ids of the visitor's matches, the latest first, up to the most that the server lists at once. */
export function matchIds() {
  let keys;
  try {
    keys = [...Object.keys(localStorage), ...memory.keys()];
  } catch {
    keys = [...memory.keys()];
  }
  return [...new Set(keys)]
    .filter((key) => key.startsWith(matchPrefix))
    .map((key) => Number(key.slice(matchPrefix.length)))
    .sort((one, two) => two - one)
    .slice(0, MOST_LISTED);
}

/** @returns {Record<string, string>} */
export const loadChoices = () => read("underboss.choices") ?? {};

/** @param {Record<string, string>} choices */
export const saveChoices = (choices) => write("underboss.choices", choices);

const SOLVED_KEY = "underboss.solved";
const MOST_SOLVED = 10_000;

/** The seeds of the puzzles that were solved here. @returns {number[]} */
export function solvedPuzzles() {
  const seeds = read(SOLVED_KEY);
  return Array.isArray(seeds) ? seeds : [];
}

/** @param {number} seed */
export function saveSolvedPuzzle(seed) {
  write(SOLVED_KEY, [...new Set([...solvedPuzzles(), seed])].slice(-MOST_SOLVED));
}
