// The matches that this browser keeps. Each change is one IndexedDB transaction that first checks
// that the match is as it was read, so that two tabs cannot damage one.
import { warnOfStorage } from "../../ui/notices.js";

/**
 * This is a stored format, so its keys can only be added to.
 * @typedef {object} Kept
 * @property {any} match In the export format.
 * @property {number} revision It rises with each move, takeback or ending.
 * @property {number} turnBegan By Date.now.
 * @property {number} [rematch]
 * @property {string} [forfeit] In a report: what the loser did, who seems to have resigned.
 * @property {boolean} [imported] If so, it is no part of the visitor's record.
 */

const TABLE = "matches";

/** @param {IDBRequest} request @returns {Promise<any>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name @returns {Promise<IDBDatabase>} */
async function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { autoIncrement: true });
  return resultOf(request);
}

/** @param {Kept | undefined} one @param {Kept} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Store {
  /** @type {Map<number, Kept>} Those that the browser would not take. They last as long as the tab. */
  #unsaved = new Map();
  /** Far above the database's own, which count from 1. */
  #lastUnsavedId = Math.floor(Date.now() / 1000);
  #database;
  #tabs;
  /** It hears of each change, from any tab, as an event that is named after the match's id. */
  changes = new EventTarget();

  /** @param {string} name */
  constructor(name) {
    this.#database = openDatabase(name);
    this.#database.catch(warnOfStorage);
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }) => this.changes.dispatchEvent(new Event(`${data}`));
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode @param {(table: IDBObjectStore) => Promise<T>} work
   */
  async #transact(mode, work) {
    const transaction = (await this.#database).transaction(TABLE, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(TABLE)), committed]);
    return result;
  }

  /** @param {number} id */
  #announce(id) {
    this.changes.dispatchEvent(new Event(`${id}`));
    this.#tabs.postMessage(id);
  }

  /** @param {number} id @param {Kept} kept */
  #keepUnsaved(id, kept) {
    warnOfStorage();
    this.#unsaved.set(id, kept);
    return id;
  }

  /** @param {number} id @returns {Promise<Kept | undefined>} */
  async get(id) {
    return (
      this.#unsaved.get(id) ??
      this.#transact("readonly", (table) => resultOf(table.get(id))).catch(() => undefined)
    );
  }

  /** @param {Kept} kept @returns {Promise<number>} Its id. */
  add(kept) {
    return this.#transact("readwrite", (table) => resultOf(table.add(kept))).catch(() =>
      this.#keepUnsaved(++this.#lastUnsavedId, kept),
    );
  }

  /** False if it is no longer `before`. @param {number} id @param {Kept} before @param {Kept} after */
  async replace(id, before, after) {
    const inMemory = () => {
      const fits = isSame(this.#unsaved.get(id) ?? before, before);
      if (fits) this.#keepUnsaved(id, after);
      return fits;
    };
    const inDatabase = async (/** @type {IDBObjectStore} */ table) => {
      const fits = isSame(await resultOf(table.get(id)), before);
      if (fits) table.put(after, id);
      return fits;
    };
    const replaced = this.#unsaved.has(id)
      ? inMemory()
      : await this.#transact("readwrite", inDatabase).catch(inMemory);
    if (replaced) this.#announce(id);
    return replaced;
  }

  /** @param {number} id */
  async remove(id) {
    this.#unsaved.delete(id);
    await this.#transact("readwrite", (table) => resultOf(table.delete(id))).catch(warnOfStorage);
    this.#announce(id);
  }
}
