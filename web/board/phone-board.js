// The board for a phone: every move fits on one screen, in brief. A tap on a mob gives its full card.
/** @import {Child} from "../ui/dom.js" */
/** @import {City, Mob, Player, View} from "../backend/types.js" */
import { crest, mobster, picture } from "../ui/art.js";
import { openDialog } from "../ui/dialogs.js";
import { area, classes, div, html, span } from "../ui/dom.js";
import { badges, HEAT, isAdvised, isMarked, mobCard, mobStamp } from "./mobs.js";
import { offerFor, stamp, moveTarget } from "./moves.js";
import { capital, playerOf, sideName } from "../ui/words.js";

/** @param {View} view @param {Mob} mob @param {string} className @param {Child[]} children */
function mobButton(view, mob, className, ...children) {
  const promotes =
    !view.you && mob.members.some((_, index) => isAdvised(view, mob, [`promote:${index + 1}`]));
  const props = {
    type: "button",
    class: classes(
      className,
      view.board.to_move === mob.letter && "moving",
      (isMarked(view, mob) || promotes) && "advised",
    ),
    "data-mob": mob.letter,
    "data-key": `${className} ${mob.letter}`,
    onclick: () =>
      openDialog(sideName(view.board, mob.letter) ?? "", [
        mobCard({ ...view, you: null, fresh: false, advised: undefined }, mob),
      ]),
  };
  const isRivalsRow = className === "target" && playerOf(view.board, mob.letter);
  return html(
    "button",
    isRivalsRow ? props : { ...props, "data-spot": `mob:${mob.letter}`, ...mobStamp(view, mob) },
    ...children,
  );
}

/** @param {string} name @param {number | string} value */
const figure = (name, value) => span(`figure ${name}`, html("b", {}, value), " ", name);

/** @param {View} view @param {Player} player @param {Mob} mob */
function side(view, player, mob) {
  const weapons = player.weapons.map((name) => span("weapon", picture(name), span("unseen", name)));
  return mobButton(
    view,
    mob,
    "side",
    span("who", crest(mob.letter), html("bdi", {}, player.name), badges(view, player)),
    span(
      "points",
      html("b", {}, player.score),
      span(
        "",
        player.score_with_bonus > player.score
          ? `+${player.score_with_bonus - player.score} bonus`
          : "points",
      ),
      ...weapons,
    ),
    span(
      "figures",
      figure("power", mob.power),
      figure("wealth", mob.brief_wealth),
      figure("strength", player.strength),
      figure("money", player.money),
    ),
  );
}

/** @param {View} view @param {string} move @param {string} className @param {Child[]} lines */
const chip = (view, move, className, ...lines) =>
  moveTarget(
    view,
    move,
    {
      class: `ticket chip ${className}`,
      ...(className === "job"
        ? {}
        : stamp(view, [move], className === "own" ? view.you?.mob : undefined)),
    },
    ...lines,
  );

/** @param {View} view @param {string} label @param {string} move */
function job(view, label, move) {
  const { brief_cost, brief_effect } = offerFor(view, move) ?? {};
  const title = span("", html("b", {}, label), brief_cost && span("cost", ` ${brief_cost}`));
  return chip(view, move, "job", title, brief_effect && span("outcome", brief_effect));
}

const BRIEF_HEAT = { attack: "no attacks", steal: "no heists" };

/** @param {View} view @param {Mob} mob */
function targetRow(view, mob) {
  const alive = mob.members.length > 0;
  const prize = mob.wipe_out && span("", `${Object.values(mob.wipe_out)[0].points} pts`);
  const facts = alive
    ? [
        figure("power", mob.power),
        span("", `${mob.members.length} crew`),
        span("", mob.brief_wealth),
        prize,
      ]
    : ["wiped out"];
  const hot =
    mob.hot &&
    alive &&
    html("span", { class: "hot", title: HEAT[mob.hot] }, view.you ? BRIEF_HEAT[mob.hot] : "hot");
  const name = span(
    "who",
    crest(mob.letter),
    html("bdi", {}, sideName(view.board, mob.letter)),
    hot,
  );
  return div(
    "target-row",
    mobButton(view, mob, "target", name, span("facts", ...facts)),
    ...(alive && view.you
      ? [job(view, "Attack", `attack:${mob.letter}`), job(view, "Rob", `steal:${mob.letter}`)]
      : []),
  );
}

/** @param {View} view @param {City} city */
function cityChip(view, { number, name, value, owner }) {
  const move = `conquer:${number}`;
  const price = owner ? crest(owner) : span("cost", offerFor(view, move)?.brief_cost ?? "open");
  const props = { class: "ticket chip town", "data-mob": owner, ...stamp(view, [move]) };
  return moveTarget(
    view,
    move,
    props,
    span("name", name),
    span("", html("b", {}, owner ? value : `+${value}`), " ", price),
  );
}

/** @param {View} view @param {Mob} mob */
function ownMoves(view, mob) {
  /** @param {string} move */
  const price = (move) => span("cost", offerFor(view, move)?.brief_cost);
  const promotions = mob.members.map(({ role, power }, index) =>
    chip(
      view,
      `promote:${index + 1}`,
      "own",
      span("portrait", mobster(role), span("rank", power)),
      price(`promote:${index + 1}`),
    ),
  );
  const gain = offerFor(view, "rest")?.brief_effect;
  return [
    ...promotions,
    chip(view, "recruit", "own", html("b", {}, "Recruit"), price("recruit")),
    chip(view, "rest", "own", html("b", {}, "Rest"), span("outcome", gain)),
  ];
}

/** @param {View} view */
function wares(view) {
  const { menu, weapons } = view.board;
  return [
    ...menu.map(({ name, kind, price, text }) =>
      chip(
        view,
        `eat:${name}`,
        "ware",
        span("", picture(name, kind), span("cost", `${capital(name)} ${price}`)),
        span("outcome", text),
      ),
    ),
    ...weapons.map(({ name, price, owner, text }) =>
      chip(
        view,
        `buy:${name}`,
        "ware arm",
        span("", picture(name), span("cost", `${capital(name)} `, owner ? crest(owner) : price)),
        span("outcome", text),
      ),
    ),
  ];
}

/** @param {View} view */
export function phoneBoard(view) {
  const { board, you } = view;
  const own = board.mobs.find(({ letter }) => letter === you?.mob);
  const targets = board.mobs.filter((mob) => (you ? mob !== own : !playerOf(board, mob.letter)));
  return div(
    classes("board compact", you && "playing"),
    area(
      "players",
      "Players",
      board.players.map((player, index) => side(view, player, board.mobs[index])),
    ),
    area(
      "gangs",
      you ? "Targets" : "Gangs",
      targets.map((mob) => targetRow(view, mob)),
    ),
    area(
      "skyline",
      "Cities",
      board.cities.map((city) => cityChip(view, city)),
    ),
    area("crew-moves", "Your crew", own ? ownMoves(view, own) : []),
    area("shops", "Food and weapons", wares(view)),
  );
}
