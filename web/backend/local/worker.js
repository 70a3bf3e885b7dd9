// A thread that runs the library. Its first message has the module, and each later one a request.
import { openLibrary } from "./library.js";

/** @type {ReturnType<typeof openLibrary> | undefined} */
let library;

addEventListener("message", async ({ data }) => {
  if (!library) {
    library = openLibrary(data.module, data.weights);
    return;
  }
  try {
    postMessage((await library)(data));
  } catch (error) {
    postMessage({ crash: String(error) });
  }
});
