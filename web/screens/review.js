// The screen that replays a finished game, with the computer's opinion of it.
/** @import {Branch, Place} from "./stepper.js" */
/** @import {Board, Match, Mistake, Offer, Review, Trial, View} from "../backend/types.js" */
import { addressOf, showAddress } from "../backend/address.js";
import { api } from "../backend/api.js";
import { crest } from "../ui/art.js";
import { callout, masthead, matchCaption, statusBar } from "../ui/bars.js";
import { drawBoard } from "../board/board.js";
import { withBotLog } from "./bot-log.js";
import { chanceChart } from "./chart.js";
import { withRetries } from "../backend/connection.js";
import { showHistory } from "../ui/dialogs.js";
import { button, div, html, link, redraw, span } from "../ui/dom.js";
import { followNews } from "./match-news.js";
import { mistakeEntries, readersFirst } from "./mistakes.js";
import { showMotion } from "../board/motion.js";
import { action, narrate, whileWorking } from "../ui/notices.js";
import { pairingControls } from "./pairing.js";
import { loadRecord } from "./record.js";
import { Stepper, stepByArrow } from "./stepper.js";
import { shareReplay } from "./share.js";
import { loadSeats } from "../backend/storage.js";
import { percent, playerOf } from "../ui/words.js";

const TRIAL_TITLES = {
  best: "Found it.",
  better: "Better.",
  same: "Much the same.",
  worse: "Worse.",
};

class ReviewScreen {
  news = div("match-news");
  /** @type {Review | undefined} */
  #review;
  /** @type {{ply: number, waiting?: boolean, trial?: Trial} | undefined} A move being played again. */
  #retry;
  #status = div("contents");
  #boardHolder = div("contents");
  #odds = div("odds");
  #chart = div("chart-holder");
  #summary = html("p", { class: "won-by" });
  #mistakes = html("ol", { class: "mistakes", "aria-label": "Mistakes" });

  /** @param {Match} match @param {Board} board @param {AbortSignal} signal */
  constructor(match, board, signal) {
    this.match = match;
    this.replay = new Stepper(match.id, board, (stepped) => this.#draw(stepped), signal);
    // The slider is never redrawn, since that would interrupt a drag.
    this.slider = html("input", {
      type: "range",
      min: board.first_ply,
      max: board.plies,
      "aria-label": "Move",
    });
    this.slider.addEventListener("input", () => this.replay.goTo(this.slider.valueAsNumber));
    this.#draw(false);
  }

  /** @param {Review} review */
  showOpinion(review) {
    const { match, replay } = this;
    const mistakes = readersFirst(review, match, loadSeats(match.id)?.tokens ?? []);
    const study = { visit: this.#visit, follow: this.#follow, retry: this.#playAgain };
    this.#review = review;
    redraw(
      this.#chart,
      chanceChart(review, mistakes, (ply) => replay.goTo(ply)),
    );
    const rough =
      review.refined === false && html("i", {}, "A first look; the computer is still studying. ");
    redraw(this.#summary, rough, review.won_by && html("b", {}, "What won it: "), review.won_by);
    redraw(this.#mistakes, ...mistakeEntries(mistakes, match, study));
    this.#draw(false);
  }

  #visit = (/** @type {{ply: number}} */ { ply }) => {
    this.#retry = undefined;
    return this.#bringTo(ply);
  };

  /** On a phone the list of mistakes is below the board. @param {number} ply @param {Branch} [branch] */
  #bringTo(ply, branch) {
    scrollTo(0, 0);
    return this.replay.goTo(ply, branch);
  }

  #follow = (/** @type {Mistake} */ mistake, /** @type {boolean} */ better) =>
    better
      ? this.#followLine(mistake.ply, mistake.best_label, mistake.line)
      : this.#followLine(mistake.ply, mistake.move_label, mistake.played_line);

  /** @param {number} ply @param {string | undefined} label @param {string[]} moves */
  #followLine(ply, label, moves) {
    this.#retry = undefined;
    return this.#bringTo(ply, { title: `The likely line after '${label}'.`, ply, moves });
  }

  #playAgain = (/** @type {Mistake} */ { ply }) => {
    this.#retry = { ply };
    return this.#bringTo(ply);
  };

  #try = action(async (/** @type {Offer} */ { move }) => {
    const { game, ply } = this.replay.board;
    const retry = { ply, waiting: true };
    this.#retry = retry;
    this.#draw(false);
    const trial = await api
      .getTrial(this.match.id, game, ply, move)
      .finally(() => (retry.waiting = false));
    if (retry !== this.#retry) return;
    this.#retry = { ply, trial };
    this.#draw(false);
    narrate(trial.verdict);
  });

  /** @param {number} ply */
  #backButton(ply) {
    return button("Back to the game", () => this.#visit({ ply }));
  }

  /** A report links here for each of a bot's habits, though the move may not be among the mistakes. */
  get #habit() {
    return api.report?.habitAt(this.match.id, this.replay.board.ply);
  }

  #callout() {
    const { board, branch, nextMove } = this.replay;
    /** @param {string | undefined} move */
    const labelOf = (move) => board.moves.find((offer) => offer.move === move)?.label;
    if (branch) {
      const mover = playerOf(board, board.to_move)?.name;
      const text = nextMove ? `Next for ${mover}: ${labelOf(nextMove)}.` : "It ends here.";
      const next = button("Next move", () => this.replay.step(1), {
        class: "button primary",
        "data-repeats": true,
        "aria-disabled": !nextMove,
      });
      return callout(branch.title, text, this.#backButton(branch.ply), next);
    }
    if (!this.#retry) return this.#habit && callout("A costly habit.", this.#habit.text);
    const { ply, trial, waiting } = this.#retry;
    if (!trial)
      return callout(
        "Try again.",
        waiting ? "Studying that move…" : "Make another move on the board.",
        this.#backButton(ply),
      );
    const line = button("Show its line", () =>
      this.#followLine(ply, labelOf(trial.line[0]), trial.line),
    );
    return callout(TRIAL_TITLES[trial.result], trial.verdict, this.#backButton(ply), line);
  }

  /** @param {boolean} fresh @returns {View} */
  #view(fresh) {
    const { board, branch, nextMove } = this.replay;
    const you = playerOf(board, board.to_move);
    if (this.#retry && you) return { board, fresh, you, offers: board.moves, play: this.#try };
    const advised = branch
      ? nextMove
      : (this.#habit?.better ?? this.#review?.mistakes.find(({ ply }) => ply === board.ply)?.best);
    return { board, fresh, advised, you: null, offers: [] };
  }

  /** @param {boolean} fresh */
  #draw(fresh) {
    const { board, branch, last } = this.replay;
    if (this.#retry?.ply !== board.ply) this.#retry = undefined;
    const view = this.#view(fresh);
    const headline =
      board.result ?? (branch ? "A likely line" : `Move ${board.ply} of ${last.ply}`);
    redraw(this.#status, statusBar(view, headline));
    const drawn = branch
      ? drawBoard(view)
      : withBotLog(drawBoard(view), this.match.id, board, last);
    redraw(this.#boardHolder, this.#callout(), drawn);
    this.slider.valueAsNumber = branch?.ply ?? board.ply;
    if (fresh) showMotion(this.#boardHolder, board);
    showAddress(addressOf("review", this.match.id, [board.game, this.slider.valueAsNumber]));
    const count = this.slider.valueAsNumber - last.first_ply;
    this.#chart.style.setProperty("--x", String(count / Math.max(1, last.history.length)));
    if (this.#review) redraw(this.#odds, ...odds(this.#review, board, count));
  }

  #steppers() {
    const { plies } = this.replay.last;
    const steps = Object.entries({ Start: -plies, Back: -1, Forward: 1, End: Infinity });
    return steps.map(([label, by]) =>
      button(label, () => this.replay.step(by), { "data-repeats": true }),
    );
  }

  element() {
    const { match, replay } = this;
    const { game } = replay.last;
    const analysis = html(
      "section",
      { class: "analysis panel", "aria-label": "Review" },
      div(
        "timeline",
        this.#odds,
        this.#chart,
        this.slider,
        div("buttons", ...this.#steppers()),
        this.#summary,
      ),
      this.#mistakes,
    );
    const head = masthead(
      matchCaption(match, game),
      gamePicker(match, game),
      link("Replay", addressOf("replay", match.id, [game])),
      button("Moves", () => showHistory(replay.board)),
      !api.report &&
        button(
          "Share",
          action(() => shareReplay(match.id, game, this.slider.valueAsNumber)),
        ),
      !api.report && link("Back to the match", addressOf("match", match.id)),
    );
    return div("table", head, this.news, this.#status, analysis, this.#boardHolder);
  }
}

/** @param {Review} review @param {Board} board @param {number} count */
function odds({ chances, levels }, { players }, count) {
  const shares = [chances[count], 1 - chances[count]];
  const sides = players.map(({ mob, name }, index) =>
    span("", crest(mob), " ", html("bdi", {}, name), " ", html("b", {}, percent(shares[index]))),
  );
  return [span("caption", `Winning chance, at levels ${levels.join(" and ")}`), ...sides];
}

/** @param {Match} match @param {number} current */
function gamePicker({ id, games }, current) {
  const options = games
    .filter(({ winner }) => winner !== null)
    .map(
      (_, index) => new Option(`Game ${index + 1}`, `${index + 1}`, false, index + 1 === current),
    );
  const onchange = () => (location.hash = addressOf("review", id, [picker.value]));
  /** @type {HTMLSelectElement} */
  const picker = html("select", { "aria-label": "Game", onchange }, ...options);
  return options.length > 1 && picker;
}

/** For a match against the computer: the level that the visitor's earlier record suggested.
 * @param {Match} match */
async function evenLevel({ id, players }) {
  if (!loadSeats(id) || !players.some(({ level }) => level)) return undefined;
  const { rated_games, next_level } = await loadRecord(id);
  return rated_games > 0 ? next_level : undefined;
}

/** Fetches a quick review first, and then the full one.
 * @param {ReviewScreen} review @param {number} game @param {AbortSignal} signal */
async function fetchReviews(review, game, signal) {
  const { match } = review;
  const level = await withRetries(() => evenLevel(match), signal);
  const first = await whileWorking(
    "Studying the game…",
    withRetries(() => api.getReview(match.id, game, { level, quick: true }, signal), signal),
  );
  review.showOpinion(first);
  if (!first.refined)
    review.showOpinion(
      await withRetries(() => api.getReview(match.id, game, { level }, signal), signal),
    );
}

/** @param {HTMLElement} screen @param {Place} place @param {AbortSignal} signal */
export async function showReview(screen, { id, game, ply }, signal) {
  const match = await withRetries(() => api.getMatch(id), signal);
  const review = new ReviewScreen(
    match,
    await withRetries(() => api.getBoard(id, game), signal),
    signal,
  );
  if (ply !== undefined) await review.replay.goTo(ply);
  document.title = "Review · Underboss";
  redraw(screen, pairingControls("review", id), review.element());
  addEventListener("keydown", (event) => stepByArrow(review.replay, event), { signal });
  await Promise.all([fetchReviews(review, game, signal), followNews(review.news, id, signal)]);
}
