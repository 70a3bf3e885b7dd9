// The review's list of costly moves.
/** @import {Match, Mistake, Review} from "../backend/types.js" */
import { button, div, html, span } from "../ui/dom.js";
import { percent } from "../ui/words.js";

/**
 * @typedef {object} Study What can be done with a mistake.
 * @property {(mistake: Mistake) => void} visit
 * @property {(mistake: Mistake, better: boolean) => void} follow
 * @property {(mistake: Mistake) => void} retry
 */

/**
 * The reader's own come first. Without a seat, a person's come before a computer's.
 * @param {Review} review @param {Match} match @param {(string | null)[]} tokens
 */
export function readersFirst({ mistakes }, { players }, tokens) {
  const rank = (/** @type {Mistake} */ { player }) =>
    tokens[player] ? 0 : players[player].level ? 2 : 1;
  return [...mistakes].sort((one, two) => rank(one) - rank(two));
}

/** @param {Mistake} mistake @param {string} name @param {Study} study */
function entry(mistake, name, study) {
  const { week, move_label, best_label, points_lost, chance_before, chance_after } = mistake;
  const chances = `${percent(chance_before)} → ${percent(chance_after)}`;
  const summary = html(
    "button",
    { type: "button", class: "mistake", onclick: () => study.visit(mistake) },
    html("b", {}, `Week ${week}: `, html("bdi", {}, name), ` chose to ${move_label}`),
    span("swing", ` −${points_lost.toFixed(1)} points, ${chances} `),
    span("why", html("b", {}, `Better: ${best_label}.`), ` ${mistake.reason}`),
  );
  const choices = div(
    "buttons",
    button("What follows", () => study.follow(mistake, false)),
    button("The better line", () => study.follow(mistake, true)),
    button("Try again", () => study.retry(mistake)),
  );
  return html("li", {}, summary, choices);
}

/** @param {Mistake[]} mistakes @param {Match} match @param {Study} study */
export function mistakeEntries(mistakes, { players }, study) {
  const entries = mistakes.map((mistake) => entry(mistake, players[mistake.player].name, study));
  return entries.length > 0 ? entries : [html("li", {}, "No move cost much.")];
}
