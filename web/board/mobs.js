// A mob's card: its figures, its crew, and the buttons to attack or rob it.
/** @import {Child} from "../ui/dom.js" */
/** @import {Member, Mob, Player, View} from "../backend/types.js" */
import { crest, mobster, picture } from "../ui/art.js";
import { playerClock } from "./clocks.js";
import { classes, div, html, span } from "../ui/dom.js";
import { clauses, offerFor, stamp, costAndEffects, moveTarget, ticket } from "./moves.js";
import { amount, cityName, playerOf } from "../ui/words.js";

export const HEAT = { attack: "Hot: no attacks", steal: "Hot: no heists" };

/** @param {string} name @param {number} value @param {Child} [note] */
function stat(name, value, note) {
  return html(
    "div",
    { class: `stat ${name}` },
    html("dt", { class: "caption" }, name),
    html("dd", {}, html("b", {}, amount(value)), note && html("small", {}, note)),
  );
}

/** @param {View} view @param {Mob} mob @param {Player | undefined} player */
function stats({ board }, mob, player) {
  const income = mob.income > 0 && `+${amount(mob.income)} a week`;
  const shared = [stat("power", mob.power), stat("wealth", mob.wealth, income)];
  const personal = player && [
    stat("money", player.money),
    stat("strength", player.strength, `eats below ${board.hunger_limit}`),
    stat("score", player.score, `${player.score_with_bonus} with bonus`),
  ];
  return html("dl", { class: "stats" }, ...shared, ...(personal ?? []));
}

/** @param {View} view @param {Player} player */
export function badges(view, player) {
  return span(
    "badges",
    view.away?.[player.seat] && span("away", "away"),
    playerClock(view, player),
  );
}

/** @param {View} view @param {Mob} mob @param {Player | undefined} player */
function heading(view, mob, player) {
  const { board } = view;
  const cities = mob.cities.map((number) => cityName(board, number)).join(", ");
  const facts = player ? [mob.name, cities] : [`Boss ${mob.boss.name}`, cities];
  return div(
    "heading",
    html(
      "h2",
      {},
      crest(mob.letter),
      html("bdi", {}, player?.name ?? mob.name),
      player && badges(view, player),
    ),
    html("p", {}, facts.filter(Boolean).join(" · ")),
  );
}

/** Whether the advised move is one of these, and it is this mob's turn. @param {View} view @param {Mob} mob @param {string[]} moves */
export function isAdvised({ board, advised }, { letter }, moves) {
  return board.to_move === letter && moves.includes(advised ?? "");
}

/** Whether to highlight the whole card. That shows the advised move when there are no buttons. @param {View} view @param {Mob} mob */
export function isMarked(view, mob) {
  const aimedAt = [`attack:${mob.letter}`, `steal:${mob.letter}`].includes(view.advised ?? "");
  return !view.you && (aimedAt || isAdvised(view, mob, ["recruit", "rest"]));
}

/** @param {View} view @param {Mob} mob @param {Member} member @param {number} index */
function crewMember(view, mob, member, index) {
  const move = `promote:${index + 1}`;
  const yours = view.you?.mob === mob.letter;
  const last = index === mob.members.length - 1;
  const offer = yours ? offerFor(view, move) : undefined;
  return moveTarget(
    view,
    yours ? move : null,
    {
      class: classes("member", !view.you && isAdvised(view, mob, [move]) && "advised"),
      title: offer?.preview ?? (!yours && `${member.name}, ${member.role}`),
      ...stamp(view, last ? [move, "recruit"] : [move], mob.letter),
    },
    span(
      "portrait",
      mobster(member.role),
      span("unseen", `${member.role}, power `),
      span("rank", member.power),
    ),
    span("name", member.name),
    ...(offer?.cost_text ? costAndEffects(offer, false) : []),
    last && span("next", "falls next"),
  );
}

/** @param {View} view @param {Mob} mob */
function wipeOutPlan({ board, you }, mob) {
  const player = you ?? playerOf(board, board.to_move);
  const plan = player && mob.wipe_out?.[player.mob];
  if (!plan) return null;
  const title = span("caption", you ? "To wipe out" : `For ${player.name} to wipe out`);
  const steps = span("plan", ...clauses(plan.clauses));
  return div("aside", title, steps, !plan.beats && html("em", {}, "needs more power"));
}

/** @param {Player} player */
function arsenal({ weapons }) {
  const items = weapons.map((name) => span("weapon", picture(name), name));
  return items.length > 0 && div("aside", span("unseen", "Weapons: "), ...items);
}

/** @param {View} view @param {string} label @param {string} kind @param {string} [target] */
function job(view, label, kind, target) {
  const move = target ? `${kind}:${target}` : kind;
  const [cost, outcome] = costAndEffects(offerFor(view, move));
  const title = span("title", html("b", {}, label), cost);
  return moveTarget(view, move, { class: "ticket" }, ...ticket(picture(kind), title, outcome));
}

/** @param {View} view @param {Mob} mob */
function jobs(view, { letter }) {
  return view.you?.mob === letter
    ? div("jobs", job(view, "Recruit", "recruit"), job(view, "Rest", "rest"))
    : div("jobs", job(view, "Attack", "attack", letter), job(view, "Rob", "steal", letter));
}

/** @param {View} view @param {Mob} mob */
export function mobStamp(view, { letter }) {
  const aimedAt = stamp(view, [`attack:${letter}`, `steal:${letter}`]);
  return aimedAt["data-stamp"] ? aimedAt : stamp(view, ["rest"], letter);
}

/** @param {View} view @param {Mob} mob */
export function mobCard(view, mob) {
  const { letter, members } = mob;
  const player = playerOf(view.board, letter);
  const alive = members.length > 0;
  const props = {
    class: classes(
      "mob panel",
      view.you?.mob === letter && "yours",
      view.board.to_move === letter && "moving",
      isMarked(view, mob) && "advised",
    ),
    "data-mob": letter,
    "data-spot": `mob:${letter}`,
    ...mobStamp(view, mob),
  };
  const crew = members.map((member, index) => crewMember(view, mob, member, index));
  return html(
    "article",
    props,
    html("header", {}, heading(view, mob, player), stats(view, mob, player)),
    mob.hot && alive && span("heat", HEAT[mob.hot]),
    alive
      ? div("ranks", div("crew", ...crew), player ? arsenal(player) : wipeOutPlan(view, mob))
      : div("wiped-out", "Wiped out"),
    alive && view.you && jobs(view, mob),
  );
}
