// Reminders about a match in progress, for a player who is looking at a review or a replay.
/** @import {News} from "./pacer.js" */
/** @import {Live} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { callout } from "../ui/bars.js";
import { runningClock } from "../board/clocks.js";
import { button, link, redraw } from "../ui/dom.js";
import { narrate, setPlaysOnClock } from "../ui/notices.js";
import { announceRequests, enterRematch, requestCallouts } from "./requests.js";
import { keepRematchSeats, loadSeats } from "../backend/storage.js";
import { isolated } from "../ui/words.js";

const PRIMARY = { class: "button primary" };

/** Such as "Your move in game 2". Null unless this browser holds the mover's seat. @param {Live} live */
export function turnReminder({ id, to_move, players, game, best_of }) {
  const tokens = loadSeats(id)?.tokens ?? [];
  if (to_move === null || !tokens[to_move]) return null;
  const whose = tokens.every(Boolean) ? `${isolated(players[to_move].name)} to move` : "Your move";
  return best_of > 1 ? `${whose} in game ${game}` : whose;
}

/** @param {News} news */
export function turnCallout({ live, heardAt }) {
  const reminder = turnReminder(live);
  if (!reminder) return null;
  const clock = live.running_time !== null && runningClock(heardAt + live.running_time);
  return callout(`${reminder}.`, clock, link("Go to the game", `#/match/${live.id}`, PRIMARY));
}

/** Records whether a clock is running, so that the lost-connection banner can warn of it. @param {Live} live */
export function noteClock({ id, clock, finished }) {
  setPlaysOnClock(Boolean(loadSeats(id) && clock && !finished));
}

/**
 * Keeps `holder` filled with the visitor's turn, the rival's requests and any new rematch, until the
 * screen is left. For a visitor without a seat it does nothing.
 * @param {HTMLElement} holder @param {number} id @param {AbortSignal} signal
 */
export async function followNews(holder, id, signal) {
  const tokens = loadSeats(id)?.tokens ?? [];
  const token = tokens.find(Boolean);
  const title = document.title;
  /** @type {Live | undefined} */
  let first;
  /** @type {Live | undefined} */
  let latest;

  /** @param {Live} live */
  function show(live) {
    const reminder = turnReminder(live);
    if (reminder && latest?.revision !== live.revision) narrate(`${reminder}.`);
    announceRequests(latest ?? live, live, tokens);
    first ??= live;
    latest = live;
    document.title = reminder ? `${reminder} · Underboss` : title;
    noteClock(live);
    keepRematchSeats(live);
    const go = button("Go to the rematch", () => enterRematch(live, true), PRIMARY);
    const hasNewRematch = live.rematch !== null && live.rematch !== first.rematch;
    redraw(
      holder,
      turnCallout({ live, heardAt: performance.now() }),
      ...requestCallouts(live, tokens),
      hasNewRematch && callout("The rematch has begun.", null, go),
    );
  }
  if (token) await api.followMatch(id, token, show, signal);
}
