// The page's addresses. They are wholly in the URL fragment, which browsers never send to a server.
import { loadSeats } from "./storage.js";

// The pattern is not anchored at the end, since a link in a message often gains a full stop or a bracket.
const PATTERN = /^#\/([a-z]+)\/(\d+)(?:\/([0-9a-f]+))?(?:\/(\d+))?(?:\?(key|game)=([\w-]+))?/i;

/** The id of a match that comes from a link and is not stored. Its key holds the whole game. */
export const LINKED_MATCH = 0;

export function currentAddress() {
  const [, screen, id, detail, ply, kind, key] = PATTERN.exec(location.hash) ?? [];
  return {
    screen: screen?.toLowerCase(),
    id: Number(id),
    detail: detail?.toLowerCase(),
    ply: ply ? Number(ply) : undefined,
    key: kind === "game" ? key : key?.toLowerCase().match(/^[0-9a-f]*/)?.[0],
  };
}

/** The key to an unlisted match, from the address or the visitor's seat. @param {number} id */
export function keyFor(id) {
  const here = currentAddress();
  return (here.id === id && here.key) || loadSeats(id)?.key;
}

/**
 * An address that works for anyone who is given it.
 * @param {string} screen @param {number} id @param {(number | string)[]} details
 */
export function addressOf(screen, id, details = [], key = keyFor(id)) {
  const query = key ? `?${id === LINKED_MATCH ? "game" : "key"}=${key}` : "";
  return `#/${[screen, id, ...details].join("/")}${query}`;
}

/** Changes the address without leaving the screen. @param {string} address */
export function showAddress(address) {
  history.replaceState(null, "", address);
}
