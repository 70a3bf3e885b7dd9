// The back end of the page that needs no server. Every seat is the visitor's, so a token is only a
// seat's number, and nothing waits for a rival's consent.
/** @import {BackEnd} from "../api.js" */
/** @import {Entry, Store} from "./store.js" */
import { readImport } from "./files.js";
import { scenario } from "./embedded.js";
import { newEntry } from "./reader.js";
import { randomDeal, Referee } from "./referee.js";
import { quickThread, reviewThread } from "./threads.js";

/** @param {Store} store @param {Entry} entry */
async function add(store, entry) {
  /** @type {{level: number | null, bot?: true}[]} */
  const players = entry.match.players;
  const tokens = players.map(({ level, bot }, seat) => (level || bot ? null : `${seat}`));
  return { id: await store.add(entry), key: "", tokens };
}

/** @param {Referee} referee @param {number[]} ids */
async function listMatches(referee, ids) {
  const summary = async (/** @type {number} */ id) =>
    (await referee.find(id)) &&
    referee.describe("summary", id).catch(() => ({ id, damaged: true }));
  return (await Promise.all(ids.map(summary))).filter(Boolean);
}

/** The part of a request that gives a person's matches. Imported ones are somebody else's.
 * @param {Store} store @param {number[]} ids */
async function ownMatches(store, ids) {
  const found = await Promise.all(ids.map((id) => store.get(id)));
  const matches = found.flatMap((entry) => (entry && !entry.imported ? [entry.match] : []));
  return { scenario, matches };
}

/** @param {Store} store @returns {BackEnd} */
export function localBackEnd(store) {
  const referee = new Referee(store);
  return {
    ...referee.calls(),
    createMatch: async ({ rulesOf, deal = randomDeal(), ...setup }) => {
      const request = { ...setup, deal, scenario: await referee.scenarioOf(rulesOf) };
      return add(store, newEntry(await quickThread.ask({ call: "create", ...request })));
    },
    followMatch: (id, _, onLive, signal) => referee.follow(id, onLive, signal),
    listMatches: (ids) => listMatches(referee, ids),
    getRecord: async (ids) =>
      quickThread.ask({ call: "record", ...(await ownMatches(store, ids)) }),
    getTheme: async (ids) => reviewThread.ask({ call: "theme", ...(await ownMatches(store, ids)) }),
    getSeat: async (_, token) => ({ seat: Number(token) }),
    getHint: (id, token, turn) => referee.hint(id, Number(token), turn),
    playMove: (id, token, body) => referee.change(id, "move", Number(token), body),
    resign: (id, token, game) => referee.change(id, "resign", Number(token), { game }),
    askTakeback: (id, token, body) => referee.change(id, "takeback", Number(token), body),
    askRematch: (id, token) => referee.rematch(id, Number(token)),
    askDelete: (id) => store.remove(id).then(() => ({ deleted: true })),
    cancelRequest: async () => {},
    local: {
      packGame: (id, game) => referee.packGame(id, game),
      exportMatch: async (id) => `${JSON.stringify((await referee.load(id)).match, null, 2)}\n`,
      importMatch: async (file) =>
        add(store, { ...newEntry(await readImport(file)), imported: true }),
    },
  };
}
