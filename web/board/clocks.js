// The players' clocks. The server keeps the time, and these only count down from its last figure.
/** @import {Player, View} from "../backend/types.js" */
import { html } from "../ui/dom.js";

const LOW_MS = 20_000;

/** @param {Element} clock @param {number} milliseconds */
function setTime(clock, milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.classList.toggle("low", milliseconds < LOW_MS);
}

/** @param {number} milliseconds @param {number} [until] If it is running: its deadline. */
function clockShowing(milliseconds, until) {
  const clock = html("span", { class: "clock", role: "timer", "data-until": until });
  setTime(clock, milliseconds);
  return clock;
}

/** @param {number} deadline By performance.now. */
export const runningClock = (deadline) => clockShowing(deadline - performance.now(), deadline);

/** @param {View} view @param {Player} player */
export function playerClock({ board, deadline }, { mob, time }) {
  if (time === null) return null;
  return board.to_move === mob && deadline !== undefined
    ? runningClock(deadline)
    : clockShowing(time);
}

export function installClocks() {
  setInterval(() => {
    for (const clock of document.querySelectorAll("[data-until]")) {
      setTime(clock, Number(clock.getAttribute("data-until")) - performance.now());
    }
  }, 200);
}
