"""A real server on a free port of loopback, and short ways to talk to it."""

import contextlib
import http.client
import json
import re
import socket
import sqlite3
from collections import namedtuple
from urllib.parse import urlsplit

from helpers.program import PATIENCE, TESTS, ProgramTest, wait_until

Answer = namedtuple("Answer", "status headers body")
Match = namedtuple("Match", "id path tokens")


def documented_limit(name):
    """The number that docs/hosting.md gives for a limit, so that the tests hold it to its word."""
    page = (TESTS.parent / "docs" / "hosting.md").read_text()
    return int(re.search(rf"^\| {name} \| ([\d,]+)", page, re.MULTILINE)[1].replace(",", ""))


def read_answer(connection):
    with contextlib.closing(connection):
        response = connection.getresponse()
        body = response.read()
    is_json = body and response.headers["Content-Type"] == "application/json"
    return Answer(response.status, response.headers, json.loads(body) if is_json else body)


def next_event(stream, skip=("ping",)):
    """The name and data of a stream's next event, or None at its end."""
    name = "message"
    for line in stream:
        field, _, value = line.decode().strip().partition(": ")
        if field == "event":
            name = value
        elif field == "data" and name not in skip:
            return name, json.loads(value)
        elif not field:
            name = "message"
    return None


class ServerTest(ProgramTest):
    options = ()

    def setUp(self):
        super().setUp()
        self.serve(*self.options)
        self.addCleanup(self.shut_down)

    def serve(self, *args, **options):
        self.server = self.start("serve", "--port", 0, *args, **options)
        self.url = self.server.stdout.readline().strip()
        self.port = urlsplit(self.url).port

    def shut_down(self, log=""):
        """Every test ends with SIGTERM, after which there is no leak and nothing in the log."""
        if self.server.returncode is None:
            self.server.terminate()
            result = self.finish(self.server)
            self.assertEqual((result.returncode, result.stdout), (0, ""))
            self.assertRegex(result.stderr, log or r"\A\Z")

    def send(self, method, path, body=None, token=None, headers=(), source="127.0.0.1"):
        """Sends a request without waiting for its answer. A header of None is left out."""
        wanted = {
            "Content-Type": "application/json" if method == "POST" else None,
            "Authorization": token and f"Bearer {token}",
            **dict(headers),
        }
        connection = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE, (source, 0))
        self.addCleanup(connection.close)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection.request(method, path, data, {k: v for k, v in wanted.items() if v is not None})
        return connection

    def ask(self, *request, **options):
        return read_answer(self.send(*request, **options))

    def expect(self, status, *request, reason=None, **options):
        """The body of the answer, which has that status, and an error that fits `reason`."""
        answer = self.ask(*request, **options)
        self.assertEqual(answer.status, status, answer.body)
        if reason:
            self.assertRegex(answer.body["error"], reason)
        return answer.body

    def get(self, path, **options):
        return self.expect(200, "GET", path, **options)

    def create(self, *players, **settings):
        body = {"players": players or ("Ann", "Bob"), "deal": 0, **settings}
        made = self.expect(201, "POST", "/api/matches", body)
        return Match(made["id"], f"/api/matches/{made['id']}", made["tokens"])

    def move(self, match, seat, ply, move="rest", status=200, game=1, reason=None):
        body = {"game": game, "ply": ply, "move": move}
        path = f"{match.path}/moves"
        return self.expect(status, "POST", path, body, match.tokens[seat], reason=reason)

    def resign(self, match, seat, game=1, status=200):
        path = f"{match.path}/resign"
        return self.expect(status, "POST", path, {"game": game}, match.tokens[seat])

    def play_out(self, match):
        """Two people rest until their match is over."""
        state = self.get(match.path)
        while not state["finished"]:
            state = self.move(match, state["to_move"], state["ply"], game=state["game"])
        return state

    def watch(self, match, **options):
        """An open stream, whose first event has been read."""
        stream = self.send("GET", f"{match.path}/events", **options).getresponse()
        self.addCleanup(stream.close)
        self.assertEqual(stream.headers["Content-Type"], "text/event-stream")
        self.assertEqual(next_event(stream)[1]["id"], match.id)
        return stream

    def connect(self, source="127.0.0.1"):
        connection = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))
        self.addCleanup(connection.close)
        return connection

    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.database, PATIENCE)) as database, database:
            return database.execute(statement).fetchall()

    @contextlib.contextmanager
    def database_locked(self):
        with contextlib.closing(sqlite3.connect(self.database, PATIENCE)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

    def wait_for_sql(self, statement):
        """Waits until a query finds a row. Unlike a request, that cannot prompt the server."""
        self.assertTrue(wait_until(lambda: self.sql(statement)), statement)
