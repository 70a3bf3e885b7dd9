// The functions that the WebAssembly module imports. The native build uses jansson and utf8proc
// for these jobs. The module uses the browser's JSON (src/library/json/value.h) and Unicode tables
// (src/support/unicode.h).

/** @typedef {{memory: WebAssembly.Memory, malloc: (size: number) => number, free: (at: number) => void}} Heap */

const [FOLD_CASE, DROP_INVISIBLE, DROP_ACCENTS] = [1, 2, 4];
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const KINDS = ["undefined", "null", "false", "true", "number", "string", "array", "object"];

/** The value's ValueKind, by name. @param {unknown} value */
function kindOf(value) {
  if (value === null || typeof value === "boolean") return `${value}`;
  return Array.isArray(value) ? "array" : typeof value;
}

/** @param {RegExp} pattern */
const matcherFor = (pattern) => (/** @type {number} */ code) =>
  code >= 0 && pattern.test(String.fromCodePoint(code));

/**
 * JavaScript has no case folding. Changing case three times gives the same result as folding, even for ß
 * and ẞ, except that it would turn the Turkish ı into i. A test compares every character with utf8proc.
 * @param {string} letter
 */
const foldCase = (letter) =>
  letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();

/** @param {string} text @param {number} changes */
export function normalise(text, changes) {
  let changed = text.normalize("NFD");
  if (changes & FOLD_CASE) changed = [...changed].map(foldCase).join("");
  if (changes & DROP_INVISIBLE) changed = changed.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  if (changes & DROP_ACCENTS) changed = changed.replace(/\p{M}/gu, "");
  return changed.normalize("NFC");
}

export class Host {
  /** @type {any[]} The module knows a JSON value by its index here. Index 0 is the null pointer. */
  #values = [undefined];
  /** @type {number[]} The addresses of the strings that were copied in during this call. */
  #strings = [];

  /** @param {() => Heap} heap A function, since the module starts only once it has its imports. */
  constructor(heap) {
    this.heap = heap;
  }

  get #bytes() {
    return new Uint8Array(this.heap().memory.buffer);
  }

  /** Copies bytes into new memory in the module, and adds a NUL. @param {Uint8Array} bytes */
  copyIn(bytes) {
    const at = this.heap().malloc(bytes.length + 1);
    if (!at) throw new Error("out of memory");
    this.#bytes.set(bytes, at);
    this.#bytes[at + bytes.length] = 0;
    return at;
  }

  /** @param {number} at */
  textAt(at, length = this.#bytes.indexOf(0, at) - at) {
    return decoder.decode(this.#bytes.subarray(at, at + length));
  }

  /** @param {unknown} value */
  handleOf(value) {
    return value === undefined ? 0 : this.#values.push(value) - 1;
  }

  /** Frees the values and strings of the call that has just ended. */
  release() {
    this.#values.length = 1;
    for (const at of this.#strings.splice(0)) this.heap().free(at);
  }

  /** A NUL would silently end a C string, so it becomes another control character, which is refused.
   * @param {string | undefined} text */
  #stringForCall(text) {
    if (text === undefined) return 0;
    const at = this.copyIn(encoder.encode(text.replaceAll("\0", "\x01")));
    this.#strings.push(at);
    return at;
  }

  /** @param {number} at @param {number} length @param {number} problemAt @param {number} size */
  #parse(at, length, problemAt, size) {
    try {
      return this.handleOf(JSON.parse(this.textAt(at, length)));
    } catch (error) {
      const reason = /** @type {Error} */ (error).message.replace(/^JSON.parse: /, "");
      const problem = this.#bytes.subarray(problemAt, problemAt + size).fill(0);
      encoder.encodeInto(`not valid JSON: ${reason}`, problem.subarray(0, -1));
      return 0;
    }
  }

  /** The cursor is the handle of an iterator. @param {object} object @param {number} cursorAt */
  #nextKey(object, cursorAt) {
    const cursor = new Uint32Array(this.heap().memory.buffer, cursorAt, 1);
    cursor[0] ||= this.handleOf(Object.keys(object).values());
    return this.#stringForCall(this.#values[cursor[0]].next().value);
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  imports() {
    const values = this.#values;
    const newString = (/** @type {string} */ text) => this.copyIn(encoder.encode(text));
    /** @param {number} handle @param {string} kind */
    const ifKind = (handle, kind) => (kindOf(values[handle]) === kind ? values[handle] : undefined);
    const objectOf = (/** @type {number} */ handle) => ifKind(handle, "object") ?? {};
    return {
      value_parse: (at, length, problemAt, size) => this.#parse(at, length, problemAt, size),
      value_free: () => {},
      value_print: (handle) => newString(JSON.stringify(values[handle])),
      value_kind: (handle) => KINDS.indexOf(kindOf(values[handle])),
      value_number: (handle) => ifKind(handle, "number") ?? 0,
      value_string: (handle) => this.#stringForCall(ifKind(handle, "string")),
      value_length: (handle) => ifKind(handle, "array")?.length ?? 0,
      value_item: (handle, index) => this.handleOf(ifKind(handle, "array")?.[index]),
      value_key_count: (handle) => Object.keys(objectOf(handle)).length,
      value_get: (handle, keyAt) => {
        const [object, key] = [objectOf(handle), this.textAt(keyAt)];
        return Object.hasOwn(object, key) ? this.handleOf(object[key]) : 0;
      },
      value_next_key: (handle, cursorAt) => this.#nextKey(objectOf(handle), cursorAt),
      value_rename: (handle, keyAt, newKeyAt) => {
        const [object, key] = [objectOf(handle), this.textAt(keyAt)];
        if (newKeyAt) object[this.textAt(newKeyAt)] = object[key];
        return delete object[key];
      },
      unicode_is_space: matcherFor(/\p{Zs}/u),
      unicode_is_punctuation: matcherFor(/\p{P}/u),
      unicode_normalise: (at, length, changes) =>
        newString(normalise(this.textAt(at, length), changes)),
    };
  }
}
