// "Try again": a player's mistakes one after another, with each answer hidden until it is asked for.
/** @import {Child} from "../ui/dom.js" */
/** @import {Advice, Board, Mistake, Offer, Trial} from "../backend/types.js" */
import { coachCallout, details, showMeButton } from "./advice.js";
import { MAIN_CHOICE } from "../ui/bars.js";
import { button } from "../ui/dom.js";
import { whatWasPlayed } from "./mistakes.js";
import { action, narrate } from "../ui/notices.js";

/**
 * @typedef {object} Host What a Retry needs of the review's screen.
 * @property {(ply: number) => unknown} goTo
 * @property {() => number} plyOnShow
 * @property {(ply: number, move: string) => Promise<Trial>} getTrial
 * @property {(advice: Advice) => unknown} show
 * @property {() => void} redraw
 * @property {() => void} finish
 */

export class Retry {
  #index = 0;
  /** @type {Trial | "waiting" | "revealed" | undefined} */
  #state;

  /** @param {Mistake[]} mistakes @param {Host} host */
  constructor(mistakes, host) {
    this.mistakes = [...mistakes].sort((one, two) => one.ply - two.ply);
    this.host = host;
  }

  get mistake() {
    return this.mistakes[this.#index];
  }

  /** Until the next mistake's board arrives, the last one's board and buttons are still on show. */
  get #isOnBoard() {
    return this.host.plyOnShow() === this.mistake.ply;
  }

  /** The move to mark on the board. */
  get advised() {
    return this.#state === "revealed" ? this.mistake.best : undefined;
  }

  play = action(async (/** @type {Offer} */ { move }) => {
    const { mistake } = this;
    if (!this.#isOnBoard) return;
    this.#become("waiting");
    const isStillWanted = () => mistake === this.mistake && this.#state === "waiting";
    try {
      const trial = await this.host.getTrial(mistake.ply, move);
      if (!isStillWanted()) return;
      this.#become(trial);
      narrate(trial.headline);
    } finally {
      if (isStillWanted()) this.#become(undefined);
    }
  });

  /** @param {Trial | "waiting" | "revealed" | undefined} state */
  #become(state) {
    this.#state = state;
    this.host.redraw();
  }

  #reveal = () => {
    if (!this.#isOnBoard) return;
    this.#become("revealed");
    narrate(this.mistake.headline);
  };

  #next = () => {
    if (!this.#isOnBoard) return;
    this.#index++;
    this.#state = undefined;
    this.host.goTo(this.mistake.ply);
  };

  /** @param {boolean} isAnswered @returns {Child[]} */
  #navigationButtons(isAnswered) {
    const props = isAnswered ? MAIN_CHOICE : {};
    const isLast = this.#index + 1 === this.mistakes.length;
    return [
      !isAnswered && button("Answer", this.#reveal),
      !isLast && button(isAnswered ? "Next" : "Skip", this.#next, props),
      button(isLast && isAnswered ? "Done" : "Stop", this.host.finish, isLast ? props : {}),
    ];
  }

  /** @param {Board} board */
  callout(board) {
    const { mistake, mistakes } = this;
    const state = this.#state;
    const title =
      mistakes.length > 1 ? `Try again (${this.#index + 1}/${mistakes.length}).` : "Try again.";
    if (state === undefined || state === "waiting") {
      const question = `${whatWasPlayed(mistake, board)}. Find a better move.`;
      return coachCallout(
        title,
        state ? "Studying that move…" : question,
        ...this.#navigationButtons(false),
      );
    }
    const advice = state === "revealed" ? mistake : state;
    const isAnswered = state === "revealed" || state.result === "best";
    return coachCallout(
      title,
      advice.headline,
      showMeButton(() => this.host.show(advice)),
      details(board, state === "revealed" ? mistake.reason : state.verdict),
      ...this.#navigationButtons(isAnswered),
    );
  }
}
