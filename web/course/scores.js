// A version's score against each level.
/** @import {Course, Scores} from "./types.js" */
import { classes, div, html, span } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** @param {Course} course @param {Scores} scores */
export const isBeingPlayed = (course, scores) =>
  Object.values(scores).some(({ games }) => games < course.games);

/** Each bar has a mark at half of the games, which the wins must pass.
 * @param {Course} course @param {Scores} scores */
export function scoreBars(course, scores) {
  const rows = course.levels.map(({ level }) => {
    const { wins, games, forfeits } = scores[level];
    const bar = html("span", {
      class: classes("bar", 2 * wins > course.games && "beaten"),
      "--wins": wins / course.games,
      "--played": games / course.games,
    });
    const words = [
      `won ${wins} of ${games}`,
      games < course.games && " so far",
      forfeits > 0 && span("bad", `, ${count(forfeits, "forfeit")}`),
    ];
    return html("li", {}, span("level", `Level ${level}`), bar, div("words", ...words));
  });
  return html("ul", { class: "scores" }, ...rows);
}
