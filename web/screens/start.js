// The start screen: a new match in one click, or one of the visitor's own.
/** @import {Props} from "../ui/dom.js" */
/** @import {Mode} from "./new-match.js" */
import { api } from "../backend/api.js";
import { mobster, ROLES, tower } from "../ui/art.js";
import { importButton } from "./import-export.js";
import { withRetries } from "../backend/connection.js";
import { rulesButton } from "../ui/dialogs.js";
import { button, div, field, html, redraw, span } from "../ui/dom.js";
import { dailySeed, startMatch } from "./new-match.js";
import { followOwnMatches } from "./own-matches.js";
import { action } from "../ui/notices.js";
import { loadRecord, recordPanel } from "./record.js";
import { loadChoices, saveChoices, solvedPuzzles } from "../backend/storage.js";

const LEVELS = ["Lookout", "Pickpocket", "Bootlegger", "Enforcer", "Consigliere", "Kingpin"];
const CLOCKS = {
  "": "None",
  "120+3": "2 min + 3 s",
  "300+5": "5 min + 5 s",
  "600+10": "10 min + 10 s",
};
const SKYLINE = [0.3, 0.7, 0.45, 1, 0.55, 0.2, 0.05, 0.05, 0.2, 0.6, 0.9, 0.4, 0.75, 0.35];
// On this deal the first lesson, taking a city, is also the best first move.
const GUIDED_GAME = { level: "1", best_of: "1", deal: "169", from: "", clock: "" };

function poster() {
  const crew = [...ROLES, ...ROLES.slice(0, -1).reverse()];
  return html(
    "header",
    { class: "poster" },
    html("h1", { class: "logo" }, "Underboss"),
    html("p", {}, "Two mobs. One town. No dice."),
    div("backdrop", ...SKYLINE.map(tower)),
    html("div", { class: "line-up", "data-mob": "a" }, ...crew.map(mobster)),
  );
}

/** Offers a level between the named ones too. @param {HTMLSelectElement} picker @param {number} level */
function suggestLevel(picker, level) {
  const named = [...picker.options].find(({ value }) => Number(value) >= level);
  const option = new Option(`${level} · Even game`, `${level}`);
  picker.add(option, named);
  option.selected = true;
}

function levelPicker() {
  const levels = LEVELS.map(
    (title, index) => new Option(`${index + 1} · ${title}`, `${index + 1}`),
  );
  const picker = html("select", { name: "level" }, ...levels);
  picker.value = String(Math.round(Number(loadChoices().level ?? 2)));
  return picker;
}

/** @param {HTMLSelectElement} level */
function optionFields(level) {
  const saved = loadChoices();
  /** @param {string} name @param {Props} props */
  const input = (name, props) => html("input", { name, value: saved[name], ...props });
  const clock = html(
    "select",
    { name: "clock" },
    ...Object.entries(CLOCKS).map(([value, words]) => new Option(words, value)),
  );
  clock.value = saved.clock ?? "";
  const side = html("select", { name: "side" }, new Option("Mob a", "a"), new Option("Mob b", "b"));
  const position = input("from", {
    placeholder: "Paste one, from a game's list of moves",
    autocomplete: "off",
  });
  return [
    div(
      "options",
      field("Your name", input("name", { placeholder: "Lefty Malone", autocomplete: "nickname" })),

      field("Computer level", level),
      field("Clock", clock),
      field("Best of", input("best_of", { type: "number", min: 1, max: 99, placeholder: 1 })),
      field(
        "Deal",
        input("deal", { type: "number", min: 0, max: 2 ** 32 - 1, placeholder: "Random" }),
      ),
    ),
    html(
      "details",
      {},
      html("summary", {}, "A second name, or a position to start from"),
      div(
        "from",
        field(
          "Second name on this screen",
          input("rival", { placeholder: "Ruby Valentine", autocomplete: "off" }),
        ),
        field("Position", position),
        field("Against the computer, play", side),
      ),
    ),
  ];
}

/** @param {HTMLSelectElement} level */
function newMatchForm(level) {
  const form = html("form", { class: "new-match panel", "aria-label": "New match" });
  const start = action(async (/** @type {Mode} */ mode, /** @type {object} */ fixed = {}) => {
    if (!form.reportValidity()) return;
    const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    const choices = Object.fromEntries(entries);
    saveChoices({ ...choices, deal: "", from: "" });
    await startMatch(mode, { ...choices, ...fixed });
  });
  /** @param {Mode} mode @param {string} title @param {string} note */
  const choice = (mode, title, note) => {
    // Enter in a field presses the one button that submits.
    const props =
      mode === "computer"
        ? { class: "mode computer" }
        : { type: "button", class: `mode ${mode}`, onclick: () => start(mode) };
    return html("button", props, html("b", {}, title), span("", note));
  };
  form.addEventListener("submit", (event) => (event.preventDefault(), start("computer")));
  form.append(
    div(
      "modes",
      choice("computer", "Play the computer", "Start at once"),
      !api.local && choice("friend", "Play a friend", "Send them a link"),
      choice("screen", "Two on one screen", "Take turns here"),
    ),
    ...optionFields(level),
    div(
      "buttons",
      button("Play a guided game", () => start("guided", GUIDED_GAME)),
      button("Today's game", () => start("computer", { deal: String(dailySeed()), from: "" })),
      button(
        solvedPuzzles().includes(dailySeed()) ? "Today's puzzle: solved" : "Today's puzzle",
        () => (location.hash = `#/puzzle/${dailySeed()}`),
      ),
      rulesButton(api.getRules),
      api.local && importButton(api.local),
    ),
  );
  return form;
}

/** @param {HTMLElement} screen @param {AbortSignal} signal */
export async function showStart(screen, signal) {
  const [recordHolder, matches, level] = [div("contents"), div("contents"), levelPicker()];
  let mayPickLevel = true;
  level.addEventListener("change", () => (mayPickLevel = false));
  redraw(screen, poster(), div("lobby", newMatchForm(level), recordHolder, matches));
  async function showRecord() {
    const record = await withRetries(loadRecord, signal);
    redraw(recordHolder, recordPanel(record));
    if (mayPickLevel && record.rated_games > 0) suggestLevel(level, record.next_level);
    mayPickLevel = false;
  }
  await followOwnMatches(matches, showRecord, signal);
}
