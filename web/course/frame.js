// What the student's and the teacher's pages have in common.
/** @import {Child} from "../ui/dom.js" */
/** @import {Course} from "./types.js" */
import { rulesButton } from "../ui/dialogs.js";
import { div, elementById, html, link, redraw } from "../ui/dom.js";

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  const props = { class: "card panel", "aria-label": title };
  return html("section", props, html("h2", {}, title), ...children);
}

/** @param {Child[]} children */
export const paragraph = (...children) => html("p", {}, ...children);

/** @param {Child[]} children */
export const remark = (...children) => html("p", { class: "remark" }, ...children);

/** A name, which may be in a right-to-left script. @param {string} name */
export const named = (name) => html("bdi", {}, name);

/** @param {string} key @param {Child[]} title @param {boolean} open @param {Child[]} children */
export function fold(key, title, open, ...children) {
  const summary = html("summary", { "data-key": key }, ...title);
  return html("details", { open }, summary, div("folded", ...children));
}

/** The server's "2027-03-01 23:59:00 CET (+0100)", without seconds that say nothing.
 * @param {string} time */
export const shortTime = (time) => time.replace(/:00 /, " ").replace(/ \(.*/, "");

/** @param {Course} course @param {Child} title @param {Child[]} main @param {Child[]} side
 * @param {Child} [action] */
export function showFrame(course, title, main, side, action) {
  const header = html(
    "header",
    {},
    html("h1", { class: "logo" }, "Underboss"),
    html("div", { class: "whose" }, title),
    div(
      "buttons",
      action,
      rulesButton(async () => course),
      course.has_game && link("Play the game", "underboss.html", { target: "_blank" }),
    ),
  );
  const columns = div("columns", div("column", ...main), div("column", ...side));
  redraw(elementById("screen"), div("course", header, columns));
}
