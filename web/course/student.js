// A student's page. The teacher can look at it too, but cannot hand in or change anything.
/** @import {Course, Student} from "./types.js" */
import { link } from "../ui/dom.js";
import { deadlinesCard } from "./deadlines.js";
import { named, showFrame, remark } from "./frame.js";
import { handInCard } from "./hand-in.js";
import { liveLadder } from "./ladder.js";
import { keepUpdated, livePart } from "./live.js";
import { ratingChart } from "./rating-chart.js";
import { getStudent, token } from "./requests.js";
import { isBeingPlayed } from "./scores.js";
import { startingCard } from "./starting.js";
import { versionsCard } from "./versions.js";

/** How many seconds to wait before asking again. @param {Course} course @param {Student} student */
function secondsUntilPoll(course, { versions, deadlines }) {
  if (versions.some(({ status }) => status === "waiting")) return 0.5;
  const isPlaying =
    versions.some(({ against }) => isBeingPlayed(course, against)) ||
    deadlines.some(({ status }) => status === "grading");
  return isPlaying ? 1.5 : 10;
}

/** @param {Course} course */
export function showStudent(course) {
  /** @type {Student | undefined} */
  let latest;
  const ladder = liveLadder();
  const handIn = course.is_teacher ? undefined : handInCard(course, () => refresh());
  const title = livePart((/** @type {string[]} */ [name, nickname]) => [
    named(name),
    !course.shows_names && remark("On the ladder: ", nickname),
  ]);
  const actions = handIn && { edit: handIn.edit, refresh: () => refresh() };
  const versions = livePart((/** @type {Student} */ student) => [
    versionsCard(course, student, actions),
  ]);
  const deadlines = livePart((/** @type {Parameters<typeof deadlinesCard>[1]} */ data) => [
    deadlinesCard(course, data),
  ]);
  const chart = livePart((/** @type {Student} */ student) => [ratingChart(student)]);

  const refresh = keepUpdated(async () => {
    const student = await getStudent();
    if (latest && JSON.stringify(student) !== JSON.stringify(latest)) ladder.refreshSoon();
    latest = student;
    title.show([student.name, student.nickname]);
    versions.show(student);
    chart.show(student);
    deadlines.show({ student, minute: Math.floor(Date.now() / 60_000) });
    handIn?.update(student);
    return secondsUntilPoll(course, student);
  });
  showFrame(
    course,
    title.element,
    [handIn?.element, versions.element, handIn && startingCard(course)],
    [deadlines.element, ladder.element, chart.element],
    course.is_teacher && link("The class", `./#${token}`),
  );
}
