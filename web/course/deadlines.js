// A student's deadlines, and the marks for those that have passed.
/** @import {Course, Deadline, Student} from "./types.js" */
import { div, html } from "../ui/dom.js";
import { count } from "../ui/words.js";
import { card, named, paragraph, remark, shortTime } from "./frame.js";
import { scoreBars } from "./scores.js";

/** @param {number} minutes */
function timeLeft(minutes) {
  if (minutes < 1) return "in under a minute";
  if (minutes < 120) return `in ${count(minutes, "minute")}`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `in ${count(hours, "hour")}` : `in ${count(Math.floor(hours / 24), "day")}`;
}

/** @param {Course} course @param {Deadline} deadline @param {Student} student */
function outcome({ levels }, { status, unix_ms, version, marks }, { active }) {
  if (status === "open") {
    const due = `Due ${timeLeft(Math.floor((unix_ms - Date.now()) / 60_000))}.`;
    return `${due} ${active ? `As things stand, version ${active} counts.` : "No version works yet."}`;
  }
  if (status === "grading")
    return version ? `Version ${version} is being graded.` : "Not graded yet.";
  const most = levels.reduce((sum, level) => sum + level.marks, 0);
  return `${marks} of ${count(most, "mark")}, ${version ? `for version ${version}` : "as no version worked by then"}.`;
}

/** @param {Course} course */
function markingRule({ levels, games }) {
  const marks = levels.map(({ level, marks }) => `${count(marks, "mark")} for level ${level}`);
  const list = new Intl.ListFormat("en-GB").format(marks);
  return `Win more than ${games / 2} of ${games} games against a level to get its marks: ${list}. The deals are new ones.`;
}

/** @param {Course} course
 * @param {{student: Student, minute: number}} data The minute makes the time left count down. */
export function deadlinesCard(course, { student }) {
  const items = student.deadlines.map((deadline) =>
    div(
      "deadline",
      html("h3", {}, named(deadline.name)),
      remark(shortTime(deadline.time), deadline.extended && ", with an extension"),
      paragraph(outcome(course, deadline, student)),
      deadline.version !== null && scoreBars(course, deadline.against),
    ),
  );
  return items.length > 0 && card("Deadlines", remark(markingRule(course)), ...items);
}
