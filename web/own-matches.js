// The matches in which this browser holds a seat.
/** @import {DamagedMatch, MatchSummary} from "./types.js" */
import { deleteMatch, listMatches } from "./api.js";
import { persist } from "./connection.js";
import { confirmed } from "./dialogs.js";
import { button, div, html, link, redraw, span } from "./dom.js";
import { action, notify } from "./notices.js";
import { loadSeats, matchIds } from "./storage.js";
import { matchResult, standing } from "./words.js";

/** @param {number} id */
const tokensOf = (id) => loadSeats(id)?.tokens ?? [];

/** @param {MatchSummary} match */
function progress(match) {
  const { id, players, to_move } = match;
  const asker = players.find((_, seat) => match.delete_requests[seat]);
  const request = asker ? ` · ${asker.name} asks to delete it` : "";
  if (to_move === null) return matchResult(match) + request;
  const turn = tokensOf(id)[to_move] ? "Your move" : `${players[to_move].name} to move`;
  return `${turn} · game ${match.game}, best of ${match.best_of}${request}`;
}

/** @param {number} id @param {string} title */
async function remove(id, title) {
  const consequence = `${title}. This cannot be undone.`;
  if (!(await confirmed("Delete this match?", consequence, "Delete"))) return;
  let deleted = false;
  for (const token of tokensOf(id)) {
    if (token && !deleted) ({ deleted } = await deleteMatch(id, token));
  }
  notify(
    deleted ? "The match is deleted." : "It will be deleted once your rival asks for that too.",
  );
}

/** @param {MatchSummary} match */
function links({ id, finished, game }) {
  const lastFinished = finished ? game : game - 1;
  return [
    link(finished ? "Open" : "Continue", `#/match/${id}`),
    lastFinished > 0 && link("Review", `#/review/${id}/${lastFinished}`),
  ];
}

/** @param {MatchSummary | DamagedMatch} match @param {() => Promise<void>} refresh */
function row(match, refresh) {
  const damaged = "damaged" in match;
  const title = damaged ? `Match ${match.id}` : standing(match);
  const state = damaged ? "Damaged: this server cannot read it" : progress(match);
  return html(
    "li",
    {},
    div("lines", html("b", {}, title), span("", state)),
    div(
      "buttons",
      ...(damaged ? [] : links(match)),
      button(
        "Delete",
        action(() => remove(match.id, title).then(refresh)),
        { "data-key": `delete ${match.id}` },
      ),
    ),
  );
}

/** @param {HTMLElement} holder @param {AbortSignal} signal */
export async function showOwnMatches(holder, signal) {
  const ids = matchIds();
  const matches = ids.length > 0 ? await persist(() => listMatches(ids), signal) : [];
  const rows = matches
    .sort((one, two) => two.id - one.id)
    .map((match) => row(match, () => showOwnMatches(holder, signal)));
  const content = [html("h2", {}, "Your matches"), html("ul", {}, ...rows)];
  redraw(holder, rows.length > 0 && html("section", { class: "own-matches panel" }, ...content));
}
