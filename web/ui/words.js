// Small pieces of wording. Whatever depends on the rules is worded by the library.
/** @import {Board, Clock, MatchSummary} from "../backend/types.js" */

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

/** Keeps a name in a right-to-left script from reordering the words and numbers beside it.
 * @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}]/u.test(name) ? `\u2068${name}\u2069` : name;

/** @param {Clock | undefined} clock */
export function clockInWords(clock) {
  if (!clock) return "no clock";
  const { seconds, increment } = clock;
  const each = seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
  return `${each} each${increment ? ` and ${count(increment, "second")} a move` : ""}`;
}

/** @param {MatchSummary} match */
export const pairing = ({ players: [one, two] }) =>
  `${isolated(one.name)} against ${isolated(two.name)}`;

/** @param {MatchSummary} match */
export function standing({ players: [one, two] }) {
  return `${isolated(one.name)} ${one.score} – ${two.score} ${isolated(two.name)}`;
}

/** @param {MatchSummary} match */
export function matchResult({ players, leader }) {
  return leader === null ? "The match ends level" : `${players[leader].name} won the match`;
}

/** @param {Board} board @param {string | null} letter */
export function playerOf(board, letter) {
  return board.players.find((player) => player.mob === letter);
}

/** What a mob is called on the page: its player's name, or a gang's own.
 * @param {Board} board @param {string | null} letter */
export function sideName(board, letter) {
  return playerOf(board, letter)?.name ?? board.mobs.find((mob) => mob.letter === letter)?.name;
}

/** The library calls a player's mob by the mob's own name, which a phone does not show.
 * @param {Board} board @param {string} text */
export function inPlayersNames({ players, mobs }, text) {
  const names = mobs.map(({ name }) => name.replace(/^the /i, ""));
  // The longest come first, so that "the Rats of Reno" is not taken for "the Rats".
  const choices = [...names]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/\W/g, "\\$&"));
  return text.replace(new RegExp(`\\bthe (${choices.join("|")})`, "gi"), (words, name) => {
    const player = players[names.indexOf(name)];
    return player ? `${isolated(player.name)}'s crew` : words;
  });
}

/** A move in words. The library's label calls a player's mob by the mob's name, and this by the player's.
 * @param {Board} board @param {string} move @param {string} label */
export function moveInWords(board, move, label) {
  const [kind, target] = move.split(":");
  const player = (kind === "attack" || kind === "steal") && playerOf(board, target);
  return player ? `${kind === "steal" ? "rob" : kind} ${isolated(player.name)}` : label;
}

/** @param {Board} board @param {number} number */
export function cityName(board, number) {
  return board.cities.find((city) => city.number === number)?.name;
}
