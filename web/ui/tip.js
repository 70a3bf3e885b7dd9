// The reason why a move is not available, shown when it is pointed at, focused or tapped.
import { elementById } from "./dom.js";

const MARGIN = 8;

/** @param {EventTarget | null} target */
function showTipFor(target) {
  const tip = elementById("tip");
  const owner = target instanceof Element ? target.closest("[data-tip]") : null;
  tip.hidden = !owner;
  if (!owner) return;
  tip.textContent = owner.getAttribute("data-tip");
  const box = owner.getBoundingClientRect();
  const centred = box.left + (box.width - tip.offsetWidth) / 2;
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
  const left = Math.max(MARGIN, Math.min(centred, rightmost));
  const top = Math.max(MARGIN, box.top - tip.offsetHeight - MARGIN / 2);
  tip.style.setProperty("translate", `${left + scrollX}px ${top + scrollY}px`);
}

export function hideTip() {
  showTipFor(null);
}

export function installTips() {
  for (const type of ["mousemove", "focusin", "click"]) {
    addEventListener(type, (event) => showTipFor(event.target));
  }
  addEventListener("hashchange", hideTip);
  addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
}
