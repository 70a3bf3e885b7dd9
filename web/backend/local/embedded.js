// The data that `underboss page` embeds in the HTML file.
import { elementById } from "../../ui/dom.js";
import { bytesOf } from "./packing.js";

/** @param {string} id */
export const part = (id) => bytesOf(elementById(id).textContent ?? "");

/** @param {string} id */
export const textPart = (id) => new TextDecoder().decode(part(id));

/** The scenario of the standard game. */
export const STANDARD = { format: 1 };

/** The rules of a new match, with every value stated. @type {object} */
export const scenario = JSON.parse(textPart("scenario"));
