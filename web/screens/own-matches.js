// The matches in which this browser holds a seat.
/** @import {DamagedMatch, MatchSummary} from "../backend/types.js" */
import { addressOf } from "../backend/address.js";
import { api, hasStatus, UNIDENTIFIED } from "../backend/api.js";
import { exportButton } from "./import-export.js";
import { withRetries, sleep } from "../backend/connection.js";
import { button, div, html, link, redraw, span } from "../ui/dom.js";
import { action } from "../ui/notices.js";
import { deleteMatch, takeOffList } from "./removal.js";
import { requestsIn } from "./requests.js";
import { keepRematchSeats, loadSeats, matchIds } from "../backend/storage.js";
import { isolated, matchResult, standing } from "../ui/words.js";

const REFRESH_MS = 4000;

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
    invited !== null && "Your friend has not joined",
    ...requestsIn(match, tokensOf(id)).map(({ title }) => title),
  ]
    .filter(Boolean)
    .join(" · ");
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
        ? control("Keep it", () => api.cancelRequest(id, asker, "delete"))
        : control("Delete", () => deleteMatch(match, title)),
    ),
  );
}

/** Whether the id is still the visitor's match. The server lists an unlisted match only if its
 * key is right. For any other match, we must try the token.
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
  const listed = ids.length > 0 ? await withRetries(() => api.listMatches(ids), signal) : [];
  const ours = await Promise.all(listed.map(({ id }) => isStillOurs(id)));
  const matches = listed.filter((_, index) => ours[index]);
  const rematches = matches.filter((match) => "rematch" in match && keepRematchSeats(match));
  return rematches.length > 0 ? loadOwnMatches(signal) : matches;
}

/**
 * Draws the list, and keeps it up to date until the screen is left.
 * @param {HTMLElement} holder @param {() => Promise<void>} onChange @param {AbortSignal} signal
 */
export async function followOwnMatches(holder, onChange, signal) {
  let shown = "";
  async function refresh() {
    const matches = await loadOwnMatches(signal);
    if (JSON.stringify(matches) === shown) return;
    shown = JSON.stringify(matches);
    const rows = matches.map((match) => row(match, refresh));
    const content = [html("h2", {}, "Your matches"), html("ul", {}, ...rows)];
    redraw(holder, rows.length > 0 && html("section", { class: "own-matches panel" }, ...content));
    await onChange();
  }
  for (;;) {
    if (!shown || !document.hidden) await refresh();
    await untilStale(signal);
    signal.throwIfAborted();
  }
}

/** Waits until the list may be out of date: this tab gets the focus, or some time has passed.
 * @param {AbortSignal} signal */
async function untilStale(signal) {
  const done = new AbortController();
  await new Promise((resolve) => {
    addEventListener("focus", resolve, { signal: done.signal });
    signal.addEventListener("abort", resolve, { signal: done.signal });
    if (!api.local) sleep(REFRESH_MS).then(resolve);
  });
  done.abort();
}
