// The page's addresses. All is in the fragment, which browsers never send to a server.
import { loadSeats } from "./storage.js";

// It is not anchored at the end, since a link in a message often gains a full stop or a bracket.
const PATTERN = /^#\/([a-z]+)\/(\d+)(?:\/([0-9a-f]+))?(?:\/(\d+))?(?:\?key=([0-9a-f]+))?/;

export function currentAddress() {
  const [, screen, id, detail, ply, key] = PATTERN.exec(location.hash.toLowerCase()) ?? [];
  return { screen, id: Number(id), detail, ply: ply ? Number(ply) : undefined, key };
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
  return `#/${[screen, id, ...details].join("/")}${key ? `?key=${key}` : ""}`;
}

/** Changes the address without leaving the screen. @param {string} address */
export function showAddress(address) {
  history.replaceState(null, "", address);
}
