// The start screen: a new match in one click, or one of the visitor's own.
/** @import {Props} from "./dom.js" */
import { createMatch } from "./api.js";
import { mobster, ROLES, tower } from "./art.js";
import { rulesButton } from "./dialogs.js";
import { button, div, field, html, redraw, span } from "./dom.js";
import { showOwnMatches } from "./own-matches.js";
import { action } from "./notices.js";
import { loadChoices, saveChoices, saveSeats } from "./storage.js";

/** @typedef {"computer" | "friend" | "screen" | "guided"} Mode */

const LEVELS = ["Lookout", "Pickpocket", "Bootlegger", "Enforcer", "Consigliere", "Kingpin"];
const SKYLINE = [0.3, 0.7, 0.45, 1, 0.55, 0.2, 0.05, 0.05, 0.2, 0.6, 0.9, 0.4, 0.75, 0.35];
// On this deal the first lesson, taking a city, is also the best first move.
const GUIDED_GAME = { level: "1", best_of: "1", deal: "169" };

/** @param {Mode} mode @param {Record<string, string>} choices */
async function startMatch(mode, choices) {
  const { name, rival } = choices;
  const { level, best_of, deal } = mode === "guided" ? GUIDED_GAME : choices;
  const twoPeople = mode === "friend" || mode === "screen";
  const { id, tokens } = await createMatch({
    players: [
      { name: name || "Lefty Malone" },
      twoPeople ? { name: rival || "Ruby Valentine" } : { level: Number(level) },
    ],
    best_of: Number(best_of || 1),
    deal: deal ? Number(deal) : undefined,
  });
  const [yours, theirs] = tokens;
  if (mode === "friend" && theirs) saveSeats(id, { tokens: [yours, null], invite: theirs });
  else saveSeats(id, { tokens, lesson: mode === "guided" ? 0 : undefined });
  location.hash = `#/match/${id}`;
}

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

function optionFields() {
  const saved = loadChoices();
  /** @param {string} name @param {Props} props */
  const input = (name, props) => html("input", { name, value: saved[name], ...props });
  const levels = LEVELS.map(
    (title, index) => new Option(`${index + 1} · ${title}`, `${index + 1}`),
  );
  const level = html("select", { name: "level" }, ...levels);
  level.value = saved.level ?? "2";
  return [
    field("Your name", input("name", { placeholder: "Lefty Malone", autocomplete: "nickname" })),
    field("Friend's name", input("rival", { placeholder: "Ruby Valentine", autocomplete: "off" })),
    field("Computer level", level),
    field("Best of", input("best_of", { type: "number", min: 1, max: 99, placeholder: 1 })),
    field(
      "Deal",
      input("deal", { type: "number", min: 0, max: 2 ** 32 - 1, placeholder: "Random" }),
    ),
  ];
}

function newMatchForm() {
  const form = html("form", { class: "new-match panel", "aria-label": "New match" });
  const start = action(async (/** @type {Mode} */ mode) => {
    if (!form.reportValidity()) return;
    const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    const choices = Object.fromEntries(entries);
    saveChoices({ ...choices, deal: "" });
    await startMatch(mode, choices);
  });
  /** @param {Mode} mode @param {string} title @param {string} note */
  const choice = (mode, title, note) => {
    const props = { type: "button", class: `mode ${mode}`, onclick: () => start(mode) };
    return html("button", props, html("b", {}, title), span("", note));
  };
  form.append(
    div(
      "modes",
      choice("computer", "Play the computer", "Start at once"),
      choice("friend", "Play a friend", "Send them a link"),
      choice("screen", "Two on one screen", "Take turns here"),
    ),
    div("options", ...optionFields()),
    div(
      "buttons",
      "New in town?",
      button("Play a guided game", () => start("guided")),
      rulesButton(),
    ),
  );
  return form;
}

/** @param {HTMLElement} screen @param {AbortSignal} signal */
export async function showStart(screen, signal) {
  const matches = div("contents");
  redraw(screen, poster(), div("lobby", newMatchForm(), matches));
  await showOwnMatches(matches, signal);
}
