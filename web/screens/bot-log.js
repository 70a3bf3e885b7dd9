// On a bot's private page: what it printed around this position, and how long it took.
/** @import {BotLog} from "../backend/api.js" */
/** @import {Board} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { crest } from "../ui/art.js";
import { copyable } from "../ui/dialogs.js";
import { div, html, span } from "../ui/dom.js";

/** @param {string} caption @param {Node} what @param {string | null} output */
function entry(caption, what, output) {
  const printed = output
    ? html("pre", { tabindex: 0 }, span("", output))
    : output === "" && html("p", { class: "silent" }, "It printed nothing.");
  return div("log-entry", span("caption", caption), what, printed);
}

/** @param {string} caption @param {BotLog} log @param {Board} last @param {number} index */
function moveEntry(caption, { times, output, random_moves }, last, index) {
  const past = last.history[index];
  if (!past) return null;
  const isRandom = index < random_moves;
  const what = html(
    "p",
    {},
    crest(past.mob),
    " ",
    html("b", {}, past.move),
    isRandom ? ", a random opening move" : ` in ${times[index]} ms`,
  );
  return entry(caption, what, isRandom ? null : output[index]);
}

/** @param {BotLog} log @param {Board} last */
function faultEntry({ errors }, last) {
  const output = errors.find(Boolean);
  return output ? entry("Its fault", html("p", {}, `${last.result}`), output) : null;
}

/** The moves are replayed, so that the game has its history and the page's names.
 * @param {BotLog} log @param {Board} last @param {number} count */
function pythonLine({ deal, scenario }, last, count) {
  const rules = scenario ? `, scenario=${JSON.stringify(JSON.stringify(scenario))}` : "";
  const moves = last.history.slice(0, count).map(({ move }) => move);
  const replay = `; _ = [game.play(move) for move in "${moves.join(" ")}".split()]`;
  return `import underboss; game = underboss.Game(deal=${deal}${rules})${count > 0 ? replay : ""}`;
}

/**
 * Puts the log beside a board, if the page has one for this game.
 * @param {Node} drawn @param {number} id @param {Board} board The board that is shown.
 * @param {Board} last The game's last board.
 */
export function withBotLog(drawn, id, board, last) {
  const log = api.report?.botLog(id);
  if (!log) return drawn;
  const index = board.ply - last.first_ply;
  const panel = html(
    "aside",
    { class: "bot-log panel", "aria-label": "What the bots printed" },
    moveEntry("The last move", log, last, index - 1),
    moveEntry("The next move, from this board", log, last, index) ?? faultEntry(log, last),
    copyable("This board in Python", pythonLine(log, last, index)),
  );
  return div("with-log", panel, drawn);
}
