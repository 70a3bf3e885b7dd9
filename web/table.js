// One visitor's place at a match: what they see, and what they can do.
/** @import {Seats} from "./storage.js" */
/** @import {Board, Match, Offer, View} from "./types.js" */
import * as api from "./api.js";
import { callout, masthead, statusBar } from "./bars.js";
import { drawBoard } from "./board.js";
import { LESSONS, lessonCallout } from "./coach.js";
import { confirmed, rulesButton, showHistory, showLinks } from "./dialogs.js";
import { button, html, link, redraw } from "./dom.js";
import { termsInWords } from "./moves.js";
import { action, narrate } from "./notices.js";
import { saveSeats, takeSeats } from "./storage.js";
import { hideTip } from "./tip.js";
import { capital, matchResult, playerOf, sentence, standing } from "./words.js";

const CONFLICT = 409;
const MAIN_CHOICE = { class: "button primary", "data-home": true };

export class Table {
  /** @type {{move: string, label: string, reason: string} | null} */
  #hint = null;

  /**
   * @param {HTMLElement} screen
   * @param {Seats} seats
   * @param {Match} match
   * @param {Board} board
   * @param {() => void} nextGame
   */
  constructor(screen, seats, match, board, nextGame) {
    this.screen = screen;
    this.seats = seats;
    this.match = match;
    this.board = board;
    this.nextGame = nextGame;
    this.#draw();
    this.#narrate();
  }

  /** @param {Match} match @param {Board} board */
  show(match, board) {
    const rematchBegan = this.match.rematch === null && match.rematch !== null;
    const changed = board !== this.board;
    const moved = board.ply !== this.board.ply;
    this.match = match;
    this.board = board;
    if (changed) this.#hint = null;
    this.#draw(moved);
    if (changed) this.#narrate();
    if (rematchBegan && match.rematch) this.#enterRematch(match.rematch);
  }

  /** With two people at one screen, whoever is to move. */
  get #you() {
    const seated = this.board.players.filter(({ seat }) => this.seats.tokens[seat]);
    return seated.find(({ mob }) => mob === this.board.to_move) ?? seated.at(0);
  }

  get #token() {
    return (this.#you && this.seats.tokens[this.#you.seat]) ?? "";
  }

  get #yourTurn() {
    return this.#you?.mob === this.board.to_move && this.board.ply === this.board.plies;
  }

  get #lesson() {
    return LESSONS.at(this.seats.lesson ?? LESSONS.length);
  }

  get #headline() {
    const mover = playerOf(this.board, this.board.to_move);
    if (!mover) return "Game over";
    if (this.#yourTurn && !this.seats.tokens.every(Boolean)) return "Your move";
    return mover.level ? `${mover.name} is thinking…` : `${mover.name} to move`;
  }

  #narrate() {
    const { history, result } = this.board;
    narrate(`${history.at(-1)?.story ?? ""} ${result ?? sentence(this.#headline)}`);
  }

  #draw(fresh = false) {
    const { board, match } = this;
    /** @type {View} */
    const view = {
      board,
      fresh,
      you: (board.to_move && this.#you) || null,
      offers: this.#yourTurn ? board.moves : [],
      advised: this.#hint?.move,
      play: this.#play,
    };
    const table = html(
      "div",
      { class: "table", "data-lesson": view.you && this.#lesson?.area },
      masthead(match, board.game, ...this.#controls(view)),
      statusBar(view, this.#headline),
      this.#callout(),
      drawBoard(view),
    );
    document.title = `${this.#headline} · Underboss`;
    redraw(this.screen, table);
    hideTip();
  }

  /** @param {View} view */
  #controls({ you }) {
    const { id, players } = this.match;
    const againstComputer = players.some(({ level }) => level);
    return [
      you && againstComputer && button("Hint", this.#askHint, { "aria-disabled": !this.#yourTurn }),
      rulesButton(id),
      button("Moves", () => showHistory(this.board)),
      button("Share", () => showLinks(id, this.seats.invite)),
      you && button("Resign", this.#resign),
    ];
  }

  #callout() {
    const { board, match, seats } = this;
    if (board.result) return this.#ending(board.result);
    if (this.#hint) return callout("Hint:", this.#hintInWords(this.#hint));
    if (this.#lesson) return lessonCallout(seats.lesson ?? 0, (index) => this.#turnLesson(index));
    const awaitingFriend = seats.invite && board.game === 1 && board.ply < board.players.length;
    if (!awaitingFriend) return null;
    const invite = button("Get the link", () => showLinks(match.id, seats.invite), MAIN_CHOICE);
    return callout("Invite your friend.", "Send them the link to their seat.", invite);
  }

  /** @param {string} result */
  #ending(result) {
    const { board, match } = this;
    const review = link("Review the game", `#/review/${match.id}/${board.game}`);
    if (board.game < match.game) {
      const next = button("Next game", this.nextGame, MAIN_CHOICE);
      return callout(result, `${standing(match)}.`, review, next);
    }
    const label = match.rematch ? "Go to the rematch" : "Rematch";
    const again = (this.#you || match.rematch) && button(label, this.#rematch, MAIN_CHOICE);
    const summary = match.best_of > 1 && `${matchResult(match)}: ${standing(match)}.`;
    return callout(result, summary, link("New game", "#/"), review, again);
  }

  /** @param {{label: string, reason: string}} hint */
  #hintInWords({ label, reason }) {
    return `${capital(label)}. ${sentence(reason)}`;
  }

  /** @param {number} index */
  #turnLesson(index) {
    this.seats = { ...this.seats, lesson: index };
    saveSeats(this.match.id, this.seats);
    this.#draw();
    if (!this.#lesson) return;
    this.#reveal(`.${this.#lesson.area}`);
    narrate(`${this.#lesson.title} ${this.#lesson.text}`);
  }

  /** A phone shows only part of the board. @param {string} selector */
  #reveal(selector) {
    this.screen.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} id */
  #enterRematch(id) {
    if (this.#you) takeSeats(id, { tokens: this.seats.tokens, invite: this.seats.invite });
    location.hash = `#/${this.#you ? "match" : "watch"}/${id}`;
  }

  #play = action(async (/** @type {Offer} */ offer) => {
    // Read before asking, so that an answer given late cannot land on a later board.
    const [{ game, ply }, token] = [this.board, this.#token];
    const question = "This attack will lose";
    if (offer.losing && !(await confirmed(question, termsInWords(offer), "Attack anyway"))) return;
    try {
      await api.playMove(this.match.id, token, { game, ply, move: offer.move });
    } catch (error) {
      if (api.hasStatus(error, CONFLICT)) return; // The newer board is on its way.
      throw error;
    }
    if (this.#lesson) this.#turnLesson((this.seats.lesson ?? 0) + 1);
  });

  #askHint = action(async () => {
    if (!this.#yourTurn) return;
    const { board } = this;
    const hint = await api.getHint(this.match.id, this.#token, {
      game: board.game,
      ply: board.ply,
    });
    if (board !== this.board) return;
    this.#hint = hint;
    this.#draw();
    this.#reveal(".advised");
    narrate(this.#hintInWords(hint));
  });

  #resign = action(async () => {
    const [{ game }, token] = [this.board, this.#token];
    const consequence = `${this.#you?.name} will lose this game.`;
    if (await confirmed("Resign?", consequence, "Resign")) {
      await api.resign(this.match.id, token, game);
    }
  });

  #rematch = action(async () => {
    this.#enterRematch(this.match.rematch ?? (await api.rematch(this.match.id, this.#token)).id);
  });
}
