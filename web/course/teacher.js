// The teacher's page: who needs attention, the queue, the deadlines and the whole class.
/** @import {ClassMember, Course, Overview} from "./types.js" */
import { button, div, html, saveFile, span } from "../ui/dom.js";
import { action } from "../ui/notices.js";
import { count, sentence } from "../ui/words.js";
import { card, fold, named, paragraph, remark, shortTime, showFrame } from "./frame.js";
import { liveLadder } from "./ladder.js";
import { keepUpdated, livePart } from "./live.js";
import { getGradebook, getOverview, studentAddress } from "./requests.js";

const SHORT_LIST = 12;

/** @param {ClassMember} student */
function studentLink({ id, name }) {
  const href = studentAddress(id);
  return html("a", { href, "data-key": href }, named(name));
}

/** @param {string} title @param {Node[]} items @param {string} [kind] */
function group(title, items, kind) {
  const list = html("ul", { class: kind }, ...items);
  const heading = [html("b", {}, `${title}: ${items.length}`)];
  return items.length > 0 && fold(title, heading, items.length <= SHORT_LIST, list);
}

/** @param {ClassMember} student */
function whyBroken({ latest, fault, active }) {
  const fallback = active ? `Version ${active} plays on.` : "No version works.";
  return `${sentence(`version ${latest} ${fault}`)} ${fallback}`;
}

/** @typedef {Pick<Overview, "students" | "same_files">} Troubles */

/** @param {Troubles} troubles */
function attentionCard({ students, same_files }) {
  /** @param {(student: ClassMember) => unknown} applies @param {(student: ClassMember) => string} [why] */
  const items = (applies, why) =>
    students
      .filter(applies)
      .map((each) => html("li", {}, studentLink(each), why && `: ${why(each)}`));
  const groups = [
    group(
      "Worked before, but cannot be built now",
      items(
        (each) => each.rebuild_fault,
        (each) => sentence(`it ${each.rebuild_fault}`),
      ),
    ),
    group(
      "Latest version is broken",
      items((each) => each.status === "broken", whyBroken),
    ),
    group(
      "Active version forfeits games",
      items(
        (each) => each.forfeits,
        (each) => each.forfeits ?? "",
      ),
    ),
    group(
      "Nothing handed in",
      items((each) => !each.latest),
      "names",
    ),
    group(
      "Same files",
      same_files.map((line) => html("li", {}, line)),
    ),
    group(
      "Warnings",
      items(
        (each) => each.warning,
        (each) => each.warning ?? "",
      ),
    ),
  ];
  return card("Needs attention", ...groups, !groups.some(Boolean) && remark("Nobody does."));
}

/** @param {Overview} overview */
function queueCard({ is_playing, queue: { checks, games, unsettled, next } }) {
  const waiting = next.map(({ name, version }) =>
    html("li", {}, named(name), `, version ${version}`),
  );
  const stopped = "Games have stopped, and will be tried again. The server's output says why.";
  return card(
    "Queue",
    !is_playing && html("p", { class: "bad" }, stopped),
    paragraph(
      checks + games + unsettled === 0
        ? "Nothing is waiting."
        : `${count(checks, "upload")} to check, and ${count(games, "game")} in the queue.`,
      unsettled > 0 && ` The ladder plays on, to settle ${count(unsettled, "rating")}.`,
    ),
    waiting.length > 0 && html("ol", {}, ...waiting),
  );
}

/** @param {Overview} overview */
function deadlinesCard({ deadlines, students }) {
  const items = deadlines.map(({ name, time, passed, graded, extensions }) =>
    div(
      "deadline",
      html("h3", {}, named(name)),
      remark(shortTime(time)),
      passed && paragraph(`${graded} of ${students.length} are graded.`),
      ...extensions.map((each) =>
        paragraph(named(each.name), ` has until ${shortTime(each.time)}.`),
      ),
    ),
  );
  const none = [
    "There are none yet. Name one with ",
    html("code", {}, "underboss course deadline"),
    ".",
  ];
  return card("Deadlines", ...items, items.length === 0 && remark(...none));
}

/** A line may break between the two, but not inside the date. @param {string | null} time */
function dayAndTime(time) {
  return time ? [span("unbroken", time.slice(0, 10)), time.slice(10, 16)] : [];
}

/** @param {ClassMember[]} students */
function classCard(students) {
  const rows = students.map((student) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, studentLink(student), span("remark nickname", student.nickname)),
      html("td", { class: "number" }, student.active),
      html("td", { class: "number" }, student.elo),
      html("td", { class: "remark number" }, ...dayAndTime(student.time)),
    ),
  );
  const titles = ["Student", "Active", "Rating", "Last upload"];
  const head = titles.map((title, i) =>
    html("th", { class: i ? "caption number" : "caption" }, title),
  );
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...head)),
    html("tbody", {}, ...rows),
  );
  return card("The class", table);
}

/** @param {Course} course */
export function showTeacher(course) {
  const attention = livePart((/** @type {Troubles} */ troubles) => [attentionCard(troubles)]);
  const work = livePart((/** @type {Overview} */ each) => [queueCard(each), deadlinesCard(each)]);
  const students = livePart((/** @type {ClassMember[]} */ all) => [classCard(all)]);
  keepUpdated(async () => {
    const overview = await getOverview();
    attention.show({ students: overview.students, same_files: overview.same_files });
    work.show(overview);
    students.show(overview.students);
    return 3;
  });
  const download = action(async () => saveFile(await getGradebook(), "grades.csv"));
  showFrame(
    course,
    "The teacher's page",
    [attention.element, students.element],
    [work.element, liveLadder().element],
    button("Gradebook", download),
  );
}
