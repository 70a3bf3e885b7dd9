// Requests that need both people's consent: a takeback, a rematch, or deleting the match.
/** @import {Seats} from "../backend/storage.js" */
/** @import {MatchSummary} from "../backend/types.js" */
import { addressOf, keyFor } from "../backend/address.js";
import { api, unlessStale } from "../backend/api.js";
import { callout } from "../ui/bars.js";
import { button } from "../ui/dom.js";
import { action, narrate, notify } from "../ui/notices.js";
import { takeRematchSeats } from "../backend/storage.js";
import { count, isolated } from "../ui/words.js";

/**
 * @typedef {"takeback" | "rematch" | "delete"} RequestKind
 * @typedef {Seats["tokens"]} Tokens
 * @typedef {{kind: RequestKind, state: "sent" | "received" | "declined", title: string}} Request
 */

/** @type {Record<RequestKind, {yes: string, no: string, declined: string}>} */
const WORDS = {
  takeback: { yes: "Allow", no: "Refuse", declined: "has refused the takeback" },
  rematch: { yes: "Accept", no: "Decline", declined: "has declined the rematch" },
  delete: { yes: "Delete it", no: "Keep it", declined: "wants to keep this match" },
};
const KINDS = /** @type {RequestKind[]} */ (Object.keys(WORDS));

/** @param {MatchSummary} match @param {boolean} seated */
export function enterRematch(match, seated) {
  if (!match.rematch) return;
  takeRematchSeats(match.id, match.rematch);
  location.hash = seated
    ? `#/match/${match.rematch}`
    : addressOf("watch", match.rematch, [], keyFor(match.id));
}

// These three send the request with each of the visitor's tokens in turn. So two people at one
// screen do not have to ask each other.

/** @param {MatchSummary} match @param {Tokens} tokens @param {number} asker Whose move to undo. */
export async function askTakeback({ id, game, ply, revision, takeback_moves }, tokens, asker) {
  const body = { game, ply, revision, moves: takeback_moves[asker] };
  for (const token of [tokens[asker], tokens[1 - asker]])
    if (token) await unlessStale(api.askTakeback(id, token, body));
}

/** @param {MatchSummary} match @param {Tokens} tokens */
export async function askRematch({ id }, tokens) {
  for (const token of tokens) if (token) enterRematch(await api.askRematch(id, token), true);
}

/** @param {{id: number}} match @param {Tokens} tokens @returns {Promise<boolean>} Whether it is gone. */
export async function askDelete({ id }, tokens) {
  for (const token of tokens) if (token && (await api.askDelete(id, token)).deleted) return true;
  return false;
}

const ASK = { takeback: askTakeback, rematch: askRematch, delete: askDelete };

/** @param {MatchSummary} match @param {RequestKind} kind @param {number} asker */
function askedFor({ takeback_moves }, kind, asker) {
  if (kind === "takeback") return `to take back ${count(takeback_moves[asker], "move")}`;
  return kind === "rematch" ? "for a rematch" : "to delete this match";
}

/** All that the visitor and their rival have asked of each other.
 * @param {MatchSummary} match @param {Tokens} tokens @returns {Request[]} */
export function requestsIn(match, tokens) {
  const you = tokens.findIndex(Boolean);
  if (you < 0 || tokens.every(Boolean)) return [];
  const rival = isolated(match.players[1 - you].name);
  return KINDS.flatMap(
    /** @returns {Request[]} */ (kind) => {
      const asked = match[`${kind}_requests`];
      if (asked[you])
        return [{ kind, state: "sent", title: `You have asked ${askedFor(match, kind, you)}` }];
      if (asked[1 - you])
        return [
          { kind, state: "received", title: `${rival} asks ${askedFor(match, kind, 1 - you)}` },
        ];
      if (match.declined[kind][you])
        return [{ kind, state: "declined", title: `${rival} ${WORDS[kind].declined}` }];
      return [];
    },
  );
}

/** What agreeing would do. @param {MatchSummary} match @param {RequestKind} kind @param {number} asker */
function consequence({ takeback_moves }, kind, asker) {
  if (kind === "takeback")
    return takeback_moves[asker] > 1 ? "Their last move and your reply." : "Their last move.";
  return kind === "delete" ? "It would be gone for good, for both of you." : null;
}

/** @param {MatchSummary} match @param {Tokens} tokens @param {Request} request */
function requestCallout(match, tokens, { kind, state, title }) {
  const you = tokens.findIndex(Boolean);
  const rival = 1 - you;
  /** @param {string} label */
  const drop = (label) =>
    button(
      label,
      action(() => api.cancelRequest(match.id, tokens[you] ?? "", kind)),
      { "data-key": `${label} ${kind}` },
    );
  if (state === "declined") return callout(`${title}.`, null, drop("OK"));
  if (state === "sent")
    return callout(
      `${title}.`,
      `Waiting for ${isolated(match.players[rival].name)}.`,
      drop("Withdraw"),
    );
  const agree = button(
    WORDS[kind].yes,
    action(() => ASK[kind](match, tokens, rival)),
    { class: `button ${kind === "delete" ? "danger" : "primary"}` },
  );
  return callout(`${title}.`, consequence(match, kind, rival), drop(WORDS[kind].no), agree);
}

/** @param {MatchSummary} match @param {Tokens} tokens */
export function requestCallouts(match, tokens) {
  return requestsIn(match, tokens).map((request) => requestCallout(match, tokens, request));
}

/** Tells a screen reader of new callouts, and everyone of a request that a move has cancelled.
 * @param {MatchSummary} before @param {MatchSummary} match @param {Tokens} tokens */
export function announceRequests(before, match, tokens) {
  const earlier = requestsIn(before, tokens);
  for (const { title } of requestsIn(match, tokens))
    if (!earlier.some((request) => request.title === title)) narrate(`${title}.`);
  if (match.ply > before.ply && earlier.some(({ state }) => state === "sent"))
    notify("The game has moved on, so your request is cancelled.");
}
