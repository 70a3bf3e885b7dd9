// The C library, as a function from a request to its answer. wasm/call.h lists the calls.
import { Host } from "./host.js";

// libc imports some file calls that the game never makes. Each gives 8, which is EBADF in WASI.
const NO_FILES = new Proxy({}, { get: () => () => 8 });

/**
 * @param {BufferSource} module @param {Uint8Array} weights
 * @returns {Promise<(request: object) => any>} A refusal is `{error, status}`.
 */
export async function openLibrary(module, weights) {
  const host = new Host(() => exports);
  const imports = { env: host.imports(), wasi_snapshot_preview1: NO_FILES };
  /** @type {any} */
  const exports = (await WebAssembly.instantiate(module, imports)).instance.exports;
  exports._initialize();
  exports.use_weights(host.copyIn(weights), weights.length);
  return (request) => {
    const at = exports.answer(host.handleOf(request));
    const answer = at ? JSON.parse(host.textAt(at)) : { error: "out of memory", status: 500 };
    exports.free(at);
    host.release();
    return answer;
  };
}
