// Retrying requests while the server is unreachable.
import { hasStatus, isTransient, UNREACHABLE } from "./api.js";
import { showTrouble } from "../ui/notices.js";

const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 4000;

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits longer after each failure. The randomness stops a whole class from retrying at once. @param {number} failures */
export function backOff(failures) {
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
export async function withRetries(ask, signal) {
  for (let failures = 0; ; failures++) {
    try {
      const answer = await ask();
      signal.throwIfAborted();
      if (failures > 0) showTrouble("none");
      return answer;
    } catch (error) {
      signal.throwIfAborted();
      if (!isTransient(error)) throw error;
      showTrouble(hasStatus(error, UNREACHABLE) ? "lost" : "busy");
      await backOff(failures);
    }
  }
}
