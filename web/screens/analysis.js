// The review's panels: how the game was lost, the chart with its controls, and the other mistakes.
/** @import {Study} from "./mistakes.js" */
/** @import {Stepper} from "./stepper.js" */
/** @import {Grade, Mistake, Review} from "../backend/types.js" */
import { crest } from "../ui/art.js";
import { leadChart } from "./chart.js";
import { button, div, html, redraw, span } from "../ui/dom.js";
import { gradeBadge, mistakeEntry } from "./mistakes.js";
import { count, isolated } from "../ui/words.js";

/** @type {Grade[]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];

/** @typedef {{margin: number, isWipeOut: boolean}} Expectation The margin is mob a's lead. */

export class Analysis {
  /** @type {Review | undefined} */
  #review;
  #verdict = html("section", { class: "verdict panel", "aria-label": "How it was lost" });
  #lead = div("lead");
  #chart = div("chart-holder");
  #nextMove = html("p", { class: "next-move" });
  #others = html("section", { class: "other-mistakes panel", "aria-label": "Mistakes" });

  /** @param {Stepper} replay @param {(ply: number) => void} goTo */
  constructor(replay, goTo) {
    this.replay = replay;
    this.goTo = goTo;
    // The slider is never redrawn, since that would interrupt a drag.
    this.slider = html("input", {
      type: "range",
      min: replay.last.first_ply,
      max: replay.last.plies,
      "aria-label": "Move",
    });
    this.slider.addEventListener("input", () => goTo(this.slider.valueAsNumber));
  }

  element() {
    const { plies } = this.replay.last;
    const steps = Object.entries({ Start: -plies, Back: -1, Forward: 1, End: plies }).map(
      ([label, by]) =>
        button(label, () => this.goTo(this.replay.ply + by), { "data-repeats": true }),
    );
    const timeline = html(
      "section",
      { class: "timeline panel", "aria-label": "The lead" },
      this.#lead,
      this.#chart,
      div("legend", span("caption", "Each move"), ...GRADES.map(gradeBadge)),
      this.slider,
      this.#nextMove,
      div("buttons", ...steps),
    );
    return div("analysis", this.#verdict, timeline, this.#others);
  }

  /** @param {Review} review @param {Mistake[]} mistakes In reading order. @param {Mistake[]} own @param {Study} study */
  showReview(review, mistakes, own, study) {
    const board = this.replay.last;
    this.#review = review;
    redraw(this.#chart, leadChart(review, mistakes, this.goTo));
    // The full review may choose other moves, and advice must not change while it is being read.
    if (review.refined === false) return this.#showFirstLook(review);
    const entries = mistakes.map((mistake, index) =>
      mistakeEntry(mistake, index + 1, board, study),
    );
    const hasTurningPoint = review.turning_point !== null;
    redraw(
      this.#verdict,
      html("p", { class: "summary" }, review.summary),
      hasTurningPoint && html("h2", {}, "The turning point"),
      hasTurningPoint && html("ol", { class: "mistakes" }, entries[0]),
    );
    const groups = [0, 1]
      .map((mob) => ({
        mob,
        indexes: [...mistakes.keys()].filter(
          (i) => mistakes[i].ply % 2 === mob && !(hasTurningPoint && i === 0),
        ),
      }))
      .filter(({ indexes }) => indexes.length > 0)
      .sort((one, two) => one.indexes[0] - two.indexes[0]);
    redraw(
      this.#others,
      own.length > 1 &&
        div(
          "buttons",
          button(`Try my ${own.length} mistakes again`, () => study.retry(own)),
        ),
      ...groups.flatMap(({ mob, indexes }) => [
        html(
          "h2",
          {},
          `${hasTurningPoint && mistakes[0].ply % 2 === mob ? "Other mistakes" : "Mistakes"} by ${isolated(board.players[mob].name)}`,
        ),
        html("ol", { class: "mistakes" }, ...indexes.map((index) => entries[index])),
      ]),
      mistakes.length === 0 && html("p", {}, "No move cost much."),
    );
  }

  /** @param {Review} review */
  #showFirstLook(review) {
    redraw(
      this.#verdict,
      html("p", { class: "summary" }, review.summary),
      html(
        "p",
        { class: "rough" },
        "A first look; the computer is still finding the turning point.",
      ),
    );
  }

  /** The grade of the move at `ply`, once the review has come. @param {number} ply */
  gradeAt(ply) {
    const move = this.#review?.moves.find((each) => each.ply === ply);
    return move && gradeBadge(move.grade);
  }

  /** @param {Expectation} expectation */
  #leader({ margin, isWipeOut }) {
    const { mob, name } = this.replay.last.players[margin > 0 ? 0 : 1];
    const points = Math.round(Math.abs(margin));
    const size = isWipeOut ? "a wipe-out" : points > 0 ? count(points, "point") : "a hair";
    return span("", crest(mob), " ", html("bdi", {}, name), " by ", html("b", {}, size));
  }

  /** @param {Expectation} [ofLine] For a line that is on show in place of the game. */
  showPlace(ofLine) {
    const { board, last } = this.replay;
    const played = board.ply - last.first_ply;
    this.slider.valueAsNumber = board.ply;
    this.#chart.style.setProperty("--x", String(played / Math.max(1, last.history.length)));
    if (!this.#review) return;
    const caption = span("caption", ofLine ? "Expected to win this line" : "Expected to win");
    const { margins, wipe_outs } = this.#review;
    const ofGame = { margin: margins[played], isWipeOut: wipe_outs[played] };
    redraw(this.#lead, caption, this.#leader(ofLine ?? ofGame));
    const move = last.history[played];
    redraw(
      this.#nextMove,
      move && span("caption", "Played here "),
      move && this.gradeAt(move.ply),
      " ",
      move?.story ?? last.result,
    );
  }
}
