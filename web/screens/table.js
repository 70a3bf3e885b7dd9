// Draws a live match for one visitor, and handles their moves and buttons.
/** @import {News, Pacer} from "./pacer.js" */
/** @import {Seats} from "../backend/storage.js" */
/** @import {Board, Hint, Lesson, TrackRecord, Live, Offer, View} from "../backend/types.js" */
import { api, unlessStale } from "../backend/api.js";
import {
  callout,
  dangerBand,
  MAIN_CHOICE,
  masthead,
  matchCaption,
  matchScore,
  statusBar,
} from "../ui/bars.js";
import { coachCallout, details, keepMarkInView, showMeButton } from "./advice.js";
import { drawBoard } from "../board/board.js";
import { withRetries, sleep } from "../backend/connection.js";
import { confirmed, confirmMove, rulesButton, showHistory } from "../ui/dialogs.js";
import { button, html, redraw } from "../ui/dom.js";
import { endingCallout, lastGameCallout } from "./ending.js";
import { Guide } from "./guide.js";
import { noteClock, turnCallout, turnReminder } from "./match-news.js";
import { showMotion } from "../board/motion.js";
import { action, explain, narrate, notify, whileWorking } from "../ui/notices.js";
import { haveBothMoved } from "./pacer.js";
import { loadRecord } from "./record.js";
import { announceRequests, askTakeback, enterRematch, requestCallouts } from "./requests.js";
import { shareMatch } from "./share.js";
import { ShowMe } from "./show-me.js";
import { keepRematchSeats } from "../backend/storage.js";
import { hideTip } from "../ui/tip.js";
import { count, isolated, playerOf, sentence } from "../ui/words.js";

// If a move takes longer than this to be answered, the page says that it is being sent.
const SLOW_MS = 300;

/** Identifies the board on show. It uses the revision, because a takeback can repeat a position.
 * @param {Live} live @param {Board} board */
const stateOf = (live, { game }) => `${game} ${game === live.game ? live.revision : "over"}`;

export class Table {
  /** @type {Hint | null} */
  #hint = null;
  #showMe = new ShowMe((fresh) => this.#draw(fresh));
  /** @type {TrackRecord | undefined} */
  #record;
  /** @type {Board | undefined} The previous game's final board, if the screen opened just after it. */
  #lastGame;
  #shown = "";
  /** @type {{boardKey: string, slow: boolean} | null} The move being sent, and the board it was made on. */
  #sending = null;

  /**
   * @param {HTMLElement} screen @param {Seats} seats @param {News} news @param {Board} board
   * @param {Pacer} pacer @param {AbortSignal} signal
   */
  constructor(screen, seats, news, board, pacer, signal) {
    this.screen = screen;
    this.seats = seats;
    this.match = news.live;
    this.heardAt = news.heardAt;
    this.board = board;
    this.pacer = pacer;
    this.signal = signal;
    this.guide = new Guide(news.live.id, seats.lesson, () => this.#draw());
    if (board.game > 1 && !board.result && !haveBothMoved(news.live)) this.#loadLastGame();
  }

  /** @param {News} news @param {Board} board */
  show({ live, heardAt }, board) {
    const before = this.match;
    const moved = board.game === this.board.game && board.ply === this.board.ply + 1;
    const changed = stateOf(live, board) !== this.#shown;
    // A tab that polls usually gets the same match again, and need not redraw.
    const fingerprint = (/** @type {object} */ match) =>
      JSON.stringify({ ...match, running_time: 0 });
    if (!changed && !live.clock && fingerprint(live) === fingerprint(before)) return;
    [this.match, this.heardAt, this.board, this.#shown] = [
      live,
      heardAt,
      board,
      stateOf(live, board),
    ];
    if (changed) this.#takeInBoard();
    this.#draw(moved);
    noteClock(live);
    this.#announce(before);
    keepRematchSeats(live);
    if (live.rematch !== before.rematch) enterRematch(live, Boolean(this.#you));
  }

  /** Tells of changes that the board does not show. @param {Live} before */
  #announce(before) {
    const { invited, players, game, ply } = this.match;
    if (before.invited !== null && invited === null)
      notify(`${players[before.invited].name} has joined.`);
    if (game === before.game && ply < before.ply)
      notify(`${count(before.ply - ply, "move")} taken back.`);
    announceRequests(before, this.match, this.seats.tokens);
  }

  #takeInBoard() {
    const { history, result, danger } = this.board;
    this.#hint = this.#sending = null;
    this.#showMe.stop();
    narrate(
      [history.at(-1)?.story, this.#yourTurn && danger, result ?? sentence(this.#headline)]
        .filter(Boolean)
        .join(" "),
    );
    if (this.#yourTurn) this.guide.prepare(this.board);
    if (this.match.finished && this.#againstComputer && this.#you && !this.match.from)
      this.#loadRecord();
  }

  /** The visitor's player. With two people at one screen, it is whoever is to move. */
  get #you() {
    const seated = this.board.players.filter(({ seat }) => this.seats.tokens[seat]);
    return seated.find(({ mob }) => mob === this.board.to_move) ?? seated.at(0);
  }

  get #token() {
    return (this.#you && this.seats.tokens[this.#you.seat]) ?? "";
  }

  get #yourTurn() {
    return this.#you?.mob === this.board.to_move && !this.#sending?.slow;
  }

  get #againstComputer() {
    return this.match.players.some(({ level }) => level);
  }

  /** At one screen, the move to take back is the last one, whoever made it. */
  get #seatToUndo() {
    const seat = this.#you?.seat ?? 0;
    return this.seats.tokens.every(Boolean) ? 1 - seat : seat;
  }

  get #canUndo() {
    return this.match.takeback_moves[this.#seatToUndo] > 0;
  }

  get #headline() {
    const mover = playerOf(this.board, this.board.to_move);
    if (!mover) return "Game over";
    if (this.#sending?.slow) return "Sending your move…";
    if (this.#yourTurn && !this.seats.tokens.every(Boolean)) return "Your move";
    return mover.level ? "The computer is thinking…" : `${isolated(mover.name)} to move`;
  }

  /** @param {boolean} fresh @param {Lesson | undefined} lesson @returns {View} */
  #liveView(fresh, lesson) {
    const { board, match, seats } = this;
    const running = board.game === match.game ? match.running_time : null;
    return {
      board,
      fresh,
      you: (board.to_move && this.#you) || null,
      offers: this.#yourTurn ? board.moves : [],
      advised: this.#hint?.move ?? lesson?.move ?? undefined,
      deadline: running === null ? undefined : this.heardAt + running,
      away: match.players.map(
        ({ level }, seat) => !level && !seats.tokens[seat] && !match.present[seat],
      ),
      play: this.#play,
    };
  }

  #draw(fresh = false) {
    if (this.signal.aborted) return;
    const { board, match, seats } = this;
    const lesson = this.#yourTurn && !this.#hint ? this.guide.lessonFor(board) : undefined;
    const live = this.#liveView(fresh, lesson);
    const view = this.#showMe.view(fresh) ?? live;
    const table = html(
      "div",
      { class: "table", "data-lesson": lesson?.area },
      masthead(matchCaption(match, board.game), ...this.#controls(live)),
      matchScore(match, matchCaption(match, board.game)),
      statusBar(view, view === live ? this.#headline : "What could follow"),
      dangerBand(view),
      this.#showMe.callout("Back to my move") ??
        this.#callout() ??
        (lesson && this.guide.callout(lesson)),
      ...requestCallouts(match, seats.tokens),
      drawBoard(view),
    );
    const reminder = !live.you && turnReminder(match);
    document.title = `${reminder || this.#headline} · Underboss`;
    redraw(this.screen, table);
    hideTip();
    keepMarkInView();
    if (fresh) showMotion(this.screen, view.board);
  }

  /** @param {Hint} hint */
  #hintCallout(hint) {
    const { game, ply } = this.board;
    const getBoard = (/** @type {string[]} */ then) =>
      api.getBoard(this.match.id, game, { ply, then });
    const close = () => {
      this.#hint = null;
      this.#showMe.stop();
      this.#draw();
    };
    return coachCallout(
      "Hint:",
      hint.headline,
      showMeButton(() => this.#showMe.start(hint, getBoard)),
      details(this.board, hint.reason),
      button("Close", close, { "aria-label": "Close the hint" }),
    );
  }

  /** @param {View} view */
  #controls({ you }) {
    return [
      you &&
        this.#againstComputer &&
        button("Hint", this.#askHint, { "aria-disabled": !this.#yourTurn }),
      you && button("Undo", this.#undo, { "aria-disabled": !this.#canUndo }),
      rulesButton(() => api.getRules(this.match.id)),
      button("Moves", this.#showHistory),
      button("Share", this.#share),
      you && button("Resign", this.#resign),
    ];
  }

  #callout() {
    const { board, match, seats } = this;
    if (board.result)
      return endingCallout(match, board, seats, this.#record, () =>
        this.pacer.leaveGame(board.game),
      );
    if (this.#hint) return this.#hintCallout(this.#hint);
    if (!this.#you)
      return (
        turnCallout({ live: match, heardAt: this.heardAt }) ??
        callout("You are watching.", "Only the players can move.")
      );
    if (this.#lastGame?.game === board.game - 1 && !haveBothMoved(match))
      return lastGameCallout(match.id, this.#lastGame);
    if (match.invited === null) return null;
    const title = "Your friend has not joined yet.";
    return seats.invite
      ? callout(title, null, button("Get the link", this.#share, MAIN_CHOICE))
      : callout(title, "The invitation is on the device that started this match.");
  }

  #loadLastGame = action(async () => {
    this.#lastGame = await api.getBoard(this.match.id, this.board.game - 1);
    this.#draw();
  });

  #loadRecord = action(async () => {
    this.#record = await loadRecord();
    this.#draw();
  });

  /** A tab without a stream would otherwise hear of its own move late. @param {string} boardKey */
  async #catchUp(boardKey) {
    await sleep(SLOW_MS);
    if (this.#shown !== boardKey) return;
    this.pacer.update(
      await withRetries(() => api.getLive(this.match.id, this.#token), this.signal),
    );
  }

  /** The next board may arrive before the answer to this move. So a second move is ignored only if
   * it is made on the same board.
   * @param {Offer} offer */
  #play = async (offer) => {
    // These are read before the confirmation, so that a late "yes" cannot apply to a later board.
    const { id, revision } = this.match;
    const [{ game, ply }, token, boardKey] = [this.board, this.#token, this.#shown];
    if (!(await confirmMove(offer)) || this.#sending?.boardKey === boardKey) return;
    const sending = { boardKey, slow: false };
    this.#sending = sending;
    if (this.guide.lessonFor(this.board)) this.guide.turnTo((this.guide.index ?? 0) + 1);
    setTimeout(() => {
      sending.slow = true;
      if (this.#sending === sending) this.#draw();
    }, SLOW_MS);
    // Sending it again is safe: if the first was saved, the second is stale.
    const send = () =>
      unlessStale(api.playMove(id, token, { game, ply, revision, move: offer.move }));
    try {
      await withRetries(send, this.signal);
      await this.#catchUp(boardKey);
    } catch (error) {
      this.#sending = null;
      this.#draw();
      if (!this.signal.aborted) notify(explain(error));
    }
  };

  #undo = action(async () => {
    const { match, seats } = this;
    const other = 1 - this.#seatToUndo;
    if (match.takeback_requests[other] && !seats.tokens[other])
      notify(`Answer ${isolated(match.players[other].name)}'s request first.`);
    else if (this.#canUndo) await askTakeback(match, seats.tokens, this.#seatToUndo);
  });

  #askHint = action(async () => {
    if (!this.#yourTurn) return;
    const [{ id, game, ply, revision }, boardKey] = [this.match, this.#shown];
    const asked = api.getHint(id, this.#token, { game, ply, revision });
    const hint = await whileWorking("Working out a hint…", unlessStale(asked));
    if (!hint || boardKey !== this.#shown) return;
    this.#hint = hint;
    this.#showMe.stop();
    this.#draw();
    narrate(hint.headline);
  });

  #showHistory = action(async () =>
    showHistory(await api.getBoard(this.match.id, this.board.game)),
  );

  #share = action(() => shareMatch(this.match, this.seats, this.board));

  #resign = action(async () => {
    const [{ game }, token] = [this.board, this.#token];
    const consequence = `${this.#you?.name} will lose this game.`;
    if (await confirmed("Resign?", consequence, "Resign"))
      await api.resign(this.match.id, token, game);
  });
}
