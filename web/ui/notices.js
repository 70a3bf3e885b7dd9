// Messages that float above the screen, or are only spoken.
import { button, elementById, html } from "./dom.js";
import { sentence } from "./words.js";

const NOTICE_MS = 6000;
const REMEMBERED_LINES = 4;
let noticeTimer = 0;

/** @param {string} text */
export function notify(text) {
  elementById("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => elementById("notice").replaceChildren(), NOTICE_MS);
}

/** A wait that is longer than this shows that something is happening. */
export const SLOW_WAIT_MS = 400;

/**
 * Shows the words for as long as the work goes on, unless it is quick.
 * @template T
 * @param {string} words @param {Promise<T>} work
 */
export function whileWorking(words, work) {
  const line = html("span", {}, words);
  const timer = setTimeout(() => elementById("working").replaceChildren(line), SLOW_WAIT_MS);
  return work.finally(() => {
    clearTimeout(timer);
    line.remove();
  });
}

let hasWarned = false;

export function warnOfStorage() {
  if (hasWarned) return;
  hasWarned = true;
  const warning = elementById("unsaved");
  warning.append(
    "This browser's storage is full or switched off. You can play on, but new moves and seats may be lost when you close or reload this tab. ",
    button("OK", () => warning.replaceChildren()),
  );
}

const TROUBLES = {
  none: [],
  lost: ["Connection lost.", "Reconnecting…"],
  busy: ["The server is busy.", "Waiting for it…"],
};
let playsOnClock = false;

/** @param {boolean} isTrue Whether the visitor could lose on time while disconnected. */
export function setPlaysOnClock(isTrue) {
  playsOnClock = isTrue;
}

/** @param {keyof TROUBLES} trouble */
export function showTrouble(trouble) {
  const text = TROUBLES[trouble].join(playsOnClock ? " Your clock may be running. " : " ");
  const banner = elementById("connection");
  if (banner.textContent !== text) banner.textContent = text;
}

/** Tells a screen reader. @param {string} text */
export function narrate(text) {
  const narrator = elementById("narrator");
  narrator.append(html("p", {}, text));
  if (narrator.childElementCount > REMEMBERED_LINES) narrator.firstElementChild?.remove();
}

/** @param {unknown} error */
export function explain(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * Wraps what a control does, so that it cannot overlap with itself and a failure is shown.
 * @template {unknown[]} Args
 * @param {(...args: Args) => Promise<unknown>} work
 */
export function action(work) {
  let running = false;
  return async (/** @type {Args} */ ...args) => {
    if (running) return;
    running = true;
    try {
      await work(...args);
    } catch (error) {
      notify(explain(error));
    } finally {
      running = false;
    }
  };
}
