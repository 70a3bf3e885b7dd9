// What a player is told when a game ends, and where they can go from there.
/** @import {Seats} from "../backend/storage.js" */
/** @import {Board, TrackRecord, Live, MatchSummary} from "../backend/types.js" */
import { addressOf } from "../backend/address.js";
import { callout, MAIN_CHOICE } from "../ui/bars.js";
import { button, link } from "../ui/dom.js";
import { turnReminder } from "./match-news.js";
import { startMatch } from "./new-match.js";
import { action } from "../ui/notices.js";
import { askRematch, enterRematch } from "./requests.js";
import { matchResult, standing } from "../ui/words.js";

/** @type {typeof callout} */
function banner(title, text, ...controls) {
  const element = callout(title, text, ...controls);
  element.classList.add("ending");
  return element;
}

/** @param {MatchSummary} match @param {TrackRecord | undefined} record @returns {[string, Node | false] | []} */
function nextOpponent({ players }, record) {
  const computer = players.find(({ level }) => level);
  const played = computer?.exact_level ?? computer?.level;
  const results = record?.levels.find(({ level }) => level === played);
  if (!record || !results) return [];
  const level = record.next_level;
  const name = players.find((player) => player !== computer)?.name;
  const start = action(() => startMatch("computer", { name, level: `${level}` }));
  const differs = record.rated_games > 0 && level !== played;
  return [
    `Your record against level ${played}: ${results.text}.`,
    differs && button(`Try level ${level}`, start),
  ];
}

/** @param {MatchSummary} match @param {Seats} seats */
function rematchButton(match, { tokens }) {
  const seated = tokens.some(Boolean);
  if (match.rematch)
    return button("Go to the rematch", () => enterRematch(match, seated), MAIN_CHOICE);
  const open = seated && match.invited === null && !match.rematch_requests.includes(true);
  return (
    open &&
    button(
      "Rematch",
      action(() => askRematch(match, tokens)),
      MAIN_CHOICE,
    )
  );
}

/** For a player who opens the next game, and may have missed this one's end.
 * @param {number} id @param {Board} board */
export function lastGameCallout(id, { game, result }) {
  return callout(`Game ${game}:`, result, link("Review it", addressOf("review", id, [game])));
}

/**
 * @param {Live} match @param {Board} board @param {Seats} seats
 * @param {TrackRecord | undefined} record @param {() => void} nextGame
 */
export function endingCallout(match, { game, result }, seats, record, nextGame) {
  const review = link("Review the game", addressOf("review", match.id, [game]));
  const retry =
    seats.tokens.some(Boolean) &&
    link("Try my mistakes again", addressOf("retry", match.id, [game]));
  if (game < match.game) {
    const reminder = turnReminder(match);
    return banner(
      result ?? "",
      `${standing(match)}.${reminder ? ` ${reminder}.` : ""}`,
      review,
      retry,
      button("Next game", nextGame, MAIN_CHOICE),
    );
  }
  const summary = match.best_of > 1 && `${matchResult(match)}: ${standing(match)}.`;
  const [tally, next] = nextOpponent(match, record);
  const text = [summary, tally].filter(Boolean).join(" ");
  return banner(
    result ?? "",
    text,
    link("New game", "#/"),
    review,
    retry,
    next,
    rematchButton(match, seats),
  );
}
