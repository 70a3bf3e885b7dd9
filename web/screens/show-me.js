// "Show me": steps through the few boards that make the point of a piece of advice.
/** @import {Advice, Board, View} from "../backend/types.js" */
import { coachCallout } from "./advice.js";
import { MAIN_CHOICE } from "../ui/bars.js";
import { button, html } from "../ui/dom.js";
import { explain, narrate, notify } from "../ui/notices.js";

export class ShowMe {
  /** @type {Advice | undefined} */
  #advice;
  /** @type {(moves: string[]) => Promise<Board>} */
  #getBoard = () => Promise.reject();
  /** @type {{index: number, board: Board} | undefined} */
  #shown;
  #request = 0;

  /** @param {(fresh: boolean) => void} onChange It must redraw the screen. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** The scene on show, or undefined if there is none. */
  get scene() {
    return this.#shown && this.#advice?.show[this.#shown.index];
  }

  /**
   * @param {Advice} advice
   * @param {(moves: string[]) => Promise<Board>} getBoard Gives the board after a scene's moves.
   */
  start(advice, getBoard, index = 0) {
    this.stop();
    [this.#advice, this.#getBoard] = [advice, getBoard];
    return this.#goTo(index);
  }

  /** It does not redraw. */
  stop() {
    this.#request++;
    this.#advice = this.#shown = undefined;
  }

  /** Does nothing at either end. @param {number} by */
  step(by) {
    const index = (this.#shown?.index ?? 0) + by;
    if (this.#advice?.show[index]) this.#goTo(index);
  }

  /** @param {number} index */
  async #goTo(index) {
    const request = ++this.#request;
    const scene = this.#advice?.show[index];
    const board = await (scene &&
      this.#getBoard(scene.moves).catch((error) => notify(explain(error))));
    if (!scene || !board || request !== this.#request) return;
    this.#shown = { index, board };
    this.onChange(scene.moves.length > 0);
    narrate([`${scene.title}.`, scene.caption, scene.outcome].join(" "));
  }

  #close = () => {
    this.stop();
    this.onChange(false);
  };

  /** @param {boolean} fresh @returns {View | undefined} */
  view(fresh) {
    const stake = this.#advice?.stake;
    return this.#shown && { board: this.#shown.board, fresh, stake, you: null, offers: [] };
  }

  /**
   * @param {string} leaving The label of the button that closes it.
   * @param {string} [verdict] It replaces the caption, and makes leaving the main choice.
   */
  callout(leaving, verdict) {
    const { scene } = this;
    if (!scene || !this.#shown || !this.#advice) return undefined;
    const [number, total] = [this.#shown.index + 1, this.#advice.show.length];
    const isDone = number === total || verdict !== undefined;
    const outcome = scene.outcome && html("strong", { class: "outcome-line" }, ` ${scene.outcome}`);
    return coachCallout(
      `${scene.title} (${number}/${total}).`,
      html("span", {}, verdict ?? scene.caption, outcome),
      button(leaving, this.#close, isDone ? MAIN_CHOICE : {}),
      number > 1 && button("Previous", () => this.step(-1), { "data-repeats": true }),
      button("Next", () => this.step(1), {
        ...(isDone ? {} : MAIN_CHOICE),
        "data-repeats": true,
        "aria-disabled": number === total,
      }),
    );
  }
}
