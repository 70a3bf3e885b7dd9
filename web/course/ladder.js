// The ladder: every active version, with the levels among them as landmarks.
/** @import {Standing} from "./types.js" */
import { button, classes, html, span } from "../ui/dom.js";
import { card, named, remark } from "./frame.js";
import { keepUpdated, livePart } from "./live.js";
import { getLadder } from "./requests.js";

const SHORT_LADDER = 25;
const TOP = 10;
const NEIGHBOURS = 3;
const SECONDS_BETWEEN_UPDATES = 15;
const SECONDS_WHEN_CHANGING = 3;

/** A long ladder shows its top, the levels and the reader's neighbours. @param {Standing[]} all */
function excerpt(all) {
  const own = all.findIndex(({ you }) => you);
  const isNear = (/** @type {number} */ index) => own >= 0 && Math.abs(index - own) <= NEIGHBOURS;
  return all.filter(({ is_level }, index) => is_level || index < TOP || isNear(index));
}

/** @param {Standing} row @param {(elo: number) => number} share @param {boolean} followsGap */
function ladderRow(row, share, followsGap) {
  const range = html("span", {
    class: "range",
    title: `Probably from ${row.elo_low} to ${row.elo_high}`,
    "--low": share(row.elo_low),
    "--at": share(row.elo),
    "--high": share(row.elo_high),
  });
  return html(
    "tr",
    { class: classes(row.is_level && "landmark", row.you && "you", followsGap && "after-gap") },
    html("td", { class: "number" }, row.rank),
    html("th", { scope: "row" }, named(row.name), row.you && span("remark", " (you)")),
    html("td", { class: "plot" }, range),
    html("td", { class: "number" }, row.elo, span("doubt", row.settled ? "" : "?")),
  );
}

/** @param {Standing[]} all @param {Standing[]} shown */
function ladderTable(all, shown) {
  const low = Math.min(...shown.map((row) => row.elo_low));
  const high = Math.max(...shown.map((row) => row.elo_high), low + 1);
  const share = (/** @type {number} */ elo) => (elo - low) / (high - low);
  const rows = shown.map((row, index) =>
    ladderRow(row, share, index > 0 && all[all.indexOf(row) - 1] !== shown[index - 1]),
  );
  const titles = [
    ["Rank", "number"],
    ["Bot", ""],
    ["Likely range", "plot"],
    ["Rating", "number"],
  ];
  const head = titles.map(([title, kind]) => html("th", { class: `caption ${kind}` }, title));
  return html(
    "table",
    { class: "ladder" },
    html("thead", {}, html("tr", {}, ...head)),
    html("tbody", {}, ...rows),
  );
}

export function liveLadder() {
  /** @type {Standing[]} */
  let standings = [];
  let isWhole = false;
  let updated = 0;
  /** @returns {void} */
  const showAll = () => part.show({ standings, isWhole: (isWhole = true) });
  const part = livePart(() => {
    const shown = isWhole || standings.length <= SHORT_LADDER ? standings : excerpt(standings);
    const isUnsettled = shown.some(({ settled }) => !settled);
    return [
      card(
        "Ladder",
        shown.length > 0 ? ladderTable(standings, shown) : remark("No games have been played yet."),
        isUnsettled &&
          remark("A rating with a ? is still moving, as its bot has more games to play."),
        shown.length < standings.length && button("Show everyone", showAll),
      ),
    ];
  });
  const refresh = keepUpdated(async () => {
    updated = Date.now();
    ({ standings } = await getLadder());
    part.show({ standings, isWhole });
    const isMoving = standings.length === 0 || standings.some((row) => row.you && !row.settled);
    return isMoving ? SECONDS_WHEN_CHANGING : SECONDS_BETWEEN_UPDATES;
  });
  const refreshSoon = () => Date.now() - updated > 1000 * SECONDS_WHEN_CHANGING && refresh();
  return { element: part.element, refreshSoon };
}
