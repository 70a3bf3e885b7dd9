// Following a match as it changes. Over HTTP/1.1 a browser has six connections for all its tabs, so
// only the tabs that were used last keep a stream open, and the others poll.
/** @import {Live} from "./types.js" */
import { hasStatus, MATCH_DELETED, MISSING } from "./api.js";
import { getLive, openLiveEvents } from "./remote.js";
import { backOff, withRetries, sleep } from "./connection.js";

const MOST_STREAMS = 3;
const POLL_MS = 2000;
const SILENCE_MS = 40_000; // More than two missed heartbeats.

const tabs = new BroadcastChannel("underboss.streams");
const thisTab = Math.random();
/** The tabs that have been used since this one. */
const laterTabs = new Set();
const crowdedOut = new EventTarget();

tabs.addEventListener("message", ({ data }) => {
  laterTabs.add(data);
  if (laterTabs.size >= MOST_STREAMS) crowdedOut.dispatchEvent(new Event("yield"));
});

function claimStream() {
  laterTabs.clear();
  tabs.postMessage(thisTab);
}

/** The data of each server-sent event. @param {Response} response */
async function* events(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; (piece = (await reader?.read())?.value) !== undefined;) {
    const blocks = (rest + piece).split("\n\n");
    rest = blocks.pop() ?? "";
    yield* blocks.map((block) =>
      block.startsWith("data: ") ? JSON.parse(block.slice("data: ".length)) : null,
    );
  }
}

/**
 * Listens to one stream until it breaks, falls silent or is no longer wanted.
 * @param {number} id @param {string | undefined} token @param {(live: Live) => void} onLive
 * @param {AbortSignal} signal
 */
async function listen(id, token, onLive, signal) {
  const stream = new AbortController();
  const end = () => stream.abort();
  const untilThen = { signal: stream.signal };
  signal.addEventListener("abort", end, untilThen);
  crowdedOut.addEventListener("yield", end, untilThen);
  addEventListener("offline", end, untilThen);
  // Reconnect when a hidden tab is shown. It may have old events queued, with old clock times.
  document.addEventListener("visibilitychange", () => document.hidden || end(), untilThen);
  let watchdog = setTimeout(end, SILENCE_MS);
  try {
    for await (const live of events(await openLiveEvents(id, token, stream.signal))) {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
      if (live) onLive(live);
    }
  } catch {
    // A stream cannot say why it failed. The next plain request will.
  }
  clearTimeout(watchdog);
  end();
}

/**
 * Reports the match now and at each change. Throws when the screen is left or the match is gone.
 * @param {number} id @param {string | undefined} token @param {(live: Live) => void} onLive
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export async function followMatch(id, token, onLive, signal) {
  claimStream();
  for (const type of ["focus", "pointerdown", "keydown"])
    addEventListener(type, claimStream, { signal });
  for (let isFirst = true; ; isFirst = false) {
    try {
      onLive(await withRetries(() => getLive(id, token), signal));
    } catch (error) {
      throw !isFirst && hasStatus(error, MISSING) ? new Error(MATCH_DELETED) : error;
    }
    if (laterTabs.size >= MOST_STREAMS) await sleep(POLL_MS);
    else await listen(id, token, onLive, signal).then(() => backOff(0));
    signal.throwIfAborted();
  }
}
