// A replay that plays itself, for an audience. It does not show the result until the end.
/** @import {Place} from "./stepper.js" */
/** @import {MatchSummary} from "../backend/types.js" */
import { addressOf, showAddress } from "../backend/address.js";
import { api } from "../backend/api.js";
import { callout, MAIN_CHOICE, masthead, matchScore, statusBar } from "../ui/bars.js";
import { drawBoard } from "../board/board.js";
import { withBotLog } from "./bot-log.js";
import { withRetries, sleep } from "../backend/connection.js";
import { button, div, html, link, redraw } from "../ui/dom.js";
import { followNews } from "./match-news.js";
import { showMotion } from "../board/motion.js";
import { startMatch } from "./new-match.js";
import { action } from "../ui/notices.js";
import { pairingControls } from "./pairing.js";
import { Stepper, stepByArrow } from "./stepper.js";
import { shareReplay } from "./share.js";
import { loadChoices } from "../backend/storage.js";
import { isolated, pairing, playerOf } from "../ui/words.js";

const MOVE_MS = 1800;
const NATURAL_SIZE = { width: 1280, height: 720 };

/** It leaves out the match's score, which would give this game's result away.
 * @param {MatchSummary} match @param {number} game */
function replayCaption(match, game) {
  return match.best_of > 1
    ? `Game ${game}, best of ${match.best_of} · ${pairing(match)}`
    : pairing(match);
}

/** @param {HTMLElement} screen @param {Place} place @param {AbortSignal} signal */
export async function showReplay(screen, { id, game, ply }, signal) {
  const match = await withRetries(() => api.getLive(id), signal);
  const replay = new Stepper(
    id,
    await withRetries(() => api.getBoard(id, game), signal),
    draw,
    signal,
  );
  // Someone who debugs a bot needs time and room to read its output. So that replay waits for
  // them, and does not grow to fill the screen.
  const hasLog = Boolean(api.report?.botLog(id));
  let playing = ply === undefined && !hasLog;
  const share = action(() => shareReplay(id, game, replay.board.ply));
  const takeOver = action(() => {
    const { position, to_move } = replay.board;
    const { name, level = "2" } = loadChoices();
    const choices = { name, level, deal: `${match.deal}`, from: position, side: to_move ?? "a" };
    return startMatch("computer", choices, id);
  });
  // It stays in place while the board is redrawn, or an open list would close at each move.
  const [pairingBar, holder] = [pairingControls("replay", id), div("contents")];
  const news = div("match-news");
  // The next game may be one that is still being played, and that one cannot be replayed.
  const hasNext = game + 1 < match.game || (game + 1 === match.game && match.finished);
  const atEnd = () => replay.board.ply === replay.last.ply;

  function toggle() {
    playing = !playing || atEnd();
    if (atEnd()) replay.goTo(0);
    else draw(false);
  }

  /** @param {boolean} fresh */
  function draw(fresh) {
    const { board } = replay;
    const view = { board, fresh, you: null, offers: [] };
    const head = masthead(
      replayCaption(match, game),
      button("Back", () => replay.step(-1), { "data-repeats": true }),
      button(atEnd() ? "Play again" : playing ? "Pause" : "Play", toggle, {
        class: "button primary",
        "data-key": "play",
      }),
      button("Forward", () => replay.step(1), { "data-repeats": true }),
      api.local && !playing && board.to_move && button("Take over", takeOver),
      !pairingBar && button("Share", share),
      (board.result || pairingBar) && link("Review", addressOf("review", id, [game])),
    );
    const headline =
      board.result ?? `${isolated(playerOf(board, board.to_move)?.name ?? "")} to move`;
    const room = Math.min(innerWidth / NATURAL_SIZE.width, innerHeight / NATURAL_SIZE.height);
    const zoom = hasLog ? 1 : Math.max(1, room);
    redraw(
      holder,
      html(
        "div",
        { class: "table replay", "--zoom": zoom },
        head,
        matchScore(match, replayCaption(match, game)),
        statusBar(view, headline),
        board.result &&
          hasNext &&
          callout(
            `That was game ${game}.`,
            null,
            link("Next game", addressOf("replay", id, [game + 1]), MAIN_CHOICE),
          ),
        withBotLog(drawBoard(view), id, board, replay.last),
      ),
    );
    if (fresh) showMotion(screen, board);
    showAddress(addressOf("replay", id, [game, board.ply]));
  }

  async function playOn() {
    for (await sleep(MOVE_MS); !signal.aborted; await sleep(MOVE_MS)) {
      if (playing && !atEnd() && !document.querySelector("dialog")) await replay.step(1);
    }
  }

  redraw(screen, pairingBar, news, holder);
  document.title = "Replay · Underboss";
  addEventListener("keydown", (event) => stepByArrow(replay, event), { signal });
  addEventListener("resize", () => draw(false), { signal });
  await replay.goTo(ply ?? 0);
  await Promise.all([playOn(), followNews(news, id, signal)]);
}
