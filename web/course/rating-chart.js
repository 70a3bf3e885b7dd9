// How a student's rating moved from version to version.
/** @import {Student} from "./types.js" */
import { svg } from "../ui/dom.js";
import { card, remark } from "./frame.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 150, 44, 18];
const MOST_VERSIONS = 15;

/** @param {number} low @param {number} high @returns {number[]} Round ratings between the two. */
function gridLines(low, high) {
  const step = [50, 100, 250, 500, 1000].find((each) => (high - low) / each <= 4) ?? 2000;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** @param {Student} student */
export function ratingChart({ versions, active }) {
  const rated = versions
    .flatMap(({ version, rating }) => (rating ? [{ version, ...rating }] : []))
    .slice(-MOST_VERSIONS);
  if (rated.length < 2) return null;
  const low = Math.min(...rated.map((each) => each.elo_low));
  const high = Math.max(...rated.map((each) => each.elo_high), low + 1);
  const x = (/** @type {number} */ index) => LEFT + ((index + 0.5) * (WIDTH - LEFT)) / rated.length;
  const y = (/** @type {number} */ elo) =>
    6 + ((high - elo) / (high - low)) * (HEIGHT - MARGIN - 12);
  const grid = gridLines(low, high).flatMap((elo) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(elo)}H${WIDTH}` }),
    svg("text", { x: LEFT - 6, y: y(elo) + 4, "text-anchor": "end" }, elo),
  ]);
  const points = rated.flatMap(({ version, elo, elo_low, elo_high }, index) => [
    svg("path", { class: "spread", d: `M${x(index)} ${y(elo_low)}V${y(elo_high)}` }),
    svg("circle", { class: version === active && "active", cx: x(index), cy: y(elo), r: 4 }),
    svg("text", { x: x(index), y: HEIGHT - 2, "text-anchor": "middle" }, version),
  ]);
  const line = svg("polyline", {
    points: rated.map(({ elo }, i) => `${x(i)},${y(elo)}`).join(" "),
  });
  const label = rated.map(({ version, elo }) => `version ${version}: ${elo}`).join(", ");
  const props = { class: "rating-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  return card(
    "Rating by version",
    svg("svg", { ...props, "aria-label": label }, ...grid, line, ...points),
    remark("Where two upright bars overlap a lot, the difference may be luck."),
  );
}
