// Links for other people and other devices.
/** @import {Seats} from "../backend/storage.js" */
/** @import {Board, MatchSummary} from "../backend/types.js" */
import { addressOf } from "../backend/address.js";
import { api } from "../backend/api.js";
import { shareGame } from "./import-export.js";
import { copyable, openDialog } from "../ui/dialogs.js";
import { html, svg } from "../ui/dom.js";

const ONLY_THIS_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const QUIET_MODULES = 4;

/** @typedef {{title: string, label: string, address: string, note: string, secret?: boolean}} Link */

/** @param {string} text */
async function qrCode(text) {
  const rows = (await api.server?.getQrCode(text))?.rows ?? [];
  if (rows.length === 0) return null;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const [corner, size] = [-QUIET_MODULES, rows.length + 2 * QUIET_MODULES];
  const props = {
    class: "qr",
    viewBox: `${corner} ${corner} ${size} ${size}`,
    role: "img",
    "aria-label": "The link as a QR code",
  };
  return svg("svg", props, svg("path", { d: squares.join("") }));
}

/** A seat's link stays folded, so that it is not shown to a room by accident.
 * @param {Link} link
 * @param {string | null} [base] The server's address for other devices, if they can reach it. */
async function linkSection({ title, label, address, note, secret }, base) {
  const url = new URL(address, base ?? location.href).href;
  const content = [copyable(label, url), html("p", {}, note), base ? await qrCode(url) : null];
  return html("details", { open: !secret }, html("summary", {}, title), ...content);
}

/** @param {string} title @param {Link[]} links */
async function showLinks(title, links) {
  const base = ONLY_THIS_MACHINE.test(location.hostname)
    ? (await api.server?.getAddress())?.url
    : location.href;
  const warning =
    "These links work only on this computer. To let others in, start the server with --host 0.0.0.0.";
  const sections = await Promise.all(links.map((link) => linkSection(link, base)));
  await openDialog(title, [!base && html("p", { class: "warning" }, warning), ...sections]);
}

/** @param {MatchSummary} match @param {Seats} seats @param {Board} board */
export function shareMatch({ id, invited, players }, { tokens, invite }, { game, ply }) {
  if (api.local) return shareGame(api.local, id, game, ply);
  const inviting = invite && invited !== null;
  /** @param {string} token */
  const seatAddress = (token) => `#/join/${id}/${token}`;
  /** @type {Link[]} */
  const links = [];
  if (inviting) {
    links.push({
      title: "For your friend",
      label: "Invitation",
      address: seatAddress(invite),
      note: "It works once, and they choose their own name.",
    });
  }
  links.push({
    title: "For watchers",
    label: "Watch link",
    address: addressOf("watch", id),
    note: "Anyone with this link can follow the match, but cannot move.",
    secret: Boolean(inviting),
  });
  for (const [seat, token] of tokens.entries()) {
    const whose = tokens.every(Boolean) ? `${players[seat].name}'s` : "Your";
    const note =
      "Whoever has this link can make these moves. Keep it, in case this browser forgets the seat.";
    if (token)
      links.push({
        title: `${whose} seat, on another device`,
        label: `${whose} own link`,
        address: seatAddress(token),
        note,
        secret: true,
      });
  }
  return showLinks(inviting ? "Invite your friend" : "Share this match", links);
}

/** @param {number} id @param {number} game @param {number} ply */
export function shareReplay(id, game, ply) {
  if (api.local) return shareGame(api.local, id, game, ply);
  return showLinks("Share this game", [
    {
      title: "From the start",
      label: "Replay link",
      address: addressOf("replay", id, [game]),
      note: "It plays itself, and does not give away the result.",
    },
    {
      title: "At this move",
      label: "Link to this move",
      address: addressOf("replay", id, [game, ply]),
      note: "It opens on this board.",
      secret: true,
    },
  ]);
}
