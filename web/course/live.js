// Keeps parts of a page up to date by asking the server again and again.
/** @import {Child} from "../ui/dom.js" */
import { isTransient } from "../backend/api.js";
import { div, html, redraw } from "../ui/dom.js";
import { explain, showTrouble } from "../ui/notices.js";

/** Replaces the whole page with the reason why it cannot be shown. @param {unknown} error */
export function showDeadEnd(error) {
  const message = html("p", { role: "alert" }, explain(error));
  const panel = div("dead-end panel", html("h1", { class: "logo" }, "Underboss"), message);
  document.querySelector("main")?.replaceChildren(panel);
}

/**
 * Calls `update` now, and again after as many seconds as it returns. A hidden tab asks nothing.
 * @param {() => Promise<number>} update
 * @returns {() => void} Makes it update at once.
 */
export function keepUpdated(update) {
  const SECONDS_AFTER_FAILURE = 3;
  let timer = 0;
  let queue = Promise.resolve();
  const updateAndWait = async () => {
    let seconds = SECONDS_AFTER_FAILURE;
    try {
      seconds = await update();
      showTrouble("none");
    } catch (error) {
      if (!isTransient(error)) return showDeadEnd(error);
      showTrouble("lost");
    }
    clearTimeout(timer);
    timer = setTimeout(() => document.hidden || now(), 1000 * seconds);
  };
  // One update follows another, so that an old answer never replaces a newer one.
  const now = () => void (queue = queue.then(updateAndWait));
  document.addEventListener("visibilitychange", () => document.hidden || now());
  now();
  return now;
}

/**
 * A part of the page that is redrawn only when its data changes, so that selected text and scroll
 * positions last. What the reader has folded or unfolded stays so, by its `data-key`.
 * @template T
 * @param {(data: T) => Child[]} draw
 */
export function livePart(draw) {
  const element = div("contents");
  /** @type {Map<string | null, boolean>} */
  const opened = new Map();
  let shown = "";
  element.addEventListener("click", ({ target }) => {
    const summary = target instanceof Element && target.closest("summary");
    if (summary) opened.set(summary.getAttribute("data-key"), !summary.closest("details")?.open);
  });
  /** @param {T} data */
  const show = (data) => {
    if (JSON.stringify(data) === shown) return;
    shown = JSON.stringify(data);
    redraw(element, ...draw(data));
    for (const details of element.querySelectorAll("details")) {
      const key = details.firstElementChild?.getAttribute("data-key") ?? null;
      details.open = opened.get(key) ?? details.open;
    }
  };
  return { element, show };
}
