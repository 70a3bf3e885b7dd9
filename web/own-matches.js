// The matches in which this browser holds a seat.
/** @import {DamagedMatch, MatchSummary} from "./types.js" */
import { addressOf } from "./address.js";
import { api, hasStatus, UNIDENTIFIED } from "./api.js";
import { exportButton } from "./carry.js";
import { persist } from "./connection.js";
import { confirmed } from "./dialogs.js";
import { button, div, html, link, redraw, span } from "./dom.js";
import { action, notify } from "./notices.js";
import { askDelete, requestsIn } from "./requests.js";
import { forgetSeats, keepRematchSeats, loadSeats, matchIds } from "./storage.js";
import { isolated, matchResult, standing } from "./words.js";

/** @param {number} id */
const tokensOf = (id) => loadSeats(id)?.tokens ?? [];

/** @param {MatchSummary} match */
function progress(match) {
  const { id, players, to_move, game, best_of, invited } = match;
  const turn =
    to_move !== null &&
    (tokensOf(id)[to_move] ? "Your move" : `${isolated(players[to_move].name)} to move`);
  return [
    turn ? `${turn} · game ${game}, best of ${best_of}` : matchResult(match),
    invited !== null && "Your friend has not come",
    ...requestsIn(match, tokensOf(id)).map(({ title }) => title),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {MatchSummary | DamagedMatch} match @param {string} title */
async function askToDelete(match, title) {
  const consequence = `${title}. ${api.local ? "This" : "It goes for both players, and this"} cannot be undone.`;
  if (!(await confirmed("Delete this match?", consequence, "Delete"))) return;
  // An imported match may have no person in it, and so no token.
  const tokens = api.local ? ["0"] : tokensOf(match.id);
  const deleted = await askDelete(match, tokens);
  if (deleted) forgetSeats(match.id);
  notify(
    deleted ? "The match is deleted." : "It will be deleted once your rival asks for that too.",
  );
}

/** @param {number} id @param {string} title */
async function takeOffList(id, title) {
  const consequence = `${title}. The match stays on the server, but this browser forgets your seat.`;
  if (await confirmed("Take it off your list?", consequence, "Remove")) forgetSeats(id);
}

/** @param {MatchSummary} match */
function links({ id, finished, game }) {
  const lastFinished = finished ? game : game - 1;
  return [
    link(finished ? "Open" : "Continue", `#/match/${id}`),
    lastFinished > 0 && link("Review", addressOf("review", id, [lastFinished])),
  ];
}

/** @param {MatchSummary | DamagedMatch} match @param {() => Promise<void>} refresh */
function row(match, refresh) {
  const { id } = match;
  const damaged = "damaged" in match;
  const title = damaged ? `Match ${id}` : standing(match);
  const state = damaged ? "Damaged: it cannot be read" : progress(match);
  const asker =
    !damaged && tokensOf(id).find((token, seat) => token && match.delete_requests[seat]);
  /** @param {string} label @param {() => Promise<unknown>} work */
  const control = (label, work) =>
    button(
      label,
      action(() => work().then(refresh)),
      { "data-key": `${label} ${id}` },
    );
  return html(
    "li",
    {},
    div("lines", html("b", {}, title), span("", state)),
    div(
      "buttons",
      ...(damaged ? [] : links(match)),
      api.local ? exportButton(api.local, id) : control("Remove", () => takeOffList(id, title)),
      asker
        ? control("Keep it", () => api.dropRequest(id, asker, "delete"))
        : control("Delete", () => askToDelete(match, title)),
    ),
  );
}

/** The list shows an unlisted match only for its key. For any other, the token must be tried.
 * @param {number} id */
async function isStillOurs(id) {
  const token = tokensOf(id).find(Boolean);
  if (loadSeats(id)?.key || !token) return true;
  return api.getSeat(id, token).then(
    () => true,
    (error) => !hasStatus(error, UNIDENTIFIED),
  );
}

/** @param {AbortSignal} signal @returns {Promise<(MatchSummary | DamagedMatch)[]>} */
async function loadOwnMatches(signal) {
  const ids = matchIds();
  const listed = ids.length > 0 ? await persist(() => api.listMatches(ids), signal) : [];
  const ours = await Promise.all(listed.map(({ id }) => isStillOurs(id)));
  const matches = listed.filter((_, index) => ours[index]);
  const rematches = matches.filter((match) => "rematch" in match && keepRematchSeats(match));
  return rematches.length > 0 ? loadOwnMatches(signal) : matches;
}

/** @param {HTMLElement} holder @param {AbortSignal} signal */
export async function showOwnMatches(holder, signal) {
  const rows = (await loadOwnMatches(signal)).map((match) =>
    row(match, () => showOwnMatches(holder, signal)),
  );
  const content = [html("h2", {}, "Your matches"), html("ul", {}, ...rows)];
  redraw(holder, rows.length > 0 && html("section", { class: "own-matches panel" }, ...content));
}
