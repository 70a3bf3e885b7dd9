// One visitor's place at a match: what they see, and what they can do.
/** @import {Seats} from "./storage.js" */
/** @import {Board, Hint, Ladder, Match, Offer, View} from "./types.js" */
import * as api from "./api.js";
import { callout, dangerBand, masthead, matchCaption, statusBar } from "./bars.js";
import { drawBoard } from "./board.js";
import { confirmed, isMeant, rulesButton, showHistory, showLinks } from "./dialogs.js";
import { button, html, link, redraw } from "./dom.js";
import { lessonCallout } from "./guide.js";
import { startMatch } from "./new-match.js";
import { action, narrate } from "./notices.js";
import { loadRecord } from "./record.js";
import { saveSeats, takeSeats } from "./storage.js";
import { hideTip } from "./tip.js";
import { capital, matchResult, playerOf, sentence, standing } from "./words.js";

const CONFLICT = 409;
const MAIN_CHOICE = { class: "button primary", "data-home": true };

/** After a conflict, the newer board is on its way. @param {Promise<unknown>} request */
function unlessStale(request) {
  return request.catch((error) => api.hasStatus(error, CONFLICT) || Promise.reject(error));
}

export class Table {
  /** @type {Hint | null} */
  #hint = null;
  /** @type {Ladder | undefined} */
  #record;
  /** @type {HTMLElement | undefined} */
  #element;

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
    const { lesson } = this.seats;
    return this.#yourTurn && lesson !== undefined ? this.board.lessons?.at(lesson) : undefined;
  }

  get #computer() {
    return this.match.players.find(({ level }) => level);
  }

  get #canUndo() {
    return this.board.history.some(({ mob }) => mob === this.#you?.mob);
  }

  get #turn() {
    const { game, ply } = this.board;
    return { game, ply, revision: this.match.revision };
  }

  get #headline() {
    const mover = playerOf(this.board, this.board.to_move);
    if (!mover) return "Game over";
    if (this.#yourTurn && !this.seats.tokens.every(Boolean)) return "Your move";
    return mover.level ? `${mover.name} is thinking…` : `${mover.name} to move`;
  }

  #narrate() {
    const { history, result, danger } = this.board;
    const news = [
      history.at(-1)?.story,
      this.#yourTurn && danger,
      result ?? sentence(this.#headline),
    ];
    narrate(news.filter(Boolean).join(" "));
  }

  #draw(fresh = false) {
    const { board, match } = this;
    /** @type {View} */
    const view = {
      board,
      fresh,
      you: (board.to_move && this.#you) || null,
      offers: this.#yourTurn ? board.moves : [],
      advised: this.#hint?.move ?? this.#lesson?.move ?? undefined,
      play: this.#play,
    };
    const table = html(
      "div",
      { class: "table", "data-lesson": view.you && this.#lesson?.area },
      masthead(matchCaption(match, board.game), ...this.#controls(view)),
      statusBar(view, this.#headline),
      dangerBand(view),
      this.#callout(),
      drawBoard(view),
    );
    document.title = `${this.#headline} · Underboss`;
    this.#element = table;
    redraw(this.screen, table);
    hideTip();
    if (match.finished && this.#computer && this.#you && !match.from) this.#loadRecord();
  }

  /** @param {View} view */
  #controls({ you }) {
    const { id } = this.match;
    const helped = you && this.#computer;
    return [
      helped && button("Hint", this.#askHint, { "aria-disabled": !this.#yourTurn }),
      helped && button("Undo", this.#undo, { "aria-disabled": !this.#canUndo }),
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
    if (this.#lesson && board.lessons) {
      return lessonCallout(board.lessons, seats.lesson ?? 0, (index) => this.#turnLesson(index));
    }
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
    const [record, next] = this.#nextOpponent();
    return callout(
      result,
      [summary, record].filter(Boolean).join(" "),
      link("New game", "#/"),
      review,
      next,
      again,
    );
  }

  /** @returns {[string, Node | false] | []} */
  #nextOpponent() {
    const played = this.#computer?.exact_level ?? this.#computer?.level;
    const rung = this.#record?.levels.find(({ level }) => level === played);
    if (!this.#record || !rung) return [];
    const level = this.#record.next_level;
    const start = action(() =>
      startMatch("computer", { name: this.#you?.name, level: `${level}` }),
    );
    const differs = this.#record.rated_games > 0 && level !== played;
    return [
      `Your record against level ${played}: ${rung.text}.`,
      differs && button(`Try level ${level}`, start),
    ];
  }

  #loadRecord = action(async () => {
    if (this.#record) return;
    this.#record = await loadRecord();
    if (this.#element?.isConnected) this.#draw();
  });

  /** @param {{label: string, reason: string}} hint */
  #hintInWords({ label, reason }) {
    return `${capital(label)}. ${sentence(reason)}`;
  }

  /** @param {number | undefined} index */
  #turnLesson(index) {
    const more = index !== undefined && index < (this.board.lessons?.length ?? 0);
    this.seats = { ...this.seats, lesson: more ? index : undefined };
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
    const [turn, token, lesson] = [this.#turn, this.#token, this.seats.lesson];
    if (!(await isMeant(offer))) return;
    await unlessStale(api.playMove(this.match.id, token, { ...turn, move: offer.move }));
    if (lesson !== undefined) this.#turnLesson(lesson + 1);
  });

  #undo = action(async () => {
    if (this.#canUndo)
      await unlessStale(
        api.takeBack(this.match.id, this.#token, { ...this.#turn, ply: this.match.ply }),
      );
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
