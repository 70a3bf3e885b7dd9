// What this browser remembers: the visitor's seats and last choices.

/**
 * @typedef {object} Seats
 * @property {(string | null)[]} tokens By seat; null where somebody else sits.
 * @property {string} [invite] The friend's token, kept so that the link can be shown again.
 * @property {number} [lesson] How far the guided game has come.
 */

const MATCH_PREFIX = "underboss.match.";
const MOST_LISTED = 100;

/** Stands in where the browser refuses to store, so that a game still lasts until a reload. */
const memory = new Map();

/** @param {string} key */
function read(key) {
  try {
    const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    return text ? JSON.parse(text) : memory.get(key);
  } catch {
    return memory.get(key);
  }
}

/** @param {string} key @param {unknown} value */
function write(key, value, thisTabOnly = false) {
  try {
    (thisTabOnly ? sessionStorage : localStorage).setItem(key, JSON.stringify(value));
  } catch {
    memory.set(key, value);
  }
}

/** @param {number} id @returns {Seats | undefined} */
export const loadSeats = (id) => read(MATCH_PREFIX + id);

/** @param {number} id @param {Seats} seats */
export const saveSeats = (id, seats) => write(MATCH_PREFIX + id, seats);

/**
 * Takes a seat without losing one that the browser holds already: whoever tries their friend's
 * link in a second tab plays the friend there, and is still themselves everywhere else.
 * @param {number} id
 * @param {Seats} seats
 */
export function takeSeats(id, seats) {
  const held = loadSeats(id);
  if (held && seats.tokens.every((token) => !token || held.tokens.includes(token))) return;
  write(MATCH_PREFIX + id, seats, held !== undefined);
}

/** The latest first, and no more than the server takes at once. */
export function matchIds() {
  let keys;
  try {
    keys = [...Object.keys(localStorage), ...memory.keys()];
  } catch {
    keys = [...memory.keys()];
  }
  return keys
    .filter((key) => key.startsWith(MATCH_PREFIX))
    .map((key) => Number(key.slice(MATCH_PREFIX.length)))
    .sort((one, two) => two - one)
    .slice(0, MOST_LISTED);
}

/** @returns {Record<string, string>} */
export const loadChoices = () => read("underboss.choices") ?? {};

/** @param {Record<string, string>} choices */
export const saveChoices = (choices) => write("underboss.choices", choices);
