// What both people must want: a takeback, a rematch, or deleting the match.
/** @import {Seats} from "./storage.js" */
/** @import {MatchSummary} from "./types.js" */
import { addressOf, keyFor } from "./address.js";
import { api, unlessStale } from "./api.js";
import { callout } from "./bars.js";
import { button } from "./dom.js";
import { action } from "./notices.js";
import { takeRematchSeats } from "./storage.js";
import { isolated } from "./words.js";

/** @typedef {"takeback" | "rematch" | "delete"} Wish */

/** @type {Record<Wish, {words: string, yes: string, no: string}>} */
const WISHES = {
  takeback: { words: "to take back a move", yes: "Allow", no: "Refuse" },
  rematch: { words: "for a rematch", yes: "Accept", no: "Decline" },
  delete: { words: "to delete this match", yes: "Delete it", no: "Keep it" },
};

/** @param {MatchSummary} match @param {boolean} seated */
export function enterRematch(match, seated) {
  if (!match.rematch) return;
  takeRematchSeats(match.id, match.rematch);
  location.hash = seated
    ? `#/match/${match.rematch}`
    : addressOf("watch", match.rematch, [], keyFor(match.id));
}

/**
 * Asks, or agrees, with each of these tokens in turn: two at one screen need not ask each other.
 * @param {MatchSummary} match @param {Wish} wish @param {(string | null)[]} tokens
 */
export async function request(match, wish, tokens) {
  const { id, game, ply, revision } = match;
  for (const token of tokens) {
    if (!token) continue;
    if (wish === "takeback") await unlessStale(api.askTakeback(id, token, { game, ply, revision }));
    if (wish === "rematch") enterRematch(await api.askRematch(id, token), true);
    if (wish === "delete" && (await api.askDelete(id, token)).deleted) return true;
  }
  return false;
}

/** The first request that waits for an answer, if any. @param {MatchSummary} match @param {Seats} seats */
export function requestCallout(match, { tokens }) {
  const token = tokens.find(Boolean);
  const wishes = /** @type {Wish[]} */ (Object.keys(WISHES));
  const wish = wishes.find((each) => match[`${each}_requests`].includes(true));
  if (!token || !wish || tokens.every(Boolean)) return null;
  const asker = match[`${wish}_requests`].indexOf(true);
  const { words, yes, no } = WISHES[wish];
  const drop = action(() => api.dropRequest(match.id, token, wish));
  if (tokens[asker]) {
    const rival = isolated(match.players[1 - asker].name);
    return callout(`You have asked ${words}.`, `Waiting for ${rival}.`, button("Withdraw", drop));
  }
  const agree = button(
    yes,
    action(() => request(match, wish, tokens)),
    { class: `button ${wish === "delete" ? "danger" : "primary"}` },
  );
  return callout(
    `${isolated(match.players[asker].name)} asks ${words}.`,
    null,
    button(no, drop),
    agree,
  );
}
