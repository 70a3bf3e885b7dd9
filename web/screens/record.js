// The visitor's record against the computer, over the matches that this browser remembers.
/** @import {TrackRecord} from "../backend/types.js" */
import { api } from "../backend/api.js";
import { html } from "../ui/dom.js";
import { matchIds, solvedPuzzles } from "../backend/storage.js";

/** @param {number} before */
const idsBefore = (before) =>
  matchIds()
    .filter((id) => id < before)
    .reverse();

/** @param {number} [before] Only matches older than this one. */
export const loadRecord = (before = Infinity) => api.getRecord(idsBefore(before));

/** It fills itself in later, since it takes a search. If that fails, the record does without it. */
function commonestTheme() {
  const line = html("p", { class: "theme" });
  api.getTheme(idsBefore(Infinity)).then(
    ({ theme_text }) => line.append(theme_text ?? ""),
    () => {},
  );
  return line;
}

/** @param {TrackRecord} record */
export function recordPanel({ levels, rated_games, next_level }) {
  const rows = levels.map(({ level, text }) =>
    html("li", {}, html("b", {}, `Level ${level}`), text),
  );
  const solved = solvedPuzzles().length;
  return (
    rows.length + solved > 0 &&
    html(
      "section",
      { class: "own-matches record panel" },
      html("h2", {}, "Your record"),
      html(
        "ul",
        {},
        ...rows,
        solved > 0 && html("li", {}, html("b", {}, "Puzzles"), `${solved} solved`),
      ),
      rated_games > 0 && html("p", {}, `Level ${next_level} should give you an even game.`),
      rows.length > 0 && commonestTheme(),
    )
  );
}
