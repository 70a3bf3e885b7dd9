// The server does all that docs/openapi.yaml says, and nothing that it leaves out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Client, operations } from "./openapi.js";
import { Server } from "./server.js";

const MATCH = "/api/matches/{id}";
const GAME = `${MATCH}/games/{game}`;
const LATE =
  "SSU/CCS/SUA/SCC/CCCS 46000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- 6,100,3,-/6,200,3,- 36 -";

function serverTest(name, body) {
  test(name, async () => {
    const server = new Server();
    await server.start();
    await body(new Client(server.url), server).finally(() => server.stop());
  });
}

test("it lists the routing table", () => {
  const source = readFileSync(
    new URL("../../src/programs/server/routes.c", import.meta.url),
    "utf8",
  );
  const rows = [...source.matchAll(/{METHOD_(\w+), [\w |]+, "(\/[^"]*)",\s+handle_/g)];
  const table = rows.map(([, method, path]) => `${method} ${path}`);
  assert.deepEqual([...operations.keys()].sort(), table.sort());
});

serverTest("the server takes just those methods, and wants just those tokens", async (client) => {
  await client.call(201, "POST /api/matches", { body: { players: ["Ann", "Bob"] } });
  for (const path of new Set([...operations.keys()].map((name) => name.split(" ")[1]))) {
    for (const method of ["GET", "POST", "DELETE", "PUT", "PATCH"]) {
      const name = `${method} ${path}`;
      const { status, body } = await client.send(name);
      await body.cancel();
      const operation = operations.get(name);
      assert.equal(status === 405, !operation, name);
      if (!operation) continue;
      assert.ok(status in operation.responses, `${status} of ${name}`);
      assert.equal(status === 401, "security" in operation, name);
    }
  }
});

/** Match 1: Ann invites Bob, and they each make a move. */
async function seatFriends(client) {
  const players = [{ name: "Ann" }, { invite: true }];
  const terms = { best_of: 1, deal: 0, from: LATE, clock: { seconds: 86400 }, unlisted: true };
  const made = await client.call(201, "POST /api/matches", { body: { players, ...terms } });
  const [ann, invitation] = made.tokens;
  const bob = "AB".repeat(16);
  for (const token of made.tokens) await client.call(200, `GET ${MATCH}/seat`, { token });
  const join = { token: invitation, body: { name: "Bob", token: bob } };
  await client.call(200, `POST ${MATCH}/join`, join);
  for (const [revision, token] of [ann, bob].entries()) {
    const body = { game: 1, ply: 36 + revision, revision, move: "rest" };
    await client.call(200, `POST ${MATCH}/moves`, { token, body });
  }
  return { key: made.key, ann, bob };
}

/** Ann asks and Bob declines; then she asks again and he agrees. */
async function askAndAgree(client, { ann, bob }, ask, decline, body) {
  await client.call(202, ask, { token: ann, body });
  await client.call(200, decline, { token: bob });
  await client.call(202, ask, { token: ann, body });
  await client.call(200, ask, { token: bob, body });
}

async function readMatch(client, { key, ann }) {
  for (const rest of ["", "/events", "/live", "/live/events", "/rules"])
    await client.call(200, `GET ${MATCH}${rest}`, { query: { key } });
  await client.call(404, `GET ${MATCH}`);
  await client.call(200, `GET ${GAME}/board`, {
    query: { key, ply: 36, then: "rest", lessons: "" },
  });
  await client.call(409, `GET ${GAME}/review`, { query: { key } });
  await client.call(200, `POST ${MATCH}/resign`, { token: ann, body: { game: 1 } });
  await client.call(200, `GET ${GAME}/review`, { query: { key, level: 2, quick: "" } });
  await client.call(200, `GET ${GAME}/trial`, { query: { key, ply: 36, move: "recruit" } });
}

async function playComputer(client, server) {
  const players = ["Ann", { level: 1 }];
  const { id, tokens } = await client.call(201, "POST /api/matches", { body: { players } });
  const seat = { path: { id }, token: tokens[0] };
  await client.call(200, `POST ${MATCH}/hint`, { ...seat, body: { game: 1, ply: 0, revision: 0 } });
  await client.call(200, `POST ${MATCH}/resign`, { ...seat, body: { game: 1 } });
  await client.call(201, `POST ${MATCH}/rematch`, { ...seat, body: {} });
  await client.call(200, `POST ${MATCH}/rematch`, { ...seat, body: {} });
  await client.call(200, "GET /api/record", { query: { ids: id } });
  await client.call(200, "GET /api/record/theme", { query: { ids: id } });
  server.sql(`UPDATE games SET moves = 'garbled' WHERE match_id = ${id}`);
  await client.call(200, "GET /api/matches", { query: { ids: `${id},${id + 1}` } });
}

serverTest("every success, input and property is as described", async (client, server) => {
  const friends = await seatFriends(client);
  const takeback = { game: 1, ply: 38, revision: 2, moves: 2 };
  await askAndAgree(
    client,
    friends,
    `POST ${MATCH}/takeback`,
    `DELETE ${MATCH}/takeback`,
    takeback,
  );
  const move = { game: 1, ply: 36, move: "rest" };
  await client.call(200, `POST ${MATCH}/moves`, { token: friends.ann, body: move });
  await readMatch(client, friends);
  const rematch = `${MATCH}/rematch-request`;
  await askAndAgree(client, friends, `POST ${rematch}`, `DELETE ${rematch}`, {});
  await askAndAgree(client, friends, `DELETE ${MATCH}`, `DELETE ${MATCH}/delete-request`);
  await playComputer(client, server);
  await client.call(200, "GET /api/puzzles/{seed}", { query: { moves: "rest", then: "rest" } });
  await client.call(200, "POST /api/qr", { body: { text: "Underboss" } });
  await client.call(200, "GET /{file}", { path: { file: "index.html" } });
  await client.call(200, "GET /{folder}/{file}", { path: { folder: "backend", file: "api.js" } });
  for (const rest of ["address", "rules", "rules/standard"])
    await client.call(200, `GET /api/${rest}`);
  assert.deepEqual(client.unseen, []);
});
