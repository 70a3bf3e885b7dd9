// The review's costly moves: their order, and an entry for each.
/** @import {Board, Grade, Match, Mistake, Review} from "../backend/types.js" */
import { details, showMeButton } from "./advice.js";
import { button, div, html, span } from "../ui/dom.js";
import { capital, isolated, moveInWords, percent } from "../ui/words.js";

/**
 * @typedef {object} Study What can be done with a mistake.
 * @property {(mistake: Mistake) => void} visit
 * @property {(mistake: Mistake) => void} show
 * @property {(mistakes: Mistake[]) => void} retry
 */

/** @param {Grade} grade */
export const gradeBadge = (grade) =>
  html("span", { class: "grade", "data-grade": grade }, capital(grade));

/**
 * The turning point comes first, and then the reader's own. Without a seat, a person's come before a
 * computer's.
 * @param {Review} review @param {Match} match @param {(string | null)[]} tokens
 */
export function inReadingOrder({ mistakes, turning_point }, { players }, tokens) {
  const rank = (/** @type {Mistake} */ { ply, player }) =>
    ply === turning_point ? 0 : (tokens[player] ? 2 : players[player].level ? 6 : 4) + player;
  return [...mistakes].sort((one, two) => rank(one) - rank(two));
}

/** "Week 5: Ann chose to rest" @param {Mistake} mistake @param {Board} board */
export function whatWasPlayed({ week, ply, move, move_label }, board) {
  return `Week ${week}: ${isolated(board.players[ply % 2].name)} chose to ${moveInWords(board, move, move_label)}`;
}

/** @param {Mistake} mistake @param {number} number @param {Board} board @param {Study} study */
export function mistakeEntry(mistake, number, board, study) {
  const { grade, missed_win, points_lost, chance_before, chance_after, theme, reason, ply } =
    mistake;
  const cost = missed_win ? "missed a forced win" : `−${points_lost.toFixed(1)} points`;
  const chances = `The chance of winning went from ${percent(chance_before)} to ${percent(chance_after)}.`;
  const summary = html(
    "button",
    {
      type: "button",
      class: "mistake",
      "data-key": `mistake ${ply}`,
      onclick: () => study.visit(mistake),
    },
    span("mark", number),
    html("b", {}, whatWasPlayed(mistake, board)),
    span("cost", gradeBadge(grade), ` ${cost} · ${theme}`),
    span("why", mistake.headline),
  );
  const choices = div(
    "buttons",
    showMeButton(() => study.show(mistake)),
    button("Try again", () => study.retry([mistake])),
    details(board, missed_win ? reason : `${reason} ${chances}`),
  );
  return html("li", {}, summary, choices);
}
