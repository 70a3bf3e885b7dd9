// Modal dialogs. The native element traps focus and closes on Escape.
/** @import {Child} from "./dom.js" */
/** @import {Board, GuideEntry, Offer} from "../backend/types.js" */
import { crest } from "./art.js";
import { aidsNote } from "./bars.js";
import { button, div, field, elementById, focusOn, html } from "./dom.js";
import { action } from "./notices.js";
import { capital } from "./words.js";

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [consent] The label of a button that agrees.
 * @returns {Promise<boolean>} Whether that button was pressed.
 */
export function openDialog(title, content, consent) {
  const opener = document.activeElement?.getAttribute("data-key");
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: "panel", "aria-label": title },
    html("h2", {}, title),
    html(
      "div",
      { class: "prose", role: "group", "aria-label": title, tabindex: 0, autofocus: !consent },
      ...content,
    ),
    div(
      "buttons",
      button(consent ? "Cancel" : "Close", () => dialog.close(), { autofocus: Boolean(consent) }),
      consent && button(consent, () => dialog.close("yes"), { class: "button danger" }),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      // If the board was redrawn meanwhile, the control that had the focus has been replaced.
      if (opener && document.activeElement === document.body)
        focusOn(elementById("screen"), opener);
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** @param {string} question @param {string} consequence @param {string} consent */
export function confirmed(question, consequence, consent) {
  return openDialog(question, [html("p", {}, consequence)], consent);
}

/** Asks about a move that the library cautions against. @param {Offer} offer */
export async function confirmMove({ caution, losing }) {
  if (!caution) return true;
  return losing
    ? confirmed("This attack will lose", caution, "Attack anyway")
    : confirmed("Your mob is in danger", caution, "Play it anyway");
}

/** @param {GuideEntry} entry */
function guideEntry({ part, label, words }) {
  if (part === "heading") return html("h3", {}, words);
  if (part === "paragraph") return html("p", {}, words);
  return html("dl", {}, html("dt", {}, capital(label)), html("dd", {}, words));
}

/** @param {() => Promise<{guide: GuideEntry[]}>} getRules */
export function rulesButton(getRules) {
  const showRules = action(async () => {
    const [title, ...entries] = (await getRules()).guide;
    await openDialog(title.words, entries.map(guideEntry));
  });
  return button("Rules", showRules);
}

/** @param {Board} board @param {(ply: number) => Child} [noteFor] Adds something to each move. */
export function showHistory({ history, position }, noteFor) {
  const lines = history.map((move) =>
    html("li", {}, crest(move.mob), " ", move.story, aidsNote(move), " ", noteFor?.(move.ply)),
  );
  const list = html("ol", { reversed: true }, ...lines.reverse());
  return openDialog("The story so far", [
    lines.length ? list : "Nobody has moved yet.",
    copyable("This position", position),
  ]);
}

/** @param {string} label @param {string} value */
export function copyable(label, value) {
  const input = html("input", { readonly: true, value, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    input.focus();
    try {
      await navigator.clipboard.writeText(value);
      copy.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard API. If execCommand fails too, the text is left selected.
      copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  });
  return div("share", field(label, input), copy);
}
