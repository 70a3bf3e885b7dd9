// The board, which is the same for playing, watching and replaying.
/** @import {City, Stake, View} from "../backend/types.js" */
import { crest, picture, tower } from "../ui/art.js";
import { area, div, html, span } from "../ui/dom.js";
import { mobCard } from "./mobs.js";
import { offerFor, stamp, costAndEffects, moveTarget, ticket } from "./moves.js";
import { phoneBoard } from "./phone-board.js";
import { amount, capital, sideName, playerOf } from "../ui/words.js";

/** @param {View} view @param {City} city */
function cityLot(view, { number, name, value, owner }) {
  const move = `conquer:${number}`;
  const highest = Math.max(...view.board.cities.map((city) => city.value));
  const details = owner
    ? [span("owner", crest(owner), " ", sideName(view.board, owner))]
    : costAndEffects(offerFor(view, move), false);
  return moveTarget(
    view,
    move,
    { class: "city", "data-mob": owner, ...stamp(view, [move]) },
    span("plot", tower(value / highest, number), span("value", span("unseen", "value "), value)),
    span(
      "plaque",
      span("title", html("small", {}, number), " ", html("b", {}, name)),
      ...(owner || view.offers.length > 0 ? details : [span("cost", "Unclaimed")]),
    ),
  );
}

/**
 * @param {View} view
 * @param {string} move
 * @param {{name: string, kind?: string, price: number, text: string, owner?: string | null}} goods
 */
function ware(view, move, { name, kind, price, text, owner }) {
  const tag = owner ? ["sold to ", crest(owner)] : [`${amount(price)} money`];
  const title = span("title", html("b", {}, capital(name)), span("cost", ...tag));
  const content = ticket(picture(name, kind), title, span("outcome", text));
  return moveTarget(view, move, { class: "ticket", ...stamp(view, [move]) }, ...content);
}

/** @param {View} view */
function wideBoard(view) {
  const { board } = view;
  const cards = (/** @type {boolean} */ ofPlayers) =>
    board.mobs
      .filter((mob) => Boolean(playerOf(board, mob.letter)) === ofPlayers)
      .map((mob) => mobCard(view, mob));
  return div(
    view.you ? "board playing" : "board",
    area(
      "skyline",
      "Cities",
      board.cities.map((city) => cityLot(view, city)),
    ),
    area("gangs", "Gangs", cards(false)),
    area("players", "Players", cards(true)),
    div(
      "shops",
      area(
        "shop",
        "Food",
        board.menu.map((dish) => ware(view, `eat:${dish.name}`, dish)),
      ),
      area(
        "shop",
        "Weapons",
        board.weapons.map((weapon) => ware(view, `buy:${weapon.name}`, weapon)),
      ),
    ),
  );
}

const phone = matchMedia("(max-width: 700px)");
/** @type {{view: View, element: HTMLElement} | undefined} */
let latest;

/** @param {HTMLElement} element @param {Stake} stake */
function markStake(element, { mobs, city }) {
  for (const spot of [...mobs.map((mob) => `mob:${mob}`), `conquer:${city}`])
    element.querySelector(`[data-spot="${spot}"]`)?.classList.add("at-stake");
}

/** @param {View} view */
export function drawBoard(view) {
  latest = { view, element: phone.matches ? phoneBoard(view) : wideBoard(view) };
  if (view.stake) markStake(latest.element, view.stake);
  return latest.element;
}

phone.addEventListener("change", () =>
  latest?.element.replaceWith(drawBoard({ ...latest.view, fresh: false })),
);
