// The guided first game: a lesson a move. The server words each from the board as it is.
/** @import {Lesson} from "./types.js" */
import { callout } from "./bars.js";
import { button } from "./dom.js";

/** @param {Lesson[]} lessons @param {number} index @param {(index: number | undefined) => void} turnTo */
export function lessonCallout(lessons, index, turnTo) {
  const { title, text } = lessons[index];
  const last = index === lessons.length - 1;
  return callout(
    `${index + 1}/${lessons.length} ${title}`,
    text,
    !last && button("Skip the guide", () => turnTo(undefined)),
    button(last ? "Got it" : "Next", () => turnTo(index + 1)),
  );
}
