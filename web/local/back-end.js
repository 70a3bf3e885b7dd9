// The back end of the page that needs no server. Every seat is the visitor's, so a token only names
// one, and nothing waits for a rival's consent.
/** @import {BackEnd} from "../api.js" */
/** @import {Kept, Store} from "./store.js" */
import { readImport } from "./files.js";
import { fresh } from "./reader.js";
import { randomDeal, Referee } from "./referee.js";
import { clerk } from "./threads.js";

/** @param {Store} store @param {Kept} kept */
async function add(store, kept) {
  /** @type {{level: number | null, bot?: true}[]} */
  const players = kept.match.players;
  const tokens = players.map(({ level, bot }, seat) => (level || bot ? null : `${seat}`));
  return { id: await store.add(kept), key: "", tokens };
}

/** @param {Referee} referee @param {number[]} ids */
async function listMatches(referee, ids) {
  const summary = async (/** @type {number} */ id) =>
    (await referee.find(id)) && referee.describe("match", id).catch(() => ({ id, damaged: true }));
  return (await Promise.all(ids.map(summary))).filter(Boolean);
}

/** @param {Store} store @param {number[]} ids */
async function getRecord(store, ids) {
  const found = await Promise.all(ids.map((id) => store.get(id)));
  const matches = found.flatMap((kept) => (kept && !kept.imported ? [kept.match] : []));
  return clerk.ask({ call: "record", matches });
}

/** @param {Store} store @returns {BackEnd} */
export function localBackEnd(store) {
  const referee = new Referee(store);
  return {
    ...referee.calls(),
    createMatch: async ({ rulesOf, deal = randomDeal(), ...terms }) => {
      const scenario = await referee.scenarioOf(rulesOf);
      return add(store, fresh(await clerk.ask({ call: "create", ...terms, deal, scenario })));
    },
    followMatch: (id, _, onLive, signal) => referee.follow(id, onLive, signal),
    listMatches: (ids) => listMatches(referee, ids),
    getRecord: (ids) => getRecord(store, ids),
    getSeat: async (_, token) => ({ seat: Number(token) }),
    getHint: (id, _, { revision }) => referee.hint(id, revision),
    playMove: (id, _, { revision, move }) => referee.advance(id, revision, { call: "play", move }),
    resign: (id, token, game) =>
      referee.advance(id, undefined, { call: "resign", seat: Number(token), game }),
    askTakeback: (id, token, { revision }) =>
      referee.advance(id, revision, { call: "take_back", seat: Number(token) }),
    askRematch: (id) => referee.rematch(id).then(() => referee.describe("match", id)),
    askDelete: (id) => store.remove(id).then(() => ({ deleted: true })),
    dropRequest: async () => {},
    local: {
      packGame: (id, game) => referee.packGame(id, game),
      exportMatch: async (id) => `${JSON.stringify((await referee.load(id)).match, null, 2)}\n`,
      importMatch: async (file) => add(store, { ...fresh(await readImport(file)), imported: true }),
    },
  };
}
