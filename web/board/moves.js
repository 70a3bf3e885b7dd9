// Turning an item on the board, such as a city or a dish, into the button for a move.
/** @import {Child, Props} from "../ui/dom.js" */
/** @import {Clause, Offer, View} from "../backend/types.js" */
import { classes, div, html, span } from "../ui/dom.js";
import { capital, moveInWords, sentence } from "../ui/words.js";

/** @type {Record<string, string>} */
const STAMPS = {
  recruit: "Hired",
  promote: "Promoted",
  attack: "Attacked",
  steal: "Robbed",
  conquer: "Taken",
  eat: "Eaten",
  buy: "Sold",
  rest: "Lying low",
};

/** @param {View} view @param {string} move */
export function offerFor(view, move) {
  return view.offers.find((offer) => offer.move === move);
}

/**
 * The attribute that stamps an item with a word such as "Taken", if the last move was one of these.
 * @param {View} view
 * @param {string[]} moves
 * @param {string} [mob] Only if this mob made the move.
 * @returns {Props}
 */
export function stamp({ board, fresh }, moves, mob) {
  const last = board.history.at(-1);
  const struck = fresh && last && moves.includes(last.move) && (!mob || mob === last.mob);
  return { "data-stamp": struck && STAMPS[last.kind] };
}

/** A line breaks between clauses before it breaks within one. @param {Clause[]} list */
export function clauses(list) {
  const last = list.length - 1;
  return list.flatMap(({ text }, index) =>
    index < last ? [span("clause", `${text},`), " "] : [span("clause", text)],
  );
}

/**
 * A move's cost and effects.
 * @param {Offer | undefined} offer
 * @param {boolean} [withTarget] False for an item that already shows who or what the move is about.
 */
export function costAndEffects(offer, withTarget = true) {
  const effects = offer?.effects.filter(({ topic }) => withTarget || topic !== "target");
  return [span("cost", ...clauses(offer?.costs ?? [])), span("outcome", ...clauses(effects ?? []))];
}

/** What a screen reader says first. Whom a promotion is for depends on whose turn it is.
 * @param {View} view @param {string} move */
function spokenLabel({ board, you }, move) {
  const offer = board.moves.find((each) => each.move === move);
  const fits = offer && (offer.kind !== "promote" || board.to_move === you?.mob);
  return fits && span("unseen", `${capital(moveInWords(board, move, offer.label))}: `);
}

/**
 * An item that is clicked to make `move`. An unavailable one stays focusable, to give its reason.
 * @param {View} view
 * @param {string | null} move Null for an item that is not the visitor's to act on.
 * @param {Props & {class: string}} props
 * @param {Child[]} children
 */
export function moveTarget(view, move, props, ...children) {
  const advised = view.advised === move && "advised";
  if (!view.you || !move) {
    return html(
      "div",
      { "data-spot": move, ...props, class: classes(props.class, advised) },
      ...children,
    );
  }
  const offer = offerFor(view, move);
  const reason =
    !offer?.legal &&
    sentence(
      offer?.reason ??
        (view.board.to_move === view.you.mob ? "your move is on its way" : "it is not your turn"),
    );
  const state = offer?.legal ? "legal" : "unavailable";
  const attributes = {
    ...props,
    type: "button",
    class: classes(props.class, state, offer?.losing && "losing", advised),
    "data-key": move,
    "data-move": move,
    "data-spot": move,
    "data-tip": reason,
    "aria-disabled": !offer?.legal,
    onclick: () => offer?.legal && view.play?.(offer),
  };
  const spoken = spokenLabel(view, move);
  return html("button", attributes, spoken, ...children, reason && span("unseen", ` ${reason}`));
}

/** The inside of a wide button. @param {Node} icon @param {Child[]} lines */
export function ticket(icon, ...lines) {
  return [icon, div("lines", ...lines)];
}
