// The coach's banner above the board: a headline first, with its details folded away.
/** @import {Board} from "../backend/types.js" */
import { callout } from "../ui/bars.js";
import { button, html } from "../ui/dom.js";
import { inPlayersNames } from "../ui/words.js";

/** The text of the open Details, so that it stays open after a redraw. */
let unfolded = "";

/** @param {Board} board @param {string} text */
export function details(board, text) {
  const element = html(
    "details",
    { class: "evidence", open: unfolded === text },
    html("summary", { "data-key": `details ${text.length}` }, "Details"),
    html("p", { tabindex: 0 }, inPlayersNames(board, text)),
  );
  element.addEventListener("toggle", () => {
    if (element.open || unfolded === text) unfolded = element.open ? text : "";
    keepMarkInView();
  });
  return element;
}

/** A callout that stays at the top of the window while the board is scrolled.
 * @type {typeof callout} */
export function coachCallout(title, text, ...controls) {
  const element = callout(title, text, ...controls);
  element.classList.add("coach");
  return element;
}

/** @param {() => unknown} onclick */
export const showMeButton = (onclick) => button("Show me", onclick);

/** Scrolls no further than it takes to show the board's marked item below the coach's callout. Call
 * it after drawing. */
export function keepMarkInView() {
  const banner = document.querySelector(".callout.coach");
  if (!(banner instanceof HTMLElement)) return;
  const mark =
    document.querySelector(".board .advised") ?? document.querySelector(".board .at-stake");
  // A review may have news of the match at the top of the window already.
  const top =
    document.querySelector(".match-news:not(.untimed)")?.getBoundingClientRect().height ?? 0;
  banner.style.top = banner.style.scrollMarginTop = `${top}px`;
  banner.scrollIntoView({ block: "nearest" });
  if (!(mark instanceof HTMLElement)) return;
  mark.style.scrollMargin = `${top + banner.offsetHeight + 8}px 0 8px`;
  mark.scrollIntoView({ block: "nearest" });
}
