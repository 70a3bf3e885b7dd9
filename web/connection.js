// Staying in touch with a server that may go away and come back.
/** @import {Match} from "./types.js" */
import { getMatch, isTransient, openEvents } from "./api.js";
import { setConnected } from "./notices.js";

const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 4000;
const SILENCE_MS = 40_000; // More than two missed heartbeats.

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The jitter keeps a whole class from returning at one instant. @param {number} failures */
function backOff(failures) {
  const delay = Math.min(FIRST_RETRY_MS * 2 ** failures, SLOWEST_RETRY_MS);
  return sleep(delay * (0.5 + Math.random() / 2));
}

/**
 * Asks until the server answers. Throws once `signal` says that the screen has been left, so that
 * a late answer never draws over the next screen.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persist(ask, signal) {
  for (let failures = 0; ; failures++) {
    try {
      const answer = await ask();
      signal.throwIfAborted();
      if (failures > 0) setConnected(true);
      return answer;
    } catch (error) {
      signal.throwIfAborted();
      if (!isTransient(error)) throw error;
      setConnected(false);
      await backOff(failures);
    }
  }
}

/**
 * Listens to one stream until it breaks, falls silent or is no longer wanted.
 * @param {number} id
 * @param {(match: Match) => void} onMatch
 * @param {AbortSignal} signal
 * @returns {Promise<"deleted" | "lost">}
 */
function listen(id, onMatch, signal) {
  return new Promise((resolve) => {
    const source = openEvents(id);
    let watchdog = 0;
    const lose = () => end("lost");
    const expectMore = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(lose, SILENCE_MS);
    };
    /** @param {"deleted" | "lost"} why */
    const end = (why) => {
      clearTimeout(watchdog);
      source.close();
      signal.removeEventListener("abort", lose);
      removeEventListener("offline", lose);
      resolve(why);
    };
    signal.addEventListener("abort", lose);
    addEventListener("offline", lose);
    source.addEventListener("error", lose);
    source.addEventListener("deleted", () => end("deleted"));
    source.addEventListener("ping", expectMore);
    source.addEventListener("message", (event) => {
      expectMore();
      setConnected(true);
      onMatch(JSON.parse(event.data));
    });
    expectMore();
  });
}

/**
 * Reports the match now and at each change, and returns if it is deleted. EventSource's own
 * reconnection is not used: it gives up for good on a proxy's 502, and never notices silence.
 * @param {number} id
 * @param {(match: Match) => void} onMatch
 * @param {AbortSignal} signal
 */
export async function followMatch(id, onMatch, signal) {
  for (;;) {
    // A stream cannot say why it failed, so a plain request tells "gone" from "unreachable".
    onMatch(await persist(() => getMatch(id), signal));
    if ((await listen(id, onMatch, signal)) === "deleted") return;
    signal.throwIfAborted();
    setConnected(false);
    await backOff(2);
  }
}
