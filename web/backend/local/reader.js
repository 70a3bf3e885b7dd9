// The local back end's calls that only read a match. A tournament's report uses them too.
/** @import {BackEnd} from "../api.js" */
/** @import {Review} from "../types.js" */
/** @import {Entry} from "./store.js" */
import { keyFor, LINKED_MATCH } from "../address.js";
import { ApiError, MISSING } from "../api.js";
import { pack, unpack } from "./links.js";
import { scenario, STANDARD } from "./embedded.js";
import { quickThread, reviewThread, moveThread } from "./threads.js";

const KEPT_REVIEWS = 20;

/** @param {object} match @returns {Entry} */
export const newEntry = (match) => ({ match, revision: 0, turnBegan: Date.now() });

/** The mover's milliseconds so far. @param {Entry} entry */
const timeSpent = ({ turnBegan }) => Math.min(Math.max(0, Date.now() - turnBegan), 2 ** 31);

export class Reader {
  /** @type {Map<string, Review>} A cache of full reviews, by request. */
  #reviews = new Map();

  /** @param {(id: number) => Promise<Entry | undefined>} find */
  constructor(find) {
    this.find = find;
  }

  /** @param {number} id */
  async load(id) {
    const key = id === LINKED_MATCH && keyFor(id);
    const entry = key ? newEntry(await unpack(key)) : await this.find(id);
    if (!entry) throw new ApiError(MISSING, `there is no match ${id}`);
    return entry;
  }

  /** What the library needs to know of a stored match. @param {number} id @param {Entry} entry */
  async requestFor(id, entry) {
    const rematchExists = entry.rematch && (await this.find(entry.rematch));
    const rematch = rematchExists ? entry.rematch : undefined;
    return {
      id,
      match: entry.match,
      match_revision: entry.revision,
      rematch,
      spent: timeSpent(entry),
    };
  }

  /** @param {"match" | "summary" | "live"} call @param {number} id */
  async describe(call, id) {
    return quickThread.ask({ call, ...(await this.requestFor(id, await this.load(id))) });
  }

  /** A match's scenario, or without an id the page's own. @param {number} [id] */
  async scenarioOf(id) {
    return id === undefined ? scenario : (await this.load(id)).match.scenario;
  }

  /** @param {number} id @param {number} game */
  async #gameOf(id, game) {
    const { match, forfeit } = await this.load(id);
    return { id, match, forfeit, game };
  }

  /** @param {number} id @param {number} game */
  async packGame(id, game) {
    return pack(await quickThread.ask({ call: "extract", ...(await this.#gameOf(id, game)) }));
  }

  /** @param {object} request @param {boolean | undefined} quick @param {AbortSignal} [signal] */
  async #review(request, quick, signal) {
    const [reviews, key] = [this.#reviews, JSON.stringify(request)];
    const made =
      reviews.get(key) ?? (await reviewThread.ask({ call: "review", ...request, quick }, signal));
    if (made.refined) reviews.set(key, made);
    if (reviews.size > KEPT_REVIEWS) reviews.delete([...reviews.keys()][0]);
    return made;
  }

  /** @returns {Pick<BackEnd, "getMatch" | "getLive" | "getBoard" | "getRules" |
   *   "getStandardRules" | "getReview" | "getTrial" | "getPuzzle">} */
  calls() {
    return {
      getMatch: (id) => this.describe("match", id),
      getLive: (id) => this.describe("live", id),
      getBoard: async (id, game, { then = [], ...where } = {}) =>
        quickThread.ask({
          call: "board",
          ...(await this.#gameOf(id, game)),
          ...where,
          then: then.join(" "),
        }),
      getRules: async (id) =>
        quickThread.ask({ call: "rules", scenario: await this.scenarioOf(id) }),
      getStandardRules: () => quickThread.ask({ call: "rules", scenario: STANDARD }),
      getReview: async (id, game, { level, quick }, signal) =>
        this.#review({ ...(await this.#gameOf(id, game)), level }, quick, signal),
      getTrial: async (id, game, ply, move) =>
        reviewThread.ask({ call: "trial", ...(await this.#gameOf(id, game)), ply, move }),
      getPuzzle: (seed, moves, then = []) =>
        moveThread.ask({ call: "puzzle", seed, moves: moves.join(" "), then: then.join(" ") }),
    };
  }
}
