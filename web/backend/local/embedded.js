// What the program has put into this file.
import { fixture } from "../../ui/dom.js";
import { bytesOf } from "./packing.js";

/** @param {string} id */
export const part = (id) => bytesOf(fixture(id).textContent ?? "");

/** @param {string} id */
export const textPart = (id) => new TextDecoder().decode(part(id));

/** A scenario that changes nothing. */
export const STANDARD = { format: 1 };

/** The rules of a new match, with every value stated. @type {object} */
export const scenario = JSON.parse(textPart("scenario"));
