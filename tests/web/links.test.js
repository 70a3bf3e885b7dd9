// Seeded damage to a game's link. For a longer run, set UNDERBOSS_LINK_TRIALS.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { currentAddress } from "../../web/backend/address.js";
import { packText, unpackText } from "../../web/backend/local/packing.js";
import { libraryOf, pageOf } from "./file.js";

const TRIALS = Number(process.env.UNDERBOSS_LINK_TRIALS ?? 500);
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8").trim();
const link = read("../fixtures/link-1.txt");
const ask = await libraryOf(pageOf("underboss.html", "page"));

let state = 1;
const pick = (count) => (state = (state * 48271) % 0x7fffffff) % count;

/** Makes one to three changes. Each flips a bit, drops bytes, repeats some, or cuts off the end. */
function mutated(text) {
  const bytes = [...Buffer.from(text)];
  const changes = [
    (at) => (bytes[at] ^= 1 << pick(8)),
    (at) => bytes.splice(at, 1 + pick(4)),
    (at) => bytes.splice(at, 0, ...bytes.slice(pick(at + 1)).slice(0, 1 + pick(12))),
    (at) => bytes.splice(at),
  ];
  for (let count = 1 + pick(3); count > 0 && bytes.length > 0; count--)
    changes[pick(changes.length)](pick(bytes.length));
  return Buffer.from(bytes);
}

function keyIn(hash) {
  globalThis.location = { hash };
  return currentAddress().key;
}

const keyOf = (bytes) => deflateSync(bytes).toString("base64url");

test("a damaged link gives its own game or a refusal, and never another game", async () => {
  const text = await unpackText(keyIn(link));
  let refused = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const damaged = mutated(link).toString();
    await unpackText(keyIn(damaged) ?? "").then(
      (unpacked) => assert.equal(unpacked, text, damaged),
      (error) => (refused++, assert.match(error.message, /^This link is damaged/, damaged)),
    );
  }
  assert.ok(refused > TRIALS / 2, `${refused}`);
});

test("a whole link with damaged contents is refused, or opens on a board", async () => {
  const texts = [await unpackText(keyIn(link)), read("../fuzz/cases/import/clocked")];
  let opened = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const text = await unpackText(keyOf(mutated(texts[trial % texts.length])));
    const match = ask({ call: "import", text });
    if (match.error) continue;
    opened++;
    assert.equal(ask({ call: "live", match }).error, undefined, text);
    const again = await unpackText(await packText(JSON.stringify(match)));
    assert.deepEqual(ask({ call: "import", text: again }), match);
  }
  assert.ok(opened > 0);
});

test("a link's length and its unpacked size are limited", async () => {
  await assert.rejects(unpackText("A".repeat(32_769)), /the limit is 32768 characters/);
  assert.equal((await unpackText(keyOf(Buffer.alloc(1 << 20)))).length, 1 << 20);
  await assert.rejects(unpackText(keyOf(Buffer.alloc((1 << 20) + 1))), /more than 1 MiB/);
});
