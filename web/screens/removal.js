// Deleting a match, or taking it off the list, once the visitor knows what that will do.
/** @import {DamagedMatch, MatchSummary} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { confirmed } from "../ui/dialogs.js";
import { notify } from "../ui/notices.js";
import { askDelete } from "./requests.js";
import { forgetSeats, loadSeats } from "../backend/storage.js";
import { count, isolated } from "../ui/words.js";

/** The record is added up from the listed matches. @param {number} id */
async function recordWarning(id) {
  const { levels } = await api.getRecord([id]);
  const games = levels.reduce((sum, { won, lost }) => sum + won + lost, 0);
  return games > 0 ? ` Your record will lose ${count(games, "game")}.` : "";
}

/** The question, what it leads to, and the button that agrees.
 * @param {MatchSummary | DamagedMatch} match @param {(string | null)[]} tokens */
function deletionWords(match, tokens) {
  /** @param {string} consequence */
  const outright = (consequence) => ["Delete this match?", consequence, "Delete"];
  const rival = tokens.indexOf(null);
  if (rival < 0) return outright("This cannot be undone.");
  if ("damaged" in match)
    return outright("It is gone for good once every person in it has asked for that.");
  const { name, level } = match.players[rival];
  if (level || match.invited === rival) return outright("This cannot be undone.");
  if (match.delete_requests[rival])
    return outright(`${isolated(name)} has asked for this too, so it will be gone for good.`);
  return [
    "Ask to delete this match?",
    `It stays unless ${isolated(name)} agrees. Then it is gone for good, for both of you.`,
    "Ask",
  ];
}

/** @param {MatchSummary | DamagedMatch} match @param {string} title */
export async function deleteMatch(match, title) {
  // An imported match may have no person in it, and so no token.
  const tokens = api.local ? ["0"] : (loadSeats(match.id)?.tokens ?? []);
  const [question, consequence, consent] = deletionWords(match, tokens);
  const warning = await recordWarning(match.id);
  if (!(await confirmed(question, `${title}. ${consequence}${warning}`, consent))) return;
  const deleted = await askDelete(match, tokens);
  if (deleted) forgetSeats(match.id);
  notify(deleted ? "The match is deleted." : "It will be deleted if your rival agrees.");
}

/** @param {number} id @param {string} title */
export async function takeOffList(id, title) {
  const consequence = `${title}. The match stays on the server, but this browser forgets your seat.`;
  if (await confirmed("Take it off your list?", consequence + (await recordWarning(id)), "Remove"))
    forgetSeats(id);
}
