// A game in a link. It is the export, without the values that can be worked out from the rest.
import { packText, unpackText } from "./packing.js";
import { STANDARD } from "./embedded.js";
import { quickThread } from "./threads.js";

/** @param {any} match */
async function shortened(match) {
  const players = [{ name: "a" }, { name: "b" }];
  const standard = await quickThread.ask({ call: "create", scenario: STANDARD, players });
  const isStandard = JSON.stringify(standard.scenario) === JSON.stringify(match.scenario);
  const games = [{ ...match.games[0], start: undefined, first: undefined }];
  return { ...match, games, scenario: isStandard ? STANDARD : match.scenario };
}

/** @param {object} match A match of one game. */
export async function pack(match) {
  return packText(JSON.stringify(await shortened(match)));
}

/** @param {string} key */
export async function unpack(key) {
  const text = await unpackText(key);
  return quickThread.ask({ call: "import", text }).catch((error) => {
    throw new Error(`This link holds no game that can be played: ${error.message}`);
  });
}
