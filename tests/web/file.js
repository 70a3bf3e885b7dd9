// The game as one file, made by the real program in a folder of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { openLibrary } from "../../web/backend/local/library.js";
import { BUILD } from "./server.js";

export const folder = mkdtempSync(join(tmpdir(), "underboss-"));
after(() => rmSync(folder, { recursive: true }));

export function underboss(args, input = "") {
  const env = { ...process.env, XDG_CACHE_HOME: folder, UNDERBOSS_DB: join(folder, "matches.db") };
  const options = { input, env, cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 };
  return execFileSync(join(BUILD, "underboss"), args.map(String), options);
}

export function save(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Saves what a command prints, and gives its address. */
export const pageOf = (name, ...args) => pathToFileURL(save(name, underboss(args))).href;

/** The library of a page, without a browser. */
export function libraryOf(url) {
  const page = readFileSync(new URL(url), "latin1");
  const part = (id) => Buffer.from(page.split(`id="${id}">`)[1].split("<")[0], "base64");
  return openLibrary(part("module"), part("weights"));
}

/** A short variant, whose computer is trained just enough to be told from any other. */
export function variantPage() {
  const scenario = { format: 1, name: "Short", rules: { weeks: 3 } };
  const path = save("short.json", JSON.stringify(scenario));
  underboss(["train", "--scenario", path, "--games", 300]);
  return { path, scenario, url: pageOf("short.html", "page", "--scenario", path) };
}
