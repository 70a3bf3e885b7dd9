// Sharing a game when there is no server, as a link or as a file.
/** @import {Local} from "../backend/api.js" */
import { addressOf, LINKED_MATCH } from "../backend/address.js";
import { copyable, openDialog } from "../ui/dialogs.js";
import { button, div, field, html, saveFile } from "../ui/dom.js";
import { action, explain } from "../ui/notices.js";
import { forgetSeats, saveSeats } from "../backend/storage.js";

/** @param {Local} local @param {number} id */
export function exportButton(local, id, label = "Export") {
  const save = action(async () => {
    const file = new Blob([await local.exportMatch(id)], { type: "application/json" });
    saveFile(file, `underboss-match-${id}.json`);
  });
  return button(label, save, { "data-key": `Export ${id}` });
}

/** @param {Local} local @param {number} id @param {number} game @param {number} ply */
export async function shareGame(local, id, game, ply) {
  const key = await local.packGame(id, game);
  const [base] = location.href.split("#");
  const urlOf = (/** @type {number[]} */ ...place) =>
    base + addressOf("replay", LINKED_MATCH, place, key);
  const fromDisk =
    location.protocol === "file:" &&
    " They name a file on this computer, so a friend opens their own copy of the page, and pastes one under Import.";
  await openDialog("Share this game", [
    html("p", {}, "Each link holds the whole game so far.", fromDisk),
    copyable("Replay link", urlOf(1)),
    copyable("Link to this move", urlOf(1, ply)),
    div("buttons", exportButton(local, id, "Export the match as a file")),
  ]);
}

/** @param {Local} local */
function filePicker(local) {
  const picker = html("input", { type: "file", accept: ".json,application/json" });
  const take = async () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // So that the same file, once mended, can be picked again.
    if (!file) return;
    const { id, tokens } = await local.importMatch(file);
    forgetSeats(id);
    saveSeats(id, { tokens });
    location.hash = `#/match/${id}`;
  };
  return { picker, take };
}

/** @param {string} typed A message may have broken it over lines. */
async function openLink(typed) {
  const [address] = /#\/\w+\/0\b.*/.exec(typed.replace(/\s/g, "")) ?? [];
  if (!address) throw new Error("That is no link to a game. One has #/replay/0 in it.");
  location.hash = address;
}

/** @param {Local} local */
export function importButton(local) {
  return button("Import", () => {
    // A notice would be hidden behind the dialog.
    const problem = html("p", { class: "warning", role: "alert", hidden: true });
    /** @param {Promise<void>} attempt */
    const report = (attempt) =>
      attempt.catch((error) =>
        Object.assign(problem, { hidden: false, textContent: explain(error) }),
      );
    const { picker, take } = filePicker(local);
    const pasted = html("input", { autocomplete: "off", required: true });
    const form = html(
      "form",
      { class: "share" },
      field("A link to a game", pasted),
      html("button", { class: "button" }, "Open"),
    );
    picker.addEventListener("change", () => report(take()));
    form.addEventListener(
      "submit",
      (event) => (event.preventDefault(), report(openLink(pasted.value))),
    );
    return openDialog("Import a match", [field("An exported match", picker), form, problem]);
  });
}
