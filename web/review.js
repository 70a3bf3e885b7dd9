// The replay of a finished game, with the computer's opinion of it.
/** @import {Board, Match, Mistake, Review} from "./types.js" */
import { getBoard, getMatch, getReview } from "./api.js";
import { crest } from "./art.js";
import { masthead, statusBar } from "./bars.js";
import { drawBoard } from "./board.js";
import { chanceChart } from "./chart.js";
import { persist } from "./connection.js";
import { rulesButton } from "./dialogs.js";
import { button, div, html, link, redraw, span } from "./dom.js";
import { explain, narrate, notify } from "./notices.js";
import { percent, sentence } from "./words.js";

class Replay {
  /** @type {Review | undefined} */
  #review;
  #ply = 0;
  #status = div("contents");
  #boardHolder = div("contents");
  #odds = div("odds");
  #chart = div("chart-holder", html("p", {}, "The computer is studying the game…"));
  #mistakes = html("ol", { class: "mistakes", "aria-label": "Mistakes" });

  /** @param {Match} match @param {Board} board @param {AbortSignal} signal */
  constructor(match, board, signal) {
    this.match = match;
    this.board = board;
    this.signal = signal;
    // Never redrawn, since that would cut a drag short.
    this.slider = html("input", { type: "range", max: board.plies, "aria-label": "Move" });
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    this.#ply = board.ply;
    this.#draw(false);
  }

  /** @param {number} ply */
  async goTo(ply) {
    const { game, plies } = this.board;
    const wanted = (this.#ply = Math.max(0, Math.min(ply, plies)));
    try {
      const board = await persist(() => getBoard(this.match.id, game, wanted), this.signal);
      if (wanted !== this.#ply) return;
      const stepped = board.ply === this.board.ply + 1;
      this.board = board;
      this.#draw(stepped);
      narrate(board.history.at(-1)?.story ?? "The deal.");
    } catch (error) {
      if (!this.signal.aborted) notify(explain(error));
    }
  }

  /** @param {number} plies */
  step(plies) {
    return this.goTo(this.#ply + plies);
  }

  /** @param {Review} review */
  showOpinion(review) {
    this.#review = review;
    const items = review.mistakes.map((mistake) => this.#mistake(mistake));
    redraw(
      this.#chart,
      chanceChart(review, (ply) => this.goTo(ply)),
    );
    redraw(this.#mistakes, ...(items.length > 0 ? items : [html("li", {}, "No real mistakes.")]));
    this.#draw(false);
  }

  /** @param {Mistake} mistake */
  #mistake({ ply, week, player, move_label, best_label, chance_before, chance_after, reason }) {
    const { name } = this.match.players[player];
    const entry = html(
      "button",
      { type: "button", onclick: () => this.goTo(ply) },
      html("b", {}, `Week ${week}: ${name} chose to ${move_label}`),
      span("swing", ` ${percent(chance_before)} → ${percent(chance_after)} `),
      span("why", `Better: ${best_label}. ${sentence(reason)}`),
    );
    return html("li", {}, entry);
  }

  /** @param {boolean} fresh */
  #draw(fresh) {
    const { board } = this;
    const advised = this.#review?.mistakes.find(({ ply }) => ply === board.ply)?.best;
    const view = { board, fresh, advised, you: null, offers: [] };
    redraw(this.#status, statusBar(view, board.result ?? `Move ${board.ply} of ${board.plies}`));
    redraw(this.#boardHolder, drawBoard(view));
    this.slider.valueAsNumber = board.ply;
    this.#chart.style.setProperty("--x", String(board.ply / Math.max(1, board.plies)));
    const chance = this.#review?.chances[board.ply];
    if (chance === undefined) return;
    const odds = board.players.map(({ mob, name }, index) =>
      span("", crest(mob), ` ${name} `, html("b", {}, percent(index ? 1 - chance : chance))),
    );
    redraw(this.#odds, span("caption", "Winning chance"), ...odds);
  }

  #steppers() {
    const { plies } = this.board;
    const steps = Object.entries({ Start: -plies, Back: -1, Forward: 1, End: plies });
    return steps.map(([label, by]) => button(label, () => this.step(by), { "data-repeats": true }));
  }

  element() {
    const { match, board } = this;
    const back = link("Back to the match", `#/match/${match.id}`);
    const analysis = html(
      "section",
      { class: "analysis panel", "aria-label": "Review" },
      div("timeline", this.#odds, this.#chart, this.slider, div("buttons", ...this.#steppers())),
      this.#mistakes,
    );
    const head = masthead(
      match,
      board.game,
      gamePicker(match, board.game),
      rulesButton(match.id),
      back,
    );
    return div("table", head, this.#status, analysis, this.#boardHolder);
  }
}

/** @param {Match} match @param {number} current */
function gamePicker({ id, games }, current) {
  const options = games
    .filter(({ winner }) => winner !== null)
    .map(
      (_, index) => new Option(`Game ${index + 1}`, `${index + 1}`, false, index + 1 === current),
    );
  const onchange = () => (location.hash = `#/review/${id}/${picker.value}`);
  /** @type {HTMLSelectElement} */
  const picker = html("select", { "aria-label": "Game", onchange }, ...options);
  return options.length > 1 && picker;
}

/** @param {Replay} replay @param {KeyboardEvent} event */
function stepByArrow(replay, event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (by && !taken && !event.altKey && !event.metaKey) replay.step(by);
}

/** @param {HTMLElement} screen @param {number} id @param {number} game @param {AbortSignal} signal */
export async function showReview(screen, id, game, signal) {
  const match = await persist(() => getMatch(id), signal);
  const plies = match.games[game - 1]?.moves.length ?? 0;
  const replay = new Replay(match, await persist(() => getBoard(id, game, plies), signal), signal);
  document.title = "Review · Underboss";
  redraw(screen, replay.element());
  addEventListener("keydown", (event) => stepByArrow(replay, event), { signal });
  replay.showOpinion(await persist(() => getReview(id, game), signal));
}
