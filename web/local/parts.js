// What the program has put into this file.
import { fixture } from "../dom.js";

/** @param {string} digits In base 64. */
export function bytesOf(digits) {
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} id */
export const part = (id) => bytesOf(fixture(id).textContent ?? "");

/** @param {string} id */
export const textPart = (id) => new TextDecoder().decode(part(id));

/** A scenario that changes nothing. */
export const STANDARD = { format: 1 };

/** The rules of a new match, with every value stated. @type {object} */
export const scenario = JSON.parse(textPart("scenario"));
