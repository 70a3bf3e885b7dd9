// Shows who did what to whom: the mover's crest flies to whatever the last move was aimed at.
/** @import {Board} from "../backend/types.js" */
import { crest, picture } from "../ui/art.js";
import { html } from "../ui/dom.js";

const FLIGHT_MS = 550;

/** @param {HTMLElement} screen @param {string} spot */
function centreOf(screen, spot) {
  const box = screen.querySelector(`[data-spot="${CSS.escape(spot)}"]`)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

/** @param {HTMLElement} screen @param {Board} board */
export function showMotion(screen, { history }) {
  const last = history.at(-1);
  if (!last || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const isJob = last.kind === "attack" || last.kind === "steal";
  const from = centreOf(screen, `mob:${last.mob}`);
  const to = centreOf(screen, isJob ? `mob:${last.target}` : last.move);
  if (!from || !to || ["recruit", "promote", "rest"].includes(last.kind)) return;
  const token = html(
    "div",
    { class: "flyer", "data-mob": last.mob, "aria-hidden": true },
    crest(last.mob),
    isJob && picture(last.kind),
  );
  document.body.append(token);
  const frames = [
    { translate: from },
    { translate: to, opacity: 1, offset: 0.75 },
    { translate: to, opacity: 0 },
  ];
  token
    .animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out" })
    .finished.finally(() => token.remove());
}
