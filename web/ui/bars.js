// The bars above the board: the title and buttons, whose turn it is, and the latest moves.
/** @import {Child} from "./dom.js" */
/** @import {Board, MatchSummary, PastMove, View} from "../backend/types.js" */
import { crest } from "./art.js";
import { classes, div, html, span } from "./dom.js";
import { count, pairing, standing } from "./words.js";

/** @param {string} caption @param {Child[]} controls */
export function masthead(caption, ...controls) {
  return html(
    "header",
    { class: "masthead" },
    html(
      "h1",
      {},
      html(
        "a",
        { class: "logo", href: "#/", "aria-label": "Underboss: the start page" },
        "U",
        span("wide-only", "nderboss"),
      ),
    ),
    html("p", {}, caption),
    html("nav", { class: "buttons", "aria-label": "Match" }, ...controls),
  );
}

/** @param {MatchSummary} match @param {number} game */
export function matchCaption(match, game) {
  return match.best_of > 1
    ? `Game ${game}, best of ${match.best_of} · ${standing(match)}`
    : pairing(match);
}

/** A phone has no room for the masthead's caption, so a longer match gets this line.
 * @param {MatchSummary} match @param {string} caption */
export function matchScore(match, caption) {
  return match.best_of > 1 && html("p", { class: "match-score", "aria-hidden": true }, caption);
}

/** @param {Board} board */
function calendar({ week, weeks, weeks_left }) {
  return div(
    "calendar",
    span(
      "",
      html("b", {}, `Week ${week}`),
      ` of ${weeks}`,
      span("wide-only", ` · ${weeks_left} left`),
    ),
    html("span", { class: "weeks", "--gone": weeks - weeks_left, "--weeks": weeks }),
  );
}

/** @param {PastMove} move */
export function aidsNote({ hint, takeback }) {
  const aids = [hint && "a hint", takeback && "a takeback"].filter(Boolean);
  return aids.length > 0 && html("small", { class: "aids" }, ` after ${aids.join(" and ")}`);
}

/** The last move of each side, so that the visitor's own stays in view after the reply. @param {View} view */
function news({ board, fresh }) {
  const lines = board.history
    .slice(-2)
    .map((move) => html("p", {}, crest(move.mob), " ", move.story, aidsNote(move)));
  const opening = html("p", {}, `${count(board.weeks_left, "week")} to take the town.`);
  return div(classes("news", fresh && "fresh"), ...(lines.length > 0 ? lines : [opening]));
}

/** A board of "Show me" gets no news, since its caption tells the move.
 * @param {View} view @param {string} headline */
export function statusBar(view, headline) {
  const { board, offers } = view;
  const kinds = classes("turn", offers.length > 0 && "yours", board.result && "result");
  const turn = html("p", { class: kinds }, headline);
  const props = {
    class: "status",
    "data-mob": board.to_move ?? board.winner,
    "data-ply": board.ply,
  };
  return html("div", props, turn, view.stake ? div("news") : news(view), calendar(board));
}

/** The props of a banner's main button. */
export const MAIN_CHOICE = { class: "button primary", "data-home": true };

/** A banner with a message and any buttons. @param {string} title @param {Child} text @param {Child[]} controls */
export function callout(title, text, ...controls) {
  return html(
    "section",
    { class: "callout", "aria-label": title },
    html("p", {}, html("b", {}, title), " ", text),
    div("buttons", ...controls),
  );
}

/** @param {View} view */
export function dangerBand({ board, offers }) {
  return offers.length > 0 && board.danger && html("p", { class: "danger-band" }, board.danger);
}
