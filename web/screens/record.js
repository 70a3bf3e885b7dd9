// The visitor's record against the computer, over the matches that this browser remembers.
/** @import {TrackRecord} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { html } from "../ui/dom.js";
import { matchIds } from "../backend/storage.js";

/** @param {number} [before] Only matches older than this one. */
export function loadRecord(before = Infinity) {
  return api.getRecord(
    matchIds()
      .filter((id) => id < before)
      .reverse(),
  );
}

/** @param {TrackRecord} record */
export function recordPanel({ levels, rated_games, next_level }) {
  const rows = levels.map(({ level, text }) =>
    html("li", {}, html("b", {}, `Level ${level}`), text),
  );
  const advice =
    rated_games > 0 && html("p", {}, `Level ${next_level} should give you an even game.`);
  const content = [html("h2", {}, "Your record"), html("ul", {}, ...rows), advice];
  return rows.length > 0 && html("section", { class: "own-matches record panel" }, ...content);
}
