// The chart of the expected lead: above the middle line mob a leads, and below it mob b. Each move's
// grade is a tick on its player's edge.
/** @import {Mistake, Review} from "../backend/types.js" */
import { crest } from "../ui/art.js";
import { html, svg } from "../ui/dom.js";

/** The lead at the chart's edge, in whole fives. A wipe-out would flatten the rest, so it is left out
 * here and drawn at the edge.
 * @param {Review} review */
function scaleOf({ margins, wipe_outs }) {
  const sizes = margins.map(Math.abs).filter((_, index) => !wipe_outs[index]);
  return 5 * Math.ceil(Math.max(1, ...sizes) / 5);
}

/** Marks the start of every fifth week. @param {Review} review @param {number} plies */
function weekLabels({ moves, first_ply }, plies) {
  return moves
    .filter(({ ply, week }) => ply % 2 === 0 && week % 5 === 0 && ply > first_ply)
    .map(({ ply, week }, index) =>
      html(
        "span",
        { class: "week-label", "--x": (ply - first_ply) / plies },
        index === 0 ? `week ${week}` : week,
      ),
    );
}

/** @param {Review} review @param {Mistake[]} mistakes In the order of their numbers.
 * @param {(ply: number) => void} goTo */
export function leadChart(review, mistakes, goTo) {
  const { margins, wipe_outs, moves, first_ply } = review;
  const [plies, scale] = [Math.max(1, margins.length - 1), scaleOf(review)];
  const heights = margins.map((margin, index) =>
    wipe_outs[index] ? Math.sign(margin) : margin / scale,
  );
  /** @param {(height: number) => number} limit */
  const points = (limit) => heights.map((height, ply) => `${ply},${-limit(height)}`).join(" ");
  const plot = svg(
    "svg",
    { viewBox: `0 -1 ${plies} 2`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { "data-mob": "a", points: `0,0 ${points((y) => Math.max(0, y))} ${plies},0` }),
    svg("polygon", { "data-mob": "b", points: `0,0 ${points((y) => Math.min(0, y))} ${plies},0` }),
    svg("path", { d: `M0 0H${plies}` }),
    svg("polyline", { points: points((y) => y) }),
  );
  const marks = mistakes.map(({ ply }, index) =>
    html(
      "span",
      {
        class: "mark",
        "--x": (ply - first_ply) / plies,
        "--y": (1 + heights[ply - first_ply]) / 2,
      },
      index + 1,
    ),
  );
  const ticks = moves.map(({ ply, grade }) =>
    html("span", {
      class: `tick ${ply % 2 ? "below" : "above"}`,
      "data-grade": grade,
      "--x": (ply - first_ply) / plies,
      "--width": 1 / plies,
    }),
  );
  const chart = html(
    "div",
    { class: "chart", role: "img", "aria-label": "The expected lead in points, move by move" },
    plot,
    html("span", { class: "scale above", "data-mob": "a" }, crest("a"), ` +${scale}`),
    html("span", { class: "scale below", "data-mob": "b" }, crest("b"), ` +${scale}`),
    ...weekLabels(review, plies),
    ...ticks,
    ...marks,
  );
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    goTo(first_ply + Math.round(((clientX - left) / width) * plies));
  });
  return chart;
}
