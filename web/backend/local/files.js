// Reading an exported match.
import { quickThread } from "./threads.js";

// Each move reads the whole match again, so this is far below the program's own limit.
const MAX_IMPORT_MEBIBYTES = 4;

/** Reads UTF-8, or UTF-16 that starts with a byte-order mark. @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Without `fatal`, the decoder puts U+FFFD in place of the bad byte, which shows its line.
    const lines = new TextDecoder(encoding).decode(bytes).split("\n");
    const line = lines.findIndex((each) => each.includes("\ufffd")) + 1;
    throw new Error(
      `line ${line} is not valid ${encoding.toUpperCase()}: correct it, or save the file as UTF-8`,
    );
  }
}

/** @param {File} file */
export async function readImport(file) {
  try {
    if (file.size > MAX_IMPORT_MEBIBYTES << 20)
      throw new Error(`it is too large: the limit here is ${MAX_IMPORT_MEBIBYTES} MiB`);
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    const match = await quickThread.ask({ call: "import", text });
    await quickThread.ask({ call: "summary", match }); // This refuses a scoreboard.
    return match;
  } catch (error) {
    throw new Error(`Cannot import ${file.name}: ${/** @type {Error} */ (error).message}`);
  }
}
