// The drawings: layers of paths, each with a class that art.css colours.
import { html, svg } from "./dom.js";

/** @typedef {[paint: string, path: string][]} Layers */

/** @type {Layers} */
const BUST = [
  ["tint", "M2 48v-5q0-5 6-7l7-3h10l7 3q6 2 6 7v5z"],
  ["paper", "M15 33h10l-5 14z"],
  ["ink", "M18.5 35h3l-.5 2 1 5-2 5-2-5 1-5z"],
  ["crease", "M14 34l-3 5 3 1-1 2 6 6M26 34l3 5-3 1 1 2-6 6"],
  ["skin", "M12 17h16v9q0 8-8 9q-8-1-8-9z"],
  ["shade", "M12 17h16v7l-16 2z"],
  ["crease", "M15 24l3 .5M25 24l-3 .5M18 30.5l5-.5"],
];

/** @type {Record<string, Layers>} */
const HATS = {
  Associate: [
    ["felt", "M10 19q-2-7 9-8q10-1 12 6l-2 2z"],
    ["tint", "M11 18h18l5 3q-12 1-23-1z"],
  ],
  Soldier: [
    ["felt", "M11 18q0-11 9-11t9 11l4-1q0 4-5 4H12q-5 0-5-4z"],
    ["tint", "M11.3 15h17.4l.3 3H11z"],
  ],
  Caporegime: [
    ["paper", "M10 17l3-11q3-2 7 1q4-3 7-1l3 10l9-1q-3 6-19 7q-14 0-19-3z"],
    ["ink", "M11 13l18-1l1 4l-20 1z"],
    ["paper", "M29 40l4-1-1 3z"],
  ],
  Underboss: [
    ["felt", "M11 17L10 1h20l-1 16l7-1q-1 5-7 5H11q-6 0-7-5z"],
    ["brass", "M11 13h18v4H11zM20 3l3 4-3 4-3-4z"],
    ["wood", "M22 29.5l10 1v2.5l-10-1.5z"],
    ["blood", "M32 30.5h2V33h-2zM30 38a2 2 0 1 0 .1 0z"],
  ],
};

/** @type {Record<string, Layers>} */
const THINGS = {
  apple: [
    ["blood", "M20 13c9-6 17 2 13 14c-3 9-9 10-13 8c-4 2-10 1-13-8c-4-12 4-20 13-14z"],
    ["leaf", "M20 12q0-9 10-8q-1 8-10 8z"],
    ["gleam", "M11 21q0-4 4-5"],
  ],
  chicken: [
    ["paper", "M18 25l-6 6c2 5-5 7-5 2c-5 0-3-7 2-5l6-6z"],
    ["wood", "M13 22c2-6 3-17 13-18c9 0 13 10 6 17c-4 4-9 4-14 6z"],
    ["gleam", "M21 12q2-4 6-4"],
  ],
  steak: [
    ["paper", "M3 20c0-12 16-14 25-11c12 4 12 20 2 23c-7 2-9-4-15-3c-7 1-12-2-12-9z"],
    ["blood", "M6 20c0-9 13-11 21-8c9 3 10 15 2 17c-5 1-8-4-14-3c-5 1-9-1-9-6z"],
    ["gleam", "M12 21l12-2M22 14l5 11"],
  ],
  fruit: [
    ["brass", "M20 9c6 0 4 8 9 14c5 8-2 14-9 14s-14-6-9-14c5-6 3-14 9-14z"],
    ["leaf", "M20 9q0-7 9-6q-1 6-9 6z"],
  ],
  meat: [
    ["steel", "M5 28a15 15 0 0 1 13-15v-3h4v3a15 15 0 0 1 13 15z"],
    ["brass", "M2 29h36l-3 4H5z"],
  ],
  knife: [
    ["steel", "M14 22L37 3q-2 14-18 24z"],
    ["wood", "M13 24l4 4-10 9-4-4z"],
    ["brass", "M10 21l2-2 10 10-2 2z"],
  ],
  shotgun: [
    ["steel", "M15 21L37 6l2 4-22 15z"],
    ["wood", "M15 20l3 5-5 3-6 9-6-6 10-6zM22 21l8-5 1 3-8 5z"],
    ["gleam", "M15 28q5 2 4-4"],
  ],
  bat: [
    ["wood", "M6 32l12-13L30 4c4-3 9 2 6 6L21 22L8 34z"],
    ["paper", "M3 32l2-2 5 5-2 2zM10 27l2-2 3 3-2 2z"],
  ],
  weapon: [
    ["wood", "M3 14h11V8h12v6h11v20H3zM17 11v3h6v-3z"],
    ["brass", "M9 14h3v20H9zM28 14h3v20h-3zM18 20h4v5h-4z"],
  ],
  attack: [["current", "M20 2l4 11 11-6-6 11 10 4-11 3 4 12-11-8-7 10-1-12-12-1 10-7L5 7l11 5z"]],
  steal: [
    ["current", "M13 4h14l-4 7h-6zM16 13h8c14 12 15 24-4 24S2 25 16 13z"],
    ["crease", "M24 21c-9-4-10 3-4 4s5 8-4 4M20 17v16"],
  ],
  recruit: [
    ["current", "M15 5a7 7 0 1 0 .1 0zM2 36q0-14 13-14t13 14zM30 8h4v5h5v4h-5v5h-4v-5h-5v-4h5z"],
  ],
  rest: [
    ["current", "M19 4a16 16 0 1 0 17 20A13 13 0 0 1 19 4zM29 6l1 4 4 1-4 1-1 4-1-4-4-1 4-1z"],
  ],
};

/** @param {string} className @param {string} viewBox @param {Layers} layers */
function drawing(className, viewBox, layers) {
  const paths = layers.map(([paint, d]) => svg("path", { class: paint, d }));
  return svg("svg", { class: className, viewBox, "aria-hidden": true }, ...paths);
}

export const ROLES = Object.keys(HATS);

/** A crew member, whose hat shows their rank. @param {string} role */
export function mobster(role) {
  return drawing("mobster", "0 0 40 48", [...BUST, ...(HATS[role] ?? [])]);
}

/** @param {string} name @param {string} fallback For a name that only a scenario knows. */
export function picture(name, fallback = "weapon") {
  return drawing("picture", "0 0 40 40", THINGS[Object.hasOwn(THINGS, name) ? name : fallback]);
}

/** A badge with a mob's letter, so that its colour is never the only sign. @param {string} letter */
export function crest(letter) {
  return html("span", { class: "crest", "data-mob": letter }, letter);
}

const GROUND = 100;
const STOREY = 6;
const ROOFS = [
  "m-7 0v-4h3v-4h3l1-9l1 9h3v4h3v4z",
  "m-8 0a8 8 0 0 1 7-8l1-6l1 6a8 8 0 0 1 7 8z",
  "m-8 0l8-13l8 13z",
  "m-8 0v-8h3v4h3v-8h4v8h3v-4h3v8z",
];

/** @param {number} centre @param {number} columns @param {number} storeys @returns {Layers} */
function block(centre, columns, storeys) {
  const width = columns * 5 + 3;
  const left = centre - width / 2;
  const top = GROUND - storeys * STOREY - 3;
  const windows = Array.from({ length: columns * storeys }, (_, index) => {
    const [column, storey] = [index % columns, Math.floor(index / columns)];
    const dark = (index * index + centre + storeys) % 7 === 1;
    return dark ? "" : `M${left + 3 + column * 5} ${top + 3 + storey * STOREY}h2v3.5h-2z`;
  });
  return [
    ["wall", `M${left} ${top}h${width}V${GROUND}H${left}z`],
    ["windows", windows.join("")],
  ];
}

/**
 * A stepped tower with two wings.
 * @param {number} size From 0 to 1.
 * @param {number} variety Any whole number; it picks the roof and the wings.
 */
export function tower(size, variety) {
  const storeys = Math.round(2 + size * 11);
  const wing = (/** @type {number} */ turn) => Math.ceil(storeys * (0.25 + (turn % 3) * 0.13));
  return drawing("tower", `0 0 100 ${GROUND}`, [
    ...block(24, 4, wing(variety)),
    ...block(76, 4, wing(variety + 1)),
    ["roof", `M50 ${GROUND - storeys * STOREY - 3}${ROOFS[variety % ROOFS.length]}`],
    ...block(50, 3, storeys),
    ...block(50, 6, Math.ceil(storeys * 0.7)),
  ]);
}
