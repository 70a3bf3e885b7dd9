// The library's threads. One is for quick calls, one for moves, hints and puzzles, and one for
// reviews. So a board never waits for a search, and the computer's move never waits for a review.
import { ApiError } from "../api.js";
import { part } from "./embedded.js";

const CANNOT_RUN =
  "The game cannot run here. It needs WebAssembly, as in Chrome 103, Firefox 113 or Safari 16.4.";
const script = URL.createObjectURL(new Blob([part("worker")], { type: "text/javascript" }));
const parts = { module: part("module"), weights: part("weights") };

class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {object} request @param {AbortSignal} [signal] Cancels the request. @returns {Promise<any>} */
  ask(request, signal) {
    const answer = this.#last.then(() => this.#run(request, signal));
    this.#last = answer.catch(() => {});
    return answer;
  }

  #start() {
    const worker = new Worker(script);
    worker.postMessage(parts);
    return worker;
  }

  /** @param {object} request @param {AbortSignal} [signal] */
  async #run(request, signal) {
    signal?.throwIfAborted();
    const worker = (this.#worker ??= this.#start());
    const done = new AbortController();
    const answer = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ crash: message ?? "no thread could start" });
      signal?.addEventListener("abort", () => resolve({ crash: "given up" }), {
        signal: done.signal,
      });
      worker.postMessage(request);
    });
    done.abort();
    if (answer.crash) {
      worker.terminate();
      this.#worker = undefined;
      throw new Error(`${CANNOT_RUN} (${answer.crash})`);
    }
    if (answer.error) throw new ApiError(answer.status, answer.error);
    return answer;
  }
}

export const [quickThread, moveThread, reviewThread] = [new Thread(), new Thread(), new Thread()];
