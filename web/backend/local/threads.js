// The library's threads. There are three, so that a board never waits for a search, nor the
// computer's move for a review.
import { ApiError } from "../api.js";
import { part } from "./embedded.js";

const UNFIT =
  "The game cannot run here. It needs WebAssembly, as in Chrome 103, Firefox 113 or Safari 16.4.";
const script = URL.createObjectURL(new Blob([part("worker")], { type: "text/javascript" }));
const parts = { module: part("module"), weights: part("weights") };

class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {object} request @param {AbortSignal} [left] Gives it up. @returns {Promise<any>} */
  ask(request, left) {
    const answer = this.#last.then(() => this.#run(request, left));
    this.#last = answer.catch(() => {});
    return answer;
  }

  #start() {
    const worker = new Worker(script);
    worker.postMessage(parts);
    return worker;
  }

  /** @param {object} request @param {AbortSignal} [left] */
  async #run(request, left) {
    left?.throwIfAborted();
    const worker = (this.#worker ??= this.#start());
    const done = new AbortController();
    const answer = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ crash: message ?? "no thread could start" });
      left?.addEventListener("abort", () => resolve({ crash: "given up" }), {
        signal: done.signal,
      });
      worker.postMessage(request);
    });
    done.abort();
    if (answer.crash) {
      worker.terminate();
      this.#worker = undefined;
      throw new Error(`${UNFIT} (${answer.crash})`);
    }
    if (answer.error) throw new ApiError(answer.status, answer.error);
    return answer;
  }
}

export const [clerk, computer, coach] = [new Thread(), new Thread(), new Thread()];
