// Reading an exported match.
import { clerk } from "./threads.js";

// Each move reads the whole match again, so this is far below the program's own limit.
const MAX_IMPORT_MEBIBYTES = 4;

/** Unlike file.text(), FileReader also reads UTF-16 that has a byte-order mark.
 * @param {File} file @returns {Promise<string>} */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The browser puts U+FFFD in place of a byte that it cannot decode. @param {string} text */
function checkDecoded(text) {
  const line = text.split("\n").findIndex((each) => each.includes("\ufffd")) + 1;
  if (line > 0)
    throw new Error(`line ${line} is not valid UTF-8: correct it, or save the file as UTF-8`);
}

/** @param {File} file */
export async function readImport(file) {
  try {
    if (file.size > MAX_IMPORT_MEBIBYTES << 20)
      throw new Error(`it is too large: the limit here is ${MAX_IMPORT_MEBIBYTES} MiB`);
    const text = await readText(file);
    checkDecoded(text);
    const match = await clerk.ask({ call: "import", text });
    await clerk.ask({ call: "match", match }); // This refuses a scoreboard.
    return match;
  } catch (error) {
    throw new Error(`Cannot import ${file.name}: ${/** @type {Error} */ (error).message}`);
  }
}
