// The guided first game: one lesson for each move. The library writes the lessons from the board.
/** @import {Board, Lesson} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { coachCallout } from "./advice.js";
import { button } from "../ui/dom.js";
import { narrate } from "../ui/notices.js";
import { updateSeats } from "../backend/storage.js";
import { inPlayersNames } from "../ui/words.js";

export class Guide {
  /** @type {Lesson[]} */
  #lessons = [];
  /** @type {Board | undefined} The board that the lessons are about. */
  #board;

  /** @param {number} id @param {number | undefined} index @param {() => void} onChange */
  constructor(id, index, onChange) {
    this.id = id;
    this.index = index;
    this.onChange = onChange;
  }

  /** @param {Board} board */
  lessonFor(board) {
    return this.index !== undefined && board.position === this.#board?.position
      ? this.#lessons.at(this.index)
      : undefined;
  }

  /** Fetches the lessons for a board on which it is the learner's move. @param {Board} board */
  async prepare({ game, ply }) {
    if (this.index === undefined) return;
    const board = await api.getBoard(this.id, game, { ply, lessons: true }).catch(() => undefined);
    this.#board = board;
    this.#lessons =
      board?.lessons?.map((lesson) => ({ ...lesson, text: inPlayersNames(board, lesson.text) })) ??
      this.#lessons;
    this.#show();
  }

  /** @param {number | undefined} index */
  turnTo(index) {
    this.index = index !== undefined && index < this.#lessons.length ? index : undefined;
    updateSeats(this.id, { lesson: this.index });
  }

  #show() {
    const lesson = this.#board && this.lessonFor(this.#board);
    if (lesson) narrate(`${lesson.title} ${lesson.text}`);
    this.onChange();
  }

  /** @param {Lesson} lesson */
  callout({ title, text }) {
    const number = (this.index ?? 0) + 1;
    const last = number === this.#lessons.length;
    /** @param {number} [index] */
    const turn = (index) => (this.turnTo(index), this.#show());
    return coachCallout(
      `${number}/${this.#lessons.length} ${title}`,
      text,
      !last && button("Skip the guide", () => turn()),
      button(last ? "Got it" : "Next", () => turn(number)),
    );
  }
}
