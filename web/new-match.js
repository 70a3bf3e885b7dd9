// Making a match, and taking its seats.
import { createMatch } from "./api.js";
import { saveSeats } from "./storage.js";

/** @typedef {"computer" | "friend" | "screen" | "guided"} Mode */

/** Today in UTC, such as 20270131: the daily deal, and the daily puzzle's seed. */
export const dailySeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));

/** @param {Mode} mode @param {Record<string, string | undefined>} choices */
export async function startMatch(mode, { name, rival, level, best_of, deal, from, side }) {
  const twoPeople = mode === "friend" || mode === "screen";
  const you = { name: name || "Lefty Malone" };
  const other = twoPeople ? { name: rival || "Ruby Valentine" } : { level: Number(level) };
  const second = side === "b" && !twoPeople;
  const { id, tokens } = await createMatch({
    players: second ? [other, you] : [you, other],
    best_of: Number(best_of || 1),
    deal: deal ? Number(deal) : undefined,
    from: from || undefined,
  });
  const [yours, theirs] = tokens;
  if (mode === "friend" && theirs) saveSeats(id, { tokens: [yours, null], invite: theirs });
  else saveSeats(id, { tokens, lesson: mode === "guided" ? 0 : undefined });
  location.hash = `#/match/${id}`;
}
