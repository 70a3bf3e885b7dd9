// The real server, on loopback, with a database of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const BUILD =
  process.env.UNDERBOSS_BUILD ?? fileURLToPath(new URL("../../build", import.meta.url));

// It only turns a hang into a failure, so it must be far more than any step needs on a busy machine.
export const PATIENCE_MS = 1000 * Number(process.env.UNDERBOSS_TEST_PATIENCE ?? 300);

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Waits until a program that was just started listens on loopback. */
export async function untilListening(port) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const socket = connect(port, "127.0.0.1");
    if (
      await once(socket, "connect").then(
        () => socket.destroy(),
        () => false,
      )
    )
      return;
    await sleep(100);
  }
  assert.fail(`nothing listens on port ${port}`);
}

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "underboss-"));
  #database = join(this.#folder, "matches.db");
  #process;
  #exit;
  url;

  /** Starts on a free port, and after a kill on the same one again. */
  start(...options) {
    return this.listen("serve", "--db", this.#database, ...options);
  }

  /** The same for any command that serves. */
  async listen(...command) {
    const args = [...command, "--port", this.url ? new URL(this.url).port : "0"];
    this.#process = spawn(join(BUILD, "underboss"), args, { stdio: ["ignore", "pipe", "inherit"] });
    this.#exit = once(this.#process, "exit");
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
      if (this.url) return;
    }
    assert.fail("the server ended without printing its URL");
  }

  async restartWith(scenario) {
    const path = join(this.#folder, "scenario.json");
    writeFileSync(path, JSON.stringify(scenario));
    await this.kill();
    await this.start("--scenario", path);
  }

  /** Changes the database behind the server's back. Python has SQLite, and Node 20 has not. */
  sql(statement) {
    const script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
    execFileSync("python3", ["-c", script, this.#database, statement]);
  }

  signal(name) {
    this.#process.kill(name);
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await this.#exit;
  }

  /** A sanitizer's report would spoil the exit status. */
  async stop() {
    this.#process.kill("SIGTERM");
    const [status] = await this.#exit;
    rmSync(this.#folder, { recursive: true });
    assert.equal(status, 0);
  }

  /** What the server holds about the match that `page` shows. */
  async matchOn(page) {
    const [, id] = /#\/\w+\/(\d+)/.exec(page.url());
    const { key } = JSON.parse(
      await page.evaluate((id) => localStorage[`underboss.match.${id}`], id),
    );
    return (await fetch(`${this.url}/api/matches/${id}?key=${key}`)).json();
  }
}
