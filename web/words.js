// Small pieces of wording. Whatever depends on the rules is worded by the server.
/** @import {Board, MatchSummary} from "./types.js" */

/** @param {number} number */
export const amount = (number) => number.toLocaleString("en-US");

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(text) + (/[.!?…]$/.test(text) ? "" : ".");

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {MatchSummary} match */
export function standing({ players: [one, two] }) {
  return `${one.name} ${one.score} – ${two.score} ${two.name}`;
}

/** @param {MatchSummary} match */
export function matchResult({ players, leader }) {
  return leader === null ? "The match ends level" : `${players[leader].name} won the match`;
}

/** @param {Board} board @param {string | null} letter */
export function playerOf(board, letter) {
  return board.players.find((player) => player.mob === letter);
}

/** @param {Board} board @param {string | null} letter */
export function mobName(board, letter) {
  return board.mobs.find((mob) => mob.letter === letter)?.name;
}

/** @param {Board} board @param {number} number */
export function cityName(board, number) {
  return board.cities.find((city) => city.number === number)?.name;
}
