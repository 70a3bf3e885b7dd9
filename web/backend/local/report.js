// A report on bots, whose links open its games on the board. src/platform/html/replays.c writes them.
/** @import {BackEnd, BotLog, Report} from "../api.js" */
import { useBackEnd } from "../api.js";
import { elementById } from "../../ui/dom.js";
import { startScreens } from "../../screens/router.js";
import { useStoragePrefix } from "../storage.js";
import { isolated } from "../../ui/words.js";
import { scenario, textPart } from "./embedded.js";
import { newEntry, Reader } from "./reader.js";

/** @typedef {[number: number, a: number, b: number, deal: number, winner: number, digits: string,
  forfeit?: string | null, log?: BotLog]} Game */
/** @type {{names: string[], moves: string[], standard: boolean, games: Game[]}} */
const { names, moves, standard, games } = JSON.parse(textPart("games"));
const byNumber = new Map(games.map((game) => [game[0], game]));
const FIRST_DIGIT = "0".charCodeAt(0);

/** Each game is a match of its own, whose id is its number. @param {number} id */
async function find(id) {
  const game = byNumber.get(id);
  if (!game) return undefined;
  const [, a, b, deal, winner, digits, forfeit] = game;
  const played = [...digits].map((digit) => moves[digit.charCodeAt(0) - FIRST_DIGIT]);
  const match = {
    ...{ format: 1, rules_version: 1, best_of: 1, deal, scenario },
    players: [a, b].map((bot) => ({ name: names[bot], bot: true })),
    games: [{ moves: played, winner, ending: forfeit ? "resigned" : "played" }],
  };
  return { ...newEntry(match), forfeit: forfeit ?? undefined };
}

/** @param {number} id */
function gamesOfPairing(id) {
  const bots = byNumber.get(id)?.slice(1, 3) ?? [];
  return games
    .filter(([, a, b]) => bots.includes(a) && bots.includes(b))
    .sort(([one], [other]) => one - other)
    .map(([number, a, , , , , forfeit]) => ({
      id: number,
      label: `Game ${number}: ${isolated(names[a])} starts${forfeit ? " (a forfeit)" : ""}`,
    }));
}

/** @type {Report["botLog"]} */
function botLog(id) {
  const log = byNumber.get(id)?.[7];
  return log && { ...log, scenario: standard ? undefined : scenario };
}

/** @type {Report["habitAt"]} */
function habitAt(id, ply) {
  const worst = document.querySelector(`[data-worst="${id}/${ply}"]`);
  if (!worst) return undefined;
  return { better: worst.getAttribute("data-better") ?? "", text: worst.textContent ?? "" };
}

const report = /** @type {HTMLElement} */ (document.querySelector("main"));
const title = document.title;
/** Where the reader was in the report before they opened a game. */
let place = { top: 0, link: /** @type {Element | null} */ (null) };

/** @param {boolean} showsGame */
function show(showsGame) {
  if (showsGame && !report.hidden) place = { top: scrollY, link: document.activeElement };
  report.hidden = showsGame;
  elementById("game").hidden = !showsGame;
  for (const sheet of document.querySelectorAll("style"))
    sheet.media = sheet.classList.contains("game") === showsGame ? "all" : "not all";
}

async function showReport() {
  document.title = title;
  if (place.link instanceof HTMLElement) place.link.focus();
  if (place.link) scrollTo(0, place.top);
}

const follow = () => show(location.hash.length > "#/".length);
addEventListener("hashchange", follow);
follow();
useStoragePrefix("underboss.report");
// Nobody has a seat, so no screen makes a call that changes a match.
const calls = { ...new Reader(find).calls(), report: { gamesOfPairing, botLog, habitAt } };
useBackEnd(/** @type {BackEnd} */ (calls));
startScreens(showReport);
