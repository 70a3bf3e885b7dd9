// Changing the matches that this browser keeps. The library decides what is allowed.
/** @import {Live, Turn} from "../types.js" */
/** @import {Entry, Store} from "./store.js" */
import { LINKED_MATCH } from "../address.js";
import { hasStatus, MATCH_DELETED, MISSING, unlessStale } from "../api.js";
import { sleep } from "../connection.js";
import { newEntry, Reader } from "./reader.js";
import { quickThread, moveThread } from "./threads.js";

export const randomDeal = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Referee extends Reader {
  /** @param {Store} store */
  constructor(store) {
    super((id) => store.get(id));
    this.store = store;
  }

  /**
   * Has the library apply a command, and stores the result. If another tab has changed the match
   * meanwhile, the command is tried again on the new match, where the library may find it stale.
   * @param {number} id @param {object} command
   */
  async #apply(id, command, thread = quickThread) {
    for (;;) {
      const before = await this.load(id);
      const answer = await thread.ask({ ...command, ...(await this.requestFor(id, before)) });
      const after = { ...before, match: answer.match, revision: answer.revision };
      if (after.revision !== before.revision) after.turnBegan = Date.now();
      const rematch = answer.rematch && (await this.store.add(newEntry(answer.rematch)));
      if (await this.store.replace(id, before, rematch ? { ...after, rematch } : after))
        return answer;
      if (rematch) await this.store.remove(rematch);
    }
  }

  /** @param {number} id @param {string} call @param {number} seat @param {object} body */
  async change(id, call, seat, body) {
    await this.#apply(id, { ...body, call, seat });
    return this.describe("summary", id);
  }

  /** @param {number} id @param {number} seat @param {Turn} turn */
  async hint(id, seat, turn) {
    return (await this.#apply(id, { ...turn, call: "hint", seat }, moveThread)).hint;
  }

  /** @param {number} id @param {number} seat */
  rematch(id, seat) {
    return this.change(id, "rematch", seat, { deal: randomDeal() });
  }

  /** Makes the computer's move, or ends a game on time. @param {Live} live @param {AbortSignal} signal */
  async #doWhatIsDue({ id, game, ply, revision, players, to_move: seat, running_time }, signal) {
    const turn = { game, ply, revision, seat };
    if (running_time === 0) await this.#apply(id, { ...turn, call: "time_out" });
    if (seat !== null && players[seat].level) {
      const { match } = await this.load(id);
      const { move } = await moveThread.ask({ call: "choose", match }, signal);
      await this.#apply(id, { ...turn, call: "move", move });
    }
  }

  /** Gives a controller that aborts as soon as the match may have changed. @param {number} id @param {AbortSignal} signal */
  #untilChanged(id, signal) {
    const round = new AbortController();
    const [end, untilThen] = [() => round.abort(), { signal: round.signal }];
    this.store.changes.addEventListener(`${id}`, end, untilThen);
    addEventListener("focus", end, untilThen); // Some browsers pass no messages between file: tabs.
    signal.addEventListener("abort", end, untilThen);
    return round;
  }

  /** The local form of followMatch in follow.js. It also makes the computer's moves.
   * @param {number} id @param {(live: Live) => void} onLive @param {AbortSignal} signal
   * @returns {Promise<never>} */
  async follow(id, onLive, signal) {
    for (let isFirst = true; ; isFirst = false) {
      const round = this.#untilChanged(id, signal);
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
