// A game in a link: its export, less what follows from the rest, deflated and in base 64. The zlib
// checksum tells a damaged one.
import { bytesOf, STANDARD } from "./parts.js";
import { clerk } from "./threads.js";

const MAX_LINK_LENGTH = 32_768;
const MAX_UNPACKED_BYTES = 1 << 20;
const DAMAGED = "This link is damaged. It may have been cut short: ask for the whole of it again.";

/** @param {BlobPart} bytes @param {CompressionStream | DecompressionStream} stream */
async function through(bytes, stream) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0, chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    size += chunk.length;
    if (size > MAX_UNPACKED_BYTES) throw new RangeError("it holds more than 1 MiB");
  }
  return new Blob(chunks);
}

/** @param {any} match */
async function shortened(match) {
  const players = [{ name: "a" }, { name: "b" }];
  const standard = await clerk.ask({ call: "create", scenario: STANDARD, players });
  const isStandard = JSON.stringify(standard.scenario) === JSON.stringify(match.scenario);
  const games = [{ ...match.games[0], start: undefined, first: undefined }];
  return { ...match, games, scenario: isStandard ? STANDARD : match.scenario };
}

/** @param {object} match Of one game. */
export async function pack(match) {
  const packed = await through(
    JSON.stringify(await shortened(match)),
    new CompressionStream("deflate"),
  );
  const digits = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
  return digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} key */
async function textOf(key) {
  try {
    const bytes = bytesOf(key.replaceAll("-", "+").replaceAll("_", "/"));
    return await (await through(bytes, new DecompressionStream("deflate"))).text();
  } catch (error) {
    throw new Error(
      error instanceof RangeError ? `This link is refused: ${error.message}` : DAMAGED,
    );
  }
}

/** @param {string} key */
export async function unpack(key) {
  if (key.length > MAX_LINK_LENGTH)
    throw new Error(`This link is too long: the limit is ${MAX_LINK_LENGTH} characters.`);
  const text = await textOf(key);
  return clerk.ask({ call: "import", text }).catch((error) => {
    throw new Error(`This link holds no game that can be played: ${error.message}`);
  });
}
