// The half of a back end that only reads matches, wherever they are kept.
/** @import {BackEnd} from "../api.js" */
/** @import {Review} from "../types.js" */
/** @import {Kept} from "./store.js" */
import { keyFor, LINKED_MATCH } from "../address.js";
import { ApiError, MISSING } from "../api.js";
import { pack, unpack } from "./links.js";
import { scenario, STANDARD } from "./embedded.js";
import { clerk, coach, computer } from "./threads.js";

const KEPT_REVIEWS = 20;

/** @param {object} match @returns {Kept} */
export const fresh = (match) => ({ match, revision: 0, turnBegan: Date.now() });

/** The mover's milliseconds so far. @param {Kept} kept */
const timeSpent = ({ turnBegan }) => Math.min(Math.max(0, Date.now() - turnBegan), 2 ** 31);

export class Reader {
  /** @type {Map<string, Review>} The full ones, by what was asked. */
  #reviews = new Map();

  /** @param {(id: number) => Promise<Kept | undefined>} find */
  constructor(find) {
    this.find = find;
  }

  /** @param {number} id */
  async load(id) {
    const key = id === LINKED_MATCH && keyFor(id);
    const kept = key ? fresh(await unpack(key)) : await this.find(id);
    if (!kept) throw new ApiError(MISSING, `there is no match ${id}`);
    return kept;
  }

  /** What the library needs to know of a stored match. @param {number} id @param {Kept} kept */
  async requestFor(id, kept) {
    const rematchExists = kept.rematch && (await this.find(kept.rematch));
    const rematch = rematchExists ? kept.rematch : undefined;
    return {
      id,
      match: kept.match,
      match_revision: kept.revision,
      rematch,
      spent: timeSpent(kept),
    };
  }

  /** @param {"match" | "summary" | "live"} call @param {number} id */
  async describe(call, id) {
    return clerk.ask({ call, ...(await this.requestFor(id, await this.load(id))) });
  }

  /** That of a match, or else the page's own. @param {number} [id] */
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
    return pack(await clerk.ask({ call: "extract", ...(await this.#gameOf(id, game)) }));
  }

  /** @param {object} request @param {boolean | undefined} quick @param {AbortSignal} [left] */
  async #review(request, quick, left) {
    const [reviews, key] = [this.#reviews, JSON.stringify(request)];
    const made = reviews.get(key) ?? (await coach.ask({ call: "review", ...request, quick }, left));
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
        clerk.ask({
          call: "board",
          ...(await this.#gameOf(id, game)),
          ...where,
          then: then.join(" "),
        }),
      getRules: async (id) => clerk.ask({ call: "rules", scenario: await this.scenarioOf(id) }),
      getStandardRules: () => clerk.ask({ call: "rules", scenario: STANDARD }),
      getReview: async (id, game, { level, quick }, left) =>
        this.#review({ ...(await this.#gameOf(id, game)), level }, quick, left),
      getTrial: async (id, game, ply, move) =>
        coach.ask({ call: "trial", ...(await this.#gameOf(id, game)), ply, move }),
      getPuzzle: (seed, moves) => computer.ask({ call: "puzzle", seed, moves: moves.join(" ") }),
    };
  }
}
