// Making a match, and taking its seats.
import { api } from "../backend/api.js";
import { forgetSeats, saveSeats } from "../backend/storage.js";

/** @typedef {"computer" | "friend" | "screen" | "guided"} Mode */

/** Today in UTC, such as 20270131: the daily deal, and the daily puzzle's seed. */
export const dailySeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));

/** @param {Mode} mode @param {string | undefined} rival @param {string | undefined} level */
function opponent(mode, rival, level) {
  if (mode === "friend") return /** @type {const} */ ({ invite: true });
  return mode === "screen" ? { name: rival || "Ruby Valentine" } : { level: Number(level) };
}

/** @param {Mode} mode @param {Record<string, string | undefined>} choices @param {number} [rulesOf] */
export async function startMatch(mode, choices, rulesOf) {
  const { name, rival, level, best_of, clock, deal, from, side } = choices;
  const players = [{ name: name || "Lefty Malone" }, opponent(mode, rival, level)];
  const [seconds, increment] = clock ? clock.split("+").map(Number) : [];
  const { id, key, tokens } = await api.createMatch({
    players: side === "b" && mode === "computer" ? players.reverse() : players,
    best_of: Number(best_of || 1),
    clock: seconds ? { seconds, increment } : undefined,
    deal: deal ? Number(deal) : undefined,
    from: from || undefined,
    rulesOf,
  });
  const [yours, theirs] = tokens;
  forgetSeats(id);
  if (mode === "friend" && theirs) saveSeats(id, { tokens: [yours, null], key, invite: theirs });
  else saveSeats(id, { tokens, key, lesson: mode === "guided" ? 0 : undefined });
  location.hash = `#/match/${id}`;
}
