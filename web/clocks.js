// The players' clocks. The server keeps the time, and these only count down to what it said.
/** @import {Player, View} from "./types.js" */
import { html } from "./dom.js";

const LOW_MS = 20_000;

/** @param {Element} clock @param {number} milliseconds */
function setTime(clock, milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.classList.toggle("low", milliseconds < LOW_MS);
}

/** @param {View} view @param {Player} player */
export function playerClock({ board, deadline }, { mob, time }) {
  if (time === null) return null;
  const until = board.to_move === mob ? deadline : undefined;
  const clock = html("span", { class: "clock", role: "timer", "data-until": until });
  setTime(clock, until === undefined ? time : until - performance.now());
  return clock;
}

export function installClocks() {
  setInterval(() => {
    for (const clock of document.querySelectorAll("[data-until]")) {
      setTime(clock, Number(clock.getAttribute("data-until")) - performance.now());
    }
  }, 200);
}
