// A student's versions, the newest first.
/** @import {Course, Student, Version} from "./types.js" */
import { button, div, html, link, saveFile, span } from "../ui/dom.js";
import { action } from "../ui/notices.js";
import { sentence } from "../ui/words.js";
import { canEdit } from "./editor.js";
import { card, fold, named, paragraph, remark, shortTime } from "./frame.js";
import { gamesAddress, getFile, makeActive } from "./requests.js";
import { scoreBars } from "./scores.js";

/** @typedef {{edit: (version: Version) => unknown, refresh: () => void}} Actions */

/** One sentence on how its check went. @param {Version} version */
export function verdict({ version, status, queue, fault }) {
  if (status === "broken") return sentence(`Version ${version} ${fault}`);
  if (status === "working") return `Version ${version} works.`;
  return queue === 1 ? "It is next to be checked." : `It is number ${queue} in the queue.`;
}

/** @param {Version} version @param {boolean} isActive */
function title({ version, status, file, rating }, isActive) {
  const state = isActive
    ? "active"
    : { waiting: "waiting", working: "works", broken: "broken" }[status];
  return [
    html("b", {}, `Version ${version}`),
    " ",
    span(`state ${state}`, state),
    " ",
    span("file", named(file)),
    " ",
    rating && span("elo", span("unseen", "rated "), rating.elo),
  ];
}

/** @param {Version} version @param {Student} student @param {Actions} [actions] */
function buttons(version, student, actions) {
  const number = version.version;
  /** @param {string} label @param {() => Promise<unknown>} work */
  const control = (label, work) =>
    button(label, action(work), { "data-key": `${label} ${number}` });
  const hasGames = Object.values(version.against).some(({ games }) => games > 0);
  const canBeChosen = version.status === "working" && number !== student.active;
  return div(
    "buttons",
    hasGames && link("Games and habits", gamesAddress(number), { class: "button primary" }),
    actions &&
      canBeChosen &&
      control("Make active", () => makeActive(number).then(actions.refresh)),
    actions && canEdit(version) && control("Edit", async () => actions.edit(version)),
    control("Download", async () => saveFile(await getFile(number), version.file)),
  );
}

/** @param {Version} version @param {Student} student */
function faultAndLog(version, { active }) {
  const log = version.log && html("pre", { tabindex: 0 }, version.log);
  if (version.status !== "broken")
    return [log && fold(`log ${version.version}`, ["Build log"], false, log)];
  const isNewer = active !== null && active < version.version;
  return [
    html("p", { class: "bad" }, verdict(version)),
    log,
    isNewer && paragraph(`Version ${active} is still the active one.`),
  ];
}

/** @param {Course} course @param {Version} version @param {Student} student @param {Actions} [actions] */
function versionItem(course, version, student, actions) {
  const { status, entry, time, late, warning } = version;
  const isActive = version.version === student.active;
  return fold(
    `version ${version.version}`,
    title(version, isActive),
    isActive || version.version === student.versions.length,
    remark(
      `Handed in ${shortTime(time)}${late ? ", late" : ""}.`,
      ...(entry ? [" The file that is run is ", html("code", {}, entry), "."] : []),
    ),
    status === "waiting" && paragraph(verdict(version)),
    warning && html("p", { class: "caution" }, warning),
    ...faultAndLog(version, student),
    status === "working" && scoreBars(course, version.against),
    buttons(version, student, actions),
  );
}

/** @param {Course} course @param {Student} student @param {Actions} [actions] Not for the teacher. */
export function versionsCard(course, student, actions) {
  const items = student.versions.map((version) => versionItem(course, version, student, actions));
  return card(
    "Versions",
    remark(
      items.length === 0
        ? "Nothing has been handed in yet."
        : "The active version plays on the ladder, and is the one that a deadline grades.",
    ),
    div("versions", ...items.reverse()),
  );
}
