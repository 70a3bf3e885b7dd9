// Chooses the screen from the URL's fragment, which browsers never send to a server.
import { getSeat } from "./api.js";
import { persist } from "./connection.js";
import { div, fixture, html, link } from "./dom.js";
import { explain, setConnected } from "./notices.js";
import { showMatch } from "./play.js";
import { showPuzzle } from "./puzzle.js";
import { showReview } from "./review.js";
import { showStart } from "./start.js";
import { loadSeats, takeSeats } from "./storage.js";
import { installTips } from "./tip.js";

const WATCHER = { tokens: [null, null] };
const screen = fixture("screen");
let visit = new AbortController();

/** @param {number} id @param {string} token @param {AbortSignal} signal */
async function join(id, token, signal) {
  // First of all, so that the token is not left on show, or passed on with a copied address.
  history.replaceState(null, "", `#/match/${id}`);
  const { seat } = await persist(() => getSeat(id, token), signal);
  takeSeats(id, { tokens: [0, 1].map((index) => (index === seat ? token : null)) });
}

/** @param {AbortSignal} signal */
async function showScreen(signal) {
  const [, name, number, detail] = /^#\/(\w+)\/(\d+)(?:\/([\w-]+))?$/.exec(location.hash) ?? [];
  const id = Number(number);
  if (name === "join") await join(id, detail, signal);
  switch (name) {
    case "join":
    case "match":
      return showMatch(screen, id, loadSeats(id) ?? WATCHER, signal);
    case "watch":
      return showMatch(screen, id, WATCHER, signal);
    case "review":
      return showReview(screen, id, Number(detail ?? 1), signal);
    case "puzzle":
      return showPuzzle(screen, id, signal);
    default:
      return showStart(screen, signal);
  }
}

/** @param {unknown} error */
function showDeadEnd(error) {
  setConnected(true);
  screen.replaceChildren(
    div(
      "dead-end panel",
      html("h1", {}, "Nothing to see here"),
      html("p", { role: "alert" }, explain(error)),
      link("Back to the start", "#/", { class: "button primary" }),
    ),
  );
}

async function route() {
  visit.abort();
  const thisVisit = (visit = new AbortController());
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.title = "Underboss";
  setConnected(true);
  screen.replaceChildren();
  screen.focus();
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
 * on a new board as a second move. A held key is the same accident.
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

addEventListener("click", dropRepeat, { capture: true });
addEventListener("keydown", dropRepeat, { capture: true });
addEventListener("hashchange", route);
installTips();
route();
