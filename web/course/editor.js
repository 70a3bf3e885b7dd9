// An editor for a bot of one file. It is CodeMirror 5, or a text area if the server has none.
/** @import {Course, Version} from "./types.js" */
import { confirmed } from "../ui/dialogs.js";
import { button, div, field, html, redraw } from "../ui/dom.js";
import { action } from "../ui/notices.js";
import { getStarter } from "./requests.js";

const LARGEST_FILE = 500_000;
const PARTS = [
  "codemirror.css",
  "codemirror.js",
  "simple.js",
  "python.js",
  "javascript.js",
  "clike.js",
  "rust.js",
];

/** @type {Record<string, string>} CodeMirror's name for each language. */
const MODES = {
  py: "python",
  js: "javascript",
  java: "text/x-java",
  rs: "rust",
  c: "text/x-csrc",
  cpp: "text/x-c++src",
};

/** @param {string} name */
const modeOf = (name) => MODES[name.toLowerCase().split(".").at(-1) ?? ""];

/** @param {Version} version */
export const canEdit = ({ file, size }) => Boolean(modeOf(file)) && size <= LARGEST_FILE;

/** @param {string} part */
function loadPart(part) {
  const url = `codemirror/${part}`;
  const element = part.endsWith(".css")
    ? html("link", { rel: "stylesheet", href: url })
    : Object.assign(html("script", { src: url }), { async: false }); // They must run in order.
  document.head.prepend(element);
  return new Promise((resolve) => (element.onload = element.onerror = resolve));
}

/** @type {Promise<unknown> | undefined} */
let loading;

/** @param {HTMLTextAreaElement} area @param {string} name */
async function highlight(area, name) {
  await (loading ??= Promise.all(PARTS.map(loadPart)));
  const { CodeMirror } = /** @type {{CodeMirror?: any}} */ (window);
  const editor = CodeMirror?.fromTextArea(area, {
    mode: modeOf(name),
    theme: "underboss",
    lineNumbers: true,
    indentUnit: 4,
    dragDrop: false,
    inputStyle: "contenteditable", // Screen readers can read this kind.
    screenReaderLabel: "Your bot's code",
    // Python refuses tabs among spaces. Escape is the keyboard's way out, since Tab is taken.
    extraKeys: { Tab: "indentMore", "Shift-Tab": "indentLess", Esc: () => focusHandIn(area) },
  });
  editor?.on("change", () => editor.save());
}

/** @param {HTMLElement} area */
function focusHandIn(area) {
  const handIn = area.parentElement?.querySelector(".primary");
  if (handIn instanceof HTMLElement) handIn.focus();
}

export class Editor {
  element = div("editor");
  #area = html("textarea");
  /** The text as it was opened or last handed in. */
  #saved = "";

  /** @param {Course} course @param {(file: File) => Promise<boolean>} handIn */
  constructor(course, handIn) {
    this.course = course;
    this.handIn = handIn;
    addEventListener("beforeunload", (event) => this.#hasChanges() && event.preventDefault());
  }

  #hasChanges() {
    return this.#area.value !== this.#saved;
  }

  async #mayDiscard() {
    const loss = "What you have typed has not been handed in.";
    return !this.#hasChanges() || confirmed("Discard your changes?", loss, "Discard");
  }

  /** @param {string} name @param {string} text */
  async open(name, text) {
    if (!(await this.#mayDiscard())) return;
    const props = { "aria-label": "Your bot's code", spellcheck: "false", autocapitalize: "off" };
    this.#area = html("textarea", { ...props, wrap: "off" }, text);
    this.#saved = this.#area.value;
    const handIn = button(
      `Hand in ${name}`,
      action(() => this.#send(name)),
      { class: "button primary" },
    );
    const close = button("Close", () => this.#close());
    redraw(this.element, this.#starterMenu(), this.#area, div("buttons", handIn, close));
    if (this.course.has_editor) await highlight(this.#area, name);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name */
  async #send(name) {
    const text = this.#area.value;
    if (await this.handIn(new File([text], name))) this.#saved = text;
  }

  async #close() {
    if (!(await this.#mayDiscard())) return;
    this.#saved = this.#area.value;
    redraw(this.element);
  }

  #starterMenu() {
    const options = this.course.starters.map(({ language, file }) =>
      html("option", { value: file }, language),
    );
    const menu = html(
      "select",
      {},
      html("option", { value: "" }, "Choose a language…"),
      ...options,
    );
    const start = async () => {
      const file = menu.value;
      menu.value = "";
      if (file) await this.open(file, await getStarter(file));
    };
    menu.addEventListener("change", action(start));
    return field("Start again from a starter", menu);
  }
}
