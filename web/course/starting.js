// What a student needs to work on their own computer.
/** @import {Course} from "./types.js" */
import { copyable } from "../ui/dialogs.js";
import { div, html, link } from "../ui/dom.js";
import { card, fold, paragraph, remark } from "./frame.js";

/** @param {string[]} wheels */
function kit(wheels) {
  const folder = new URL("wheels/", location.href);
  // pip ignores a plain HTTP address unless it is told to trust it.
  const trust = folder.protocol === "http:" ? ` --trusted-host ${folder.host}` : "";
  const install = `python -m pip install --no-index --find-links ${folder}${trust} underboss`;
  const files = wheels.map((name) => html("li", {}, html("a", { href: `wheels/${name}` }, name)));
  return [
    paragraph("The kit tests your bot on your own computer. It needs Python 3.10 or later."),
    copyable("Install it", install),
    copyable(
      "Play 40 games",
      "python -m underboss run bot.py computer:2 --games 40 --html games.html",
    ),
    fold("wheels", ["Or download the kit"], false, html("ul", {}, ...files)),
  ];
}

/** @param {Course} course */
export function startingCard({ starters, wheels, limits }) {
  const links = starters.map(({ language, file }) => link(language, `starters/${file}`));
  return card(
    "Starters",
    remark(`Each is a whole bot that works as it is. A bot has ${limits.movetime} ms for a move.`),
    div("buttons", ...links),
    ...(wheels.length > 0
      ? kit(wheels)
      : [remark("To test a bot on your own computer, ask your teacher for the kit.")]),
  );
}
