// Chooses the screen from the address.
import { currentAddress, showAddress } from "../backend/address.js";
import { api, hasStatus, MISSING } from "../backend/api.js";
import { installClocks } from "../board/clocks.js";
import { div, elementById, html, link } from "../ui/dom.js";
import { showReplay } from "./replay.js";
import { finishJoining, startJoining } from "./join.js";
import { explain, setPlaysOnClock, showTrouble, SLOW_WAIT_MS } from "../ui/notices.js";
import { showMatch } from "./play.js";
import { showPuzzle } from "./puzzle.js";
import { showReview } from "./review.js";
import { showStart } from "./start.js";
import { installTips } from "../ui/tip.js";

const BAD_ADDRESS = "This address leads nowhere. The link may be cut short, or its match deleted.";
const screen = elementById("screen");
let visit = new AbortController();
let showHome = showStart;

/** @param {AbortSignal} signal @returns {Promise<unknown>} */
async function showScreen(signal) {
  const { screen: name, id, detail, ply } = currentAddress();
  if (name === "join" && detail && api.server) {
    startJoining(id, detail);
    // Remove the token from the address at once, so that it is not seen or copied.
    showAddress(`#/match/${id}`);
    return showScreen(signal);
  }
  const game = Number(detail ?? 1);
  switch (name) {
    case "match":
      await finishJoining(screen, id, signal);
      return showMatch(screen, id, false, signal);
    case "watch":
      return showMatch(screen, id, true, signal);
    case "review":
      return showReview(screen, { id, game, ply }, signal);
    case "retry":
      return showReview(screen, { id, game }, signal, true);
    case "replay":
      return showReplay(screen, { id, game, ply }, signal);
    case "puzzle":
      return showPuzzle(screen, id, signal);
    default:
      if (location.hash.length > "#/".length) throw new Error(BAD_ADDRESS);
      return showHome(screen, signal);
  }
}

/** @param {unknown} error */
function showDeadEnd(error) {
  showTrouble("none");
  screen.replaceChildren(
    div(
      "dead-end panel",
      html("h1", {}, "Nothing to see here"),
      html("p", { role: "alert" }, hasStatus(error, MISSING) ? BAD_ADDRESS : explain(error)),
      link("Back to the start", "#/", { class: "button primary" }),
    ),
  );
}

/** The screen's first draw replaces this message. */
function showLoading() {
  if (!screen.hasChildNodes()) screen.append(html("p", { class: "loading" }, "Loading…"));
}

async function route() {
  visit.abort();
  const thisVisit = (visit = new AbortController());
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.title = "Underboss";
  setPlaysOnClock(false);
  showTrouble("none");
  elementById("working").replaceChildren();
  screen.replaceChildren();
  screen.focus();
  setTimeout(() => thisVisit.signal.aborted || showLoading(), SLOW_WAIT_MS);
  try {
    await showScreen(thisVisit.signal);
  } catch (error) {
    if (thisVisit.signal.aborted) return;
    thisVisit.abort();
    showDeadEnd(error);
  }
}

/**
 * The server can answer between the halves of a double click, and the second half would then land
 * on a new board as a second move. A held Enter key would do the same.
 * @param {MouseEvent | KeyboardEvent} event
 */
function dropRepeat(event) {
  const repeated =
    event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
  const control = event.target instanceof Element && event.target.closest("button, a");
  if (!repeated || !control || control.hasAttribute("data-repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {(screen: HTMLElement, signal: AbortSignal) => Promise<void>} [home] The first screen. */
export function startScreens(home = showStart) {
  addEventListener("click", dropRepeat, { capture: true });
  addEventListener("keydown", dropRepeat, { capture: true });
  addEventListener("hashchange", route);
  showHome = home;
  installTips();
  installClocks();
  route();
}
