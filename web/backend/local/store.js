// The matches that this browser keeps. Each change is one IndexedDB transaction that first checks
// that the match is as it was read, so that two tabs cannot damage one.
import { warnOfStorage } from "../../ui/notices.js";

/**
 * One stored match. Browsers already hold these, so never rename or remove a key.
 * @typedef {object} Entry
 * @property {any} match In the export format.
 * @property {number} revision It rises with each move, takeback or ending.
 * @property {number} turnBegan When the present turn began, by Date.now.
 * @property {number} [rematch]
 * @property {string} [forfeit] Only in a report: why the loser forfeited. `match` has a resignation.
 * @property {boolean} [imported] An imported match does not count in the visitor's record.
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

/** @param {Entry | undefined} one @param {Entry} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Store {
  /** @type {Map<number, Entry>} Matches that the browser refused to store. They last as long as the tab. */
  #unsaved = new Map();
  /** Their ids start far above the database's, which count from 1. */
  #lastUnsavedId = Math.floor(Date.now() / 1000);
  #database;
  #tabs;
  /** Fires an event, named after the match's id, for each change in any tab. */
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

  /** @param {number} id @param {Entry} entry */
  #keepUnsaved(id, entry) {
    warnOfStorage();
    this.#unsaved.set(id, entry);
    return id;
  }

  /** @param {number} id @returns {Promise<Entry | undefined>} */
  async get(id) {
    return (
      this.#unsaved.get(id) ??
      this.#transact("readonly", (table) => resultOf(table.get(id))).catch(() => undefined)
    );
  }

  /** @param {Entry} entry @returns {Promise<number>} Its id. */
  add(entry) {
    return this.#transact("readwrite", (table) => resultOf(table.add(entry))).catch(() =>
      this.#keepUnsaved(++this.#lastUnsavedId, entry),
    );
  }

  /** Gives false, and stores nothing, if the stored match is no longer `before`. @param {number} id @param {Entry} before @param {Entry} after */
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
