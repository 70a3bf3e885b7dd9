// The screen that replays a finished game, with the computer's opinion of it.
/** @import {Place} from "./stepper.js" */
/** @import {Advice, Board, Match, Mistake, Review, View} from "../backend/types.js" */
import { addressOf, showAddress } from "../backend/address.js";
import { coachCallout, keepMarkInView } from "./advice.js";
import { Analysis } from "./analysis.js";
import { api } from "../backend/api.js";
import { masthead, matchCaption, matchScore, statusBar } from "../ui/bars.js";
import { drawBoard } from "../board/board.js";
import { withBotLog } from "./bot-log.js";
import { withRetries } from "../backend/connection.js";
import { showHistory } from "../ui/dialogs.js";
import { button, div, html, link, redraw } from "../ui/dom.js";
import { followNews } from "./match-news.js";
import { inReadingOrder } from "./mistakes.js";
import { showMotion } from "../board/motion.js";
import { action, notify, whileWorking } from "../ui/notices.js";
import { pairingControls } from "./pairing.js";
import { loadRecord } from "./record.js";
import { Retry } from "./retry.js";
import { Stepper, stepByArrow } from "./stepper.js";
import { shareReplay } from "./share.js";
import { ShowMe } from "./show-me.js";
import { loadSeats } from "../backend/storage.js";
import { playerOf } from "../ui/words.js";

class ReviewScreen {
  news = div("match-news");
  /** @type {Mistake[]} */
  #mistakes = [];
  /** @type {Mistake[]} Those of the visitor's seats. */
  #own = [];
  /** @type {Retry | undefined} */
  #retry;
  #showMe = new ShowMe((fresh) => {
    this.#draw(fresh);
    if (!this.#showMe.scene && !this.#retry) this.#returnToList();
  });
  #stage = div("stage");
  #body = div("review");

  /** @param {Match} match @param {Board} board @param {AbortSignal} signal */
  constructor(match, board, signal) {
    this.match = match;
    this.news.classList.toggle("untimed", !match.clock);
    this.replay = new Stepper(match.id, board, (stepped) => this.#draw(stepped), signal);
    this.analysis = new Analysis(this.replay, this.#goTo);
    this.#draw(false);
  }

  /** @param {Review} review */
  showOpinion(review) {
    const tokens = loadSeats(this.match.id)?.tokens ?? [];
    this.#mistakes = review.refined === false ? [] : inReadingOrder(review, this.match, tokens);
    this.#own = this.#mistakes.filter(({ player }) => tokens[player]);
    const study = { visit: this.#visit, show: this.#showMistake, retry: this.#tryAgain };
    this.analysis.showReview(review, this.#mistakes, this.#own, study);
    this.#draw(false);
  }

  tryOwnMistakes() {
    if (this.#own.length > 0) return this.#tryAgain(this.#own);
    return notify("None of your moves cost much, so there is nothing to try again.");
  }

  /** The arrow keys step through whatever is on show. @param {number} by */
  step(by) {
    if (this.#showMe.scene) this.#showMe.step(by);
    else if (!this.#retry) this.#goTo(this.replay.ply + by);
  }

  #goTo = (/** @type {number} */ ply) => {
    this.#retry = undefined;
    this.#showMe.stop();
    return this.replay.goTo(ply);
  };

  /** On a phone most of the mistakes are listed below the board. */
  #visit = async (/** @type {Mistake} */ { ply }) => {
    await this.#goTo(ply);
    this.#stage.scrollIntoView({ block: "nearest" });
  };

  #returnToList() {
    const entry = this.#body.querySelector(`[data-key="mistake ${this.replay.board.ply}"]`);
    entry?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Advice} advice @param {number} ply */
  #show(advice, ply) {
    const { game } = this.replay.last;
    return this.#showMe.start(advice, (then) => api.getBoard(this.match.id, game, { ply, then }));
  }

  #showMistake = async (/** @type {Mistake} */ mistake) => {
    await this.#goTo(mistake.ply);
    if (this.replay.board.ply === mistake.ply && !this.#retry)
      await this.#show(mistake, mistake.ply);
  };

  #tryAgain = (/** @type {Mistake[]} */ mistakes) => {
    const retry = new Retry(mistakes, {
      goTo: (ply) => this.replay.goTo(ply),
      plyOnShow: () => this.replay.board.ply,
      getTrial: (ply, move) => api.getTrial(this.match.id, this.replay.last.game, ply, move),
      show: (advice) => this.#show(advice, this.replay.board.ply),
      redraw: () => this.#draw(false),
      finish: () => this.#goTo(this.replay.ply),
    });
    this.#showMe.stop();
    this.#retry = retry;
    // The panels give the answers away, so they go before the board arrives.
    this.#body.classList.add("retrying");
    return this.replay.goTo(retry.mistake.ply);
  };

  /** A report links here for each of a bot's habits, though the move may not be among the mistakes. */
  get #habit() {
    return api.report?.habitAt(this.match.id, this.replay.board.ply);
  }

  #callout() {
    return (
      this.#showMe.callout(this.#retry ? "Back" : "Close") ??
      this.#retry?.callout(this.replay.board) ??
      (this.#habit && coachCallout("A costly habit.", this.#habit.text))
    );
  }

  /** @param {boolean} fresh @returns {View} */
  #gameView(fresh) {
    const { board } = this.replay;
    const you = playerOf(board, board.to_move);
    if (this.#retry && you) {
      const { play, advised } = this.#retry;
      return { board, fresh, you, offers: board.moves, play, advised };
    }
    const advised =
      this.#habit?.better ?? this.#mistakes.find(({ ply }) => ply === board.ply)?.best;
    return { board, fresh, advised, you: null, offers: [] };
  }

  /** @param {boolean} fresh */
  #draw(fresh) {
    const { board, last } = this.replay;
    const { scene } = this.#showMe;
    const view = this.#showMe.view(fresh) ?? this.#gameView(fresh);
    const headline = scene
      ? "What could follow"
      : (board.result ?? `Move ${board.ply} of ${last.ply}`);
    const drawn = scene ? drawBoard(view) : withBotLog(drawBoard(view), this.match.id, board, last);
    this.#body.classList.toggle("retrying", Boolean(this.#retry));
    this.#body.classList.toggle("showing", Boolean(scene));
    redraw(this.#stage, statusBar(view, headline), this.#callout(), drawn);
    const sign = board.to_move === "a" ? 1 : -1;
    this.analysis.showPlace(
      scene && scene.lead !== null
        ? { margin: sign * scene.lead, isWipeOut: scene.wipe_out }
        : undefined,
    );
    keepMarkInView();
    if (fresh) showMotion(this.#stage, view.board);
    showAddress(addressOf("review", this.match.id, [board.game, board.ply]));
  }

  element() {
    const { match, replay, analysis } = this;
    const { game } = replay.last;
    const head = masthead(
      matchCaption(match, game),
      gamePicker(match, game),
      link("Replay", addressOf("replay", match.id, [game])),
      button("Moves", () =>
        showHistory({ ...replay.last, position: replay.board.position }, (ply) =>
          analysis.gradeAt(ply),
        ),
      ),
      !api.report &&
        button(
          "Share",
          action(() => shareReplay(match.id, game, replay.board.ply)),
        ),
      !api.report && link("Back to the match", addressOf("match", match.id)),
    );
    this.#body.append(analysis.element(), this.#stage);
    return div("table", head, matchScore(match, matchCaption(match, game)), this.news, this.#body);
  }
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

/** Looks up the reader's level once, and gives a function that fetches a quick or a full review.
 * @param {Match} match @param {number} game @param {AbortSignal} signal */
function reviewFetcher(match, game, signal) {
  const found = withRetries(() => evenLevel(match), signal);
  return async (/** @type {boolean} */ quick) => {
    const level = await found;
    return withRetries(() => api.getReview(match.id, game, { level, quick }, signal), signal);
  };
}

/** Shows a quick review first, and then the full one. Unless the address names a move, or the reader
 * has moved on, the board goes to the turning point.
 * @param {ReviewScreen} screen @param {Place} place @param {AbortSignal} signal */
async function openReview(screen, { game, ply }, signal) {
  const { match, replay } = screen;
  const fetchReview = reviewFetcher(match, game, signal);
  const first = await whileWorking("Studying the game…", fetchReview(true));
  screen.showOpinion(first);
  const review = first.refined ? first : await fetchReview(false);
  if (review !== first) screen.showOpinion(review);
  const hasMoved = ply !== undefined || replay.ply !== replay.last.ply;
  if (!hasMoved && review.turning_point !== null) await replay.goTo(review.turning_point);
}

/** @param {ReviewScreen} screen @param {Place} place @param {AbortSignal} signal */
async function openRetry(screen, { game }, signal) {
  const fetchReview = reviewFetcher(screen.match, game, signal);
  screen.showOpinion(await whileWorking("Finding your mistakes…", fetchReview(false)));
  await screen.tryOwnMistakes();
}

/**
 * @param {HTMLElement} screen @param {Place} place @param {AbortSignal} signal
 * @param {boolean} triesFirst Whether the reader tries their mistakes again before seeing the review.
 */
export async function showReview(screen, place, signal, triesFirst = false) {
  const { id, game, ply } = place;
  const match = await withRetries(() => api.getMatch(id), signal);
  const review = new ReviewScreen(
    match,
    await withRetries(() => api.getBoard(id, game), signal),
    signal,
  );
  if (ply !== undefined) await review.replay.goTo(ply);
  document.title = "Review · Underboss";
  redraw(screen, pairingControls("review", id), review.element());
  addEventListener("keydown", (event) => stepByArrow(review, event), { signal });
  const open = triesFirst ? openRetry : openReview;
  await Promise.all([open(review, place, signal), followNews(review.news, id, signal)]);
}
