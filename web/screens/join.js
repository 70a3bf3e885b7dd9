// Following a link to a seat: an invitation, or one's own seat from another device.
/** @import {Server} from "../backend/api.js" */
import { api, hasStatus, MISSING, UNIDENTIFIED } from "../backend/api.js";
import { withRetries } from "../backend/connection.js";
import { field, html, redraw } from "../ui/dom.js";
import { action, notify } from "../ui/notices.js";
import {
  forgetJoining,
  loadChoices,
  loadJoining,
  loadSeats,
  saveChoices,
  saveJoining,
  takeSeats,
} from "../backend/storage.js";
import { clockInWords } from "../ui/words.js";

const USED_UP =
  "This link opens no seat. An invitation works only once, so ask your friend for a new game.";

function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Null if the token opens nothing. @param {number} id @param {string} token @param {AbortSignal} signal */
async function findSeat(id, token, signal) {
  try {
    return { token, ...(await withRetries(() => api.getSeat(id, token), signal)) };
  } catch (error) {
    if (hasStatus(error, MISSING) || hasStatus(error, UNIDENTIFIED)) return null;
    throw error;
  }
}

/**
 * Asks for a name until the seat is taken.
 * @param {Server} server @param {HTMLElement} screen @param {number} id @param {string} token
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The seat's own token.
 */
async function acceptInvitation(server, screen, id, token, signal) {
  const { players, invited, best_of, clock } = await withRetries(
    () => api.getLive(id, token),
    signal,
  );
  const host = players[invited === 0 ? 1 : 0].name;
  const name = html("input", {
    value: loadChoices().name,
    required: true,
    autocomplete: "nickname",
  });
  const conditions = [best_of > 1 ? `Best of ${best_of}` : "One game", clockInWords(clock)];
  const form = html(
    "form",
    { class: "dead-end panel" },
    html("h1", {}, html("bdi", {}, host), " invites you"),
    html("p", {}, `${conditions.join(", ")}.`),
    field("Your name", name),
    html("button", { class: "button primary" }, "Take the seat"),
  );
  redraw(screen, form);
  name.focus();
  return new Promise((resolve) => {
    const ownToken = newToken();
    const join = action(async () => {
      saveJoining(id, { token, ownToken });
      saveChoices({ ...loadChoices(), name: name.value });
      try {
        await withRetries(
          () => server.joinMatch(id, token, { name: name.value, token: ownToken }),
          signal,
        );
      } catch (error) {
        // The invitation has been used, by our own earlier try or by somebody else. The caller finds
        // out which by trying the new token.
        if (!hasStatus(error, MISSING) && !hasStatus(error, UNIDENTIFIED)) throw error;
      }
      resolve(ownToken);
    });
    form.addEventListener("submit", (event) => (event.preventDefault(), join()));
  });
}

/** Notes a link, to be followed by finishJoining. @param {number} id @param {string} token */
export function startJoining(id, token) {
  if (loadSeats(id)?.invite === token)
    notify("That is your friend's link. Send it to them; your own seat is here.");
  else if (loadJoining(id)?.token !== token) saveJoining(id, { token });
}

/** @param {HTMLElement} screen @param {number} id @param {AbortSignal} signal */
export async function finishJoining(screen, id, signal) {
  const joining = loadJoining(id);
  const { server } = api;
  if (!joining || !server) return;
  let found =
    (joining.ownToken && (await findSeat(id, joining.ownToken, signal))) ||
    (await findSeat(id, joining.token, signal));
  if (found?.invitation)
    found = await findSeat(
      id,
      await acceptInvitation(server, screen, id, found.token, signal),
      signal,
    );
  if (found) {
    const { seat, token, key, friend_invitation: invite } = found;
    takeSeats(id, { tokens: [0, 1].map((index) => (index === seat ? token : null)), key, invite });
  }
  forgetJoining(id);
  if (!loadSeats(id)) throw new Error(USED_UP);
}
