// Changing the matches that this browser keeps. The library decides what is allowed.
/** @import {Live} from "../types.js" */
/** @import {Kept, Store} from "./store.js" */
import { LINKED_MATCH } from "../address.js";
import { ApiError, CONFLICT, hasStatus, MATCH_DELETED, MISSING, unlessStale } from "../api.js";
import { sleep } from "../connection.js";
import { fresh, Reader, timeSpent } from "./reader.js";
import { clerk, computer } from "./threads.js";

export const randomDeal = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {Kept} kept @param {number} revision */
function checkRevision(kept, revision) {
  if (revision !== kept.revision) throw new ApiError(CONFLICT, "the match has moved on");
}

export class Referee extends Reader {
  /** @param {Store} store */
  constructor(store) {
    super((id) => store.get(id));
    this.store = store;
  }

  /** Tries again if another tab came between.
   * @param {number} id @param {(kept: Kept) => Promise<Kept>} change */
  async #update(id, change) {
    for (let done = false; !done;) {
      const before = await this.load(id);
      done = await this.store.replace(id, before, await change(before));
    }
  }

  /** Makes a request that ends the turn, unless `revision` has passed.
   * @param {number} id @param {number | undefined} revision @param {object} request */
  advance(id, revision, request) {
    return this.#update(id, async (kept) => {
      if (revision !== undefined) checkRevision(kept, revision);
      const match = await clerk.ask({ ...request, match: kept.match, spent: timeSpent(kept) });
      return { ...kept, ...fresh(match), revision: kept.revision + 1 };
    });
  }

  /** @param {number} id @param {number} revision */
  async hint(id, revision) {
    const hint = await computer.ask({ call: "hint", match: (await this.load(id)).match });
    await this.#update(id, async (kept) => {
      checkRevision(kept, revision);
      return { ...kept, match: await clerk.ask({ call: "note_hint", match: kept.match }) };
    });
    return hint;
  }

  /** A match has one rematch, however many tabs ask. @param {number} id */
  async rematch(id) {
    const { match, rematch } = await this.load(id);
    if (rematch && (await this.store.get(rematch))) return;
    const next = await clerk.ask({ call: "rematch", match, deal: randomDeal() });
    const made = await this.store.add(fresh(next));
    await this.#update(id, async (kept) =>
      kept.rematch === rematch ? { ...kept, rematch: made } : kept,
    );
    if ((await this.load(id)).rematch !== made) await this.store.remove(made);
  }

  /** Makes the computer's move, or ends a game on time. @param {Live} live @param {AbortSignal} left */
  async #doWhatIsDue({ id, revision, players, to_move, running_time }, left) {
    if (running_time !== null && running_time <= 0)
      await this.advance(id, revision, { call: "time_out" });
    if (to_move !== null && players[to_move].level) {
      const { match } = await this.load(id);
      const { move } = await computer.ask({ call: "choose", match }, left);
      await this.advance(id, revision, { call: "play", move });
    }
  }

  /** It is given up once the match may have changed. @param {number} id @param {AbortSignal} signal */
  #untilNews(id, signal) {
    const round = new AbortController();
    const [end, untilThen] = [() => round.abort(), { signal: round.signal }];
    this.store.changes.addEventListener(`${id}`, end, untilThen);
    addEventListener("focus", end, untilThen); // Not every browser lets the tabs of a file talk.
    signal.addEventListener("abort", end, untilThen);
    return round;
  }

  /** As followMatch in follow.js.
   * @param {number} id @param {(live: Live) => void} onLive @param {AbortSignal} signal
   * @returns {Promise<never>} */
  async follow(id, onLive, signal) {
    for (let isFirst = true; ; isFirst = false) {
      const round = this.#untilNews(id, signal);
      const news = new Promise((wake) => round.signal.addEventListener("abort", wake));
      const live = await this.describe("live", id).catch((error) => {
        throw !isFirst && hasStatus(error, MISSING) ? new Error(MATCH_DELETED) : error;
      });
      signal.throwIfAborted();
      onLive(live);
      if (id !== LINKED_MATCH) {
        if (live.running_time > 0) sleep(live.running_time).then(() => round.abort());
        await unlessStale(this.#doWhatIsDue(live, round.signal)).catch((error) => {
          if (!round.signal.aborted) throw error;
        });
      }
      await news;
    }
  }
}
