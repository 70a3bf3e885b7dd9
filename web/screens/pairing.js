// In a tournament's report: a list of the same two bots' other games, and a link to the report.
import { addressOf } from "../backend/address.js";
import { api } from "../backend/api.js";
import { html, link } from "../ui/dom.js";

/** Null outside a report. @param {string} screen @param {number} id */
export function pairingControls(screen, id) {
  if (!api.report) return null;
  const options = api.report
    .gamesOfPairing(id)
    .map((game) => new Option(game.label, `${game.id}`, false, game.id === id));
  const onchange = () => (location.hash = addressOf(screen, Number(picker.value), [1]));
  /** @type {HTMLSelectElement} */
  const picker = html("select", { "aria-label": "Game", onchange }, ...options);
  return html(
    "nav",
    { class: "buttons pairing", "aria-label": "Tournament" },
    picker,
    link("Report", "#/"),
  );
}
