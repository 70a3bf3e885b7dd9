// The half of a back end that only reads matches, wherever they are kept.
/** @import {BackEnd} from "../api.js" */
/** @import {Review} from "../types.js" */
/** @import {Kept} from "./store.js" */
import { keyFor, LINKED_MATCH } from "../address.js";
import { ApiError, MISSING } from "../api.js";
import { pack, unpack } from "./links.js";
import { scenario, STANDARD } from "./parts.js";
import { clerk, coach, computer } from "./threads.js";

const KEPT_REVIEWS = 20;
const NEITHER = [false, false];

/** There is nobody to wait for here. */
const ALONE = {
  invited: null,
  present: [true, true],
  delete_requests: NEITHER,
  rematch_requests: NEITHER,
  takeback_requests: NEITHER,
  declined: { delete: NEITHER, rematch: NEITHER, takeback: NEITHER },
};

/** @param {object} match @returns {Kept} */
export const fresh = (match) => ({ match, revision: 0, turnBegan: Date.now() });

/** The mover's milliseconds so far. @param {Kept} kept */
export const timeSpent = ({ turnBegan }) => Math.min(Math.max(0, Date.now() - turnBegan), 2 ** 31);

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

  /** @param {"match" | "live"} call @param {number} id */
  async describe(call, id) {
    const kept = await this.load(id);
    const answer = await clerk.ask({ call, match: kept.match });
    if (answer.running_time) answer.running_time -= timeSpent(kept);
    const rematch = kept.rematch && (await this.find(kept.rematch)) ? kept.rematch : null;
    return { ...answer, ...ALONE, id, revision: kept.revision, rematch };
  }

  /** That of a match, or else the page's own. @param {number} [id] */
  async scenarioOf(id) {
    return id === undefined ? scenario : (await this.load(id)).match.scenario;
  }

  /** @param {number} id @param {number} game */
  async #gameOf(id, game) {
    const { match, forfeit } = await this.load(id);
    return { match, forfeit, game };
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
