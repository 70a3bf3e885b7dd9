// The page's own wording, without a browser.
import assert from "node:assert/strict";
import test from "node:test";
import { inPlayersNames, isolated } from "../../web/ui/words.js";

test("a player's mob takes the player's name, whatever a scenario calls the mobs", () => {
  const board = {
    players: [{ name: "Ann" }, { name: "$& the Rats" }],
    mobs: [{ name: "Rats" }, { name: "The Firm (Ltd)" }, { name: "Rats of Reno" }],
  };
  const [first, second] = board.players.map(({ name }) => `${isolated(name)}'s crew`);
  assert.equal(
    inPlayersNames(board, "The Firm (Ltd) rob the Rats. The Rats attack the Rats of Reno."),
    `${second} rob ${first}. ${first} attack the Rats of Reno.`,
  );
});
