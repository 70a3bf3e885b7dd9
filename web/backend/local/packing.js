// Packing text for a link, with deflate and base 64. The zlib checksum detects a damaged link.

const MAX_LINK_LENGTH = 32_768;
const MAX_UNPACKED_BYTES = 1 << 20;
const DAMAGED = "This link is damaged. It may have been cut short: ask for the whole of it again.";

/** @param {string} digits In base 64. */
export function bytesOf(digits) {
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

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

/** @param {string} text */
export async function packText(text) {
  const packed = await through(text, new CompressionStream("deflate"));
  const digits = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
  return digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} key */
export async function unpackText(key) {
  if (key.length > MAX_LINK_LENGTH)
    throw new Error(`This link is too long: the limit is ${MAX_LINK_LENGTH} characters.`);
  try {
    const bytes = bytesOf(key.replaceAll("-", "+").replaceAll("_", "/"));
    return await (await through(bytes, new DecompressionStream("deflate"))).text();
  } catch (error) {
    throw new Error(
      error instanceof RangeError ? `This link is refused: ${error.message}` : DAMAGED,
    );
  }
}
