// The winning-chance chart: mob a's share fills from below, and mob b's from above.
/** @import {Mistake, Review} from "../backend/types.js" */
import { html, svg } from "../ui/dom.js";

/** @param {Review} review @param {Mistake[]} mistakes @param {(ply: number) => void} goTo */
export function chanceChart({ chances, first_ply }, mistakes, goTo) {
  const plies = Math.max(1, chances.length - 1);
  const line = chances.map((chance, ply) => `${ply},${1 - chance}`).join(" ");
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${plies} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { "data-mob": "b", points: `0,0 ${line} ${plies},0` }),
    svg("polygon", { "data-mob": "a", points: `0,1 ${line} ${plies},1` }),
    svg("path", { d: `M0 .5H${plies}` }),
    svg("polyline", { points: line }),
  );
  const marks = mistakes.map(({ ply }, index) =>
    html(
      "span",
      { class: "mark", "--x": (ply - first_ply) / plies, "--y": chances[ply - first_ply] },
      index + 1,
    ),
  );
  const chart = html(
    "div",
    { class: "chart", role: "img", "aria-label": "The winning chances, move by move" },
    plot,
    ...marks,
  );
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    goTo(first_ply + Math.round(((clientX - left) / width) * plies));
  });
  return chart;
}
