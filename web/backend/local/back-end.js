// The back end of the page that needs no server. Every seat is the visitor's, so a token only names
// one, and nothing waits for a rival's consent.
/** @import {BackEnd} from "../api.js" */
/** @import {Kept, Store} from "./store.js" */
import { readImport } from "./files.js";
import { scenario } from "./embedded.js";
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
    (await referee.find(id)) &&
    referee.describe("summary", id).catch(() => ({ id, damaged: true }));
  return (await Promise.all(ids.map(summary))).filter(Boolean);
}

/** @param {Store} store @param {number[]} ids */
async function getRecord(store, ids) {
  const found = await Promise.all(ids.map((id) => store.get(id)));
  const matches = found.flatMap((kept) => (kept && !kept.imported ? [kept.match] : []));
  return clerk.ask({ call: "record", scenario, matches });
}

/** @param {Store} store @returns {BackEnd} */
export function localBackEnd(store) {
  const referee = new Referee(store);
  return {
    ...referee.calls(),
    createMatch: async ({ rulesOf, deal = randomDeal(), ...terms }) => {
      const request = { ...terms, deal, scenario: await referee.scenarioOf(rulesOf) };
      return add(store, fresh(await clerk.ask({ call: "create", ...request })));
    },
    followMatch: (id, _, onLive, signal) => referee.follow(id, onLive, signal),
    listMatches: (ids) => listMatches(referee, ids),
    getRecord: (ids) => getRecord(store, ids),
    getSeat: async (_, token) => ({ seat: Number(token) }),
    getHint: (id, token, turn) => referee.hint(id, Number(token), turn),
    playMove: (id, token, body) => referee.change(id, "move", Number(token), body),
    resign: (id, token, game) => referee.change(id, "resign", Number(token), { game }),
    askTakeback: (id, token, body) => referee.change(id, "takeback", Number(token), body),
    askRematch: (id, token) => referee.rematch(id, Number(token)),
    askDelete: (id) => store.remove(id).then(() => ({ deleted: true })),
    dropRequest: async () => {},
    local: {
      packGame: (id, game) => referee.packGame(id, game),
      exportMatch: async (id) => `${JSON.stringify((await referee.load(id)).match, null, 2)}\n`,
      importMatch: async (file) => add(store, { ...fresh(await readImport(file)), imported: true }),
    },
  };
}
