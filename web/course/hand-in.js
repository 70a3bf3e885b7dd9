// Handing in a new version: as a file, or from the editor.
/** @import {Course, Student, Version} from "./types.js" */
import { button, div, html, redraw } from "../ui/dom.js";
import { action, explain } from "../ui/notices.js";
import { canEdit, Editor } from "./editor.js";
import { card, remark } from "./frame.js";
import { getFile, getStarter, upload } from "./requests.js";
import { verdict } from "./versions.js";

/** @param {HTMLElement} target @param {(files: File[]) => unknown} take */
function acceptDrops(target, take) {
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    take(files);
  });
}

/** Refuses here what the server would refuse only after a long upload.
 * @param {Course} course @param {File[]} files */
function checkFiles({ limits }, files) {
  if (files.length > 1) throw new Error("hand in one file. If your bot has several, zip them");
  if (files[0].size > limits.upload_bytes)
    throw new Error(`the file is too large: the limit is ${limits.upload_bytes / 2 ** 20} MiB`);
}

/** @param {Course} course @param {() => void} refresh */
export function handInCard(course, refresh) {
  const result = html("p", { role: "status" });
  /** The version that was just handed in, until its check has ended. @type {number | undefined} */
  let awaited;
  /** @param {string} kind @param {string} words */
  const tell = (kind, words) => {
    redraw(result, html("span", { class: kind }, words));
    result.scrollIntoView({ block: "nearest" });
  };
  /** @param {File[]} files @returns {Promise<boolean>} Whether the server has it. */
  const handIn = async (files) => {
    try {
      checkFiles(course, files);
      awaited = undefined;
      tell("", "Sending…");
      awaited = (await upload(files[0])).version;
      tell("", `Saved as version ${awaited}, which will now be checked.`);
      refresh();
      return true;
    } catch (error) {
      tell("bad", `Not handed in. ${explain(error)}`);
      return false;
    }
  };
  const editor = new Editor(course, (file) => handIn([file]));
  /** @param {Version} version */
  const edit = async ({ version, file }) =>
    editor.open(file, await (await getFile(version)).text());
  /** @type {Version | undefined} */
  let newest;
  const write = action(async () => {
    const { file } = course.starters[0];
    await (newest ? edit(newest) : editor.open(file, await getStarter(file)));
  });

  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await handIn([...picker.files]);
    picker.value = ""; // So that choosing the same file again is a change too.
  });
  const choose = button("Upload a file", () => picker.click(), { class: "button primary" });
  const element = card(
    "Hand in",
    remark(
      "One file, or a zip of several. A broken version costs nothing: your last working one plays on.",
    ),
    div("buttons", choose, button("Edit in the page", write), picker),
    editor.element,
    result,
  );
  acceptDrops(element, handIn);
  /** @param {Student} student */
  const update = ({ versions }) => {
    newest = versions.filter(canEdit).pop();
    const checked = versions.find((each) => each.version === awaited && each.status !== "waiting");
    if (!checked) return;
    awaited = undefined;
    const kind = checked.status === "working" ? "good" : "bad";
    redraw(result, html("span", { class: kind }, verdict(checked)));
  };
  return { element, edit, update };
}
