// Reading an exported match, in whatever encoding it was saved.
import { clerk } from "./threads.js";

// Each move reads the whole match again, so this is far below the program's own limit.
const MAX_IMPORT_MEBIBYTES = 4;

/** By the same signs as src/platform/system/text_file.c. @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || (!first && second))
    return new TextDecoder("utf-16be").decode(bytes);
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {File} file */
export async function readImport(file) {
  try {
    if (file.size > MAX_IMPORT_MEBIBYTES << 20)
      throw new Error(`it is too large: the limit here is ${MAX_IMPORT_MEBIBYTES} MiB`);
    const text = decode(new Uint8Array(await file.arrayBuffer())).replace(/^\ufeff+/, "");
    const match = await clerk.ask({ call: "import", text });
    await clerk.ask({ call: "match", match }); // This refuses a scoreboard.
    return match;
  } catch (error) {
    throw new Error(`Cannot import ${file.name}: ${/** @type {Error} */ (error).message}`);
  }
}
