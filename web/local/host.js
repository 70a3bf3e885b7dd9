// What the WebAssembly module imports: JSON as wasm/stand-in/jansson.h declares it, and Unicode as
// src/support/unicode.h does.

/** @typedef {{memory: WebAssembly.Memory, malloc: (size: number) => number, free: (at: number) => void}} Heap */

const [FOLD_CASE, DROP_INVISIBLE, DROP_ACCENTS] = [1, 2, 4];
const JSON_ERROR = { textAt: 8, size: 168 };
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {RegExp} pattern */
const isCharacter = (pattern) => (/** @type {number} */ code) =>
  code >= 0 && pattern.test(String.fromCodePoint(code));

/**
 * JavaScript has no case folding. Changing case three times gives the same result, even for ß and ẞ,
 * except that it would turn the Turkish ı into i. A test compares every character with utf8proc.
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
  /** @type {any[]} By handle. The first stands for the null pointer. */
  #values = [undefined];
  /** @type {number[]} */
  #lent = [];

  /** @param {() => Heap} heap There is none until the module has its imports. */
  constructor(heap) {
    this.heap = heap;
  }

  get #bytes() {
    return new Uint8Array(this.heap().memory.buffer);
  }

  /** With a zero after them, for the module to free. @param {Uint8Array} bytes */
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

  /** Ends the handles and strings of a call. */
  release() {
    this.#values.length = 1;
    for (const at of this.#lent.splice(0)) this.heap().free(at);
  }

  /** A zero would cut the text short unseen. @param {string} text */
  #lend(text) {
    const at = this.copyIn(encoder.encode(text.replaceAll("\0", "\x01")));
    this.#lent.push(at);
    return at;
  }

  /** @param {number} at @param {number} length @param {number} errorAt */
  #parse(at, length, errorAt) {
    try {
      return this.handleOf(JSON.parse(this.textAt(at, length)));
    } catch (error) {
      const { textAt, size } = JSON_ERROR;
      this.#bytes.fill(0, errorAt, errorAt + size);
      const words = /** @type {Error} */ (error).message.replace(/^JSON.parse: /, "");
      encoder.encodeInto(words, this.#bytes.subarray(errorAt + textAt, errorAt + size - 1));
      return 0;
    }
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #objectImports() {
    const values = this.#values;
    /** @param {{object: object, keys: string[]}} walk @param {number} index */
    const entry = ({ object, keys }, index) =>
      index < keys.length && this.handleOf({ object, keys, index });
    const keyOf = (/** @type {number} */ at) => values[at].keys[values[at].index];
    const keysOf = (/** @type {number} */ at) =>
      isObject(values[at]) ? Object.keys(values[at]) : [];
    return {
      json_object: () => this.handleOf(Object.create(null)),
      json_object_size: (at) => keysOf(at).length,
      json_object_get: (at, keyAt) => {
        const key = this.textAt(keyAt);
        return isObject(values[at]) && Object.hasOwn(values[at], key)
          ? this.handleOf(values[at][key])
          : 0;
      },
      json_object_set: (at, key, value) => void (values[at][this.textAt(key)] = values[value]),
      json_object_del: (at, key) => void delete values[at][this.textAt(key)],
      json_object_clear: (at) => keysOf(at).forEach((key) => delete values[at][key]),
      json_object_update: (at, other) => void Object.assign(values[at], values[other]),
      json_object_iter: (at) => entry({ object: values[at], keys: keysOf(at) }, 0),
      json_object_iter_next: (_, at) => entry(values[at], values[at].index + 1),
      json_object_iter_key: (at) => this.#lend(keyOf(at)),
      json_object_iter_value: (at) => this.handleOf(values[at].object[keyOf(at)]),
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  imports() {
    const values = this.#values;
    const give = (/** @type {string} */ text) => this.copyIn(encoder.encode(text));
    return {
      ...this.#objectImports(),
      json_loadb: (at, length, _, errorAt) => this.#parse(at, length, errorAt),
      json_dumps: (at) => give(JSON.stringify(values[at])),
      json_is_null: (at) => values[at] === null,
      json_is_boolean: (at) => typeof values[at] === "boolean",
      json_is_true: (at) => values[at] === true,
      json_is_number: (at) => typeof values[at] === "number",
      json_is_string: (at) => typeof values[at] === "string",
      json_is_array: (at) => Array.isArray(values[at]),
      json_is_object: (at) => isObject(values[at]),
      json_number_value: (at) => (typeof values[at] === "number" ? values[at] : 0),
      json_string_value: (at) => (typeof values[at] === "string" ? this.#lend(values[at]) : 0),
      json_array_size: (at) => (Array.isArray(values[at]) ? values[at].length : 0),
      json_array_get: (at, index) => Array.isArray(values[at]) && this.handleOf(values[at][index]),
      unicode_is_space: isCharacter(/\p{Zs}/u),
      unicode_is_punctuation: isCharacter(/\p{P}/u),
      unicode_normalise: (at, length, changes) => give(normalise(this.textAt(at, length), changes)),
    };
  }
}
