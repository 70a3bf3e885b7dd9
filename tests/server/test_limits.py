"""Each limit in docs/hosting.md, at its value and past it."""

import contextlib
import http.client
import json
import resource
import select

from helpers.program import PATIENCE, wait_until
from helpers.server import ServerTest, documented_limit, next_event, read_answer

NEW_MATCH = ("POST", "/api/matches", {"players": ["Ann", "Bob"]})


def setUpModule():
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )


def read_to_end(connection):
    received = b""
    with contextlib.suppress(ConnectionError):
        while chunk := connection.recv(65536):
            received += chunk
    return received


class Sizes(ServerTest):
    def test_body(self):
        most = documented_limit("Body")
        self.expect(201, "POST", "/api/matches", json.dumps(NEW_MATCH[2]).encode().ljust(most))
        self.expect(413, "POST", "/api/matches", headers={"Content-Length": str(most + 1)})

    def test_headers(self):
        lines = ["GET /api/rules HTTP/1.1", "Host: localhost", "Padding: "]
        room = documented_limit("Request line and headers") - len("".join(lines))
        for padding, status in ((room, b"200"), (room + 1, b"400")):
            connection = self.connect()
            connection.sendall(("\r\n".join(lines) + "x" * padding + "\r\n\r\n").encode())
            self.assertEqual(connection.recv(99).split()[1], status)

    def test_best_of(self):
        most = documented_limit("`best_of`")
        self.create(best_of=most)
        for best_of in (0, most + 1):
            body = NEW_MATCH[2] | {"best_of": best_of}
            self.expect(400, "POST", "/api/matches", body, reason=f"from 1 to {most}")

    def test_listed_ids(self):
        self.create()
        most = documented_limit("Ids in one listing")
        path = "/api/matches?ids=" + ",".join("1" * most)
        self.assertEqual(len(self.get(path)), most)
        self.expect(400, "GET", f"{path},1", reason=f"at most {most}")

    def test_input_on_a_stream(self):
        match = self.create()
        connection = self.connect()
        connection.sendall(f"GET {match.path}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        self.assertIn(b" 200 ", connection.recv(99))
        connection.sendall(b"x" * documented_limit("Input not yet asked for"))
        self.move(match, 0, 0)
        next(line for line in connection.makefile("rb") if b'"ply":1' in line)
        connection.sendall(b"x")
        self.assertNotIn(b"ping", read_to_end(connection))

    def test_a_stream_that_is_not_read(self):
        match = self.create(best_of=99)
        stalled, reader = self.watch(match), self.watch(match)
        for game in range(1, 100):
            self.resign(match, game % 2, game)
            last = next_event(reader)[1]
        self.assertTrue(last["finished"])
        with self.assertRaises(http.client.IncompleteRead) as cut:
            stalled.read()
        self.assertNotIn(b'"finished":true', cut.exception.partial)


class Time(ServerTest):
    def test_what_waits_too_long_ends_but_a_stream_lives(self):
        """One test has all that takes seconds, so that the waits overlap."""
        match = self.create()
        stream, silent, slow = self.watch(match), self.connect(), self.connect()
        with self.database_locked():
            change = self.send(*NEW_MATCH)
            self.get(match.path)
            slow.sendall(b"GET / HTTP/1.1\r\nPadding: ")
            for _ in range(PATIENCE * 4):
                if select.select([slow], [], [], 0.25)[0]:
                    break
                slow.sendall(b"x")
            refusal = read_answer(change)
        self.assertEqual((refusal.status, refusal.headers["Retry-After"]), (503, "5"))
        for connection in (silent, slow):
            self.assertIn(b"408 Request Timeout", read_to_end(connection))
        self.assertEqual(next_event(stream, skip=()), ("ping", {}))
        self.move(match, 0, 0)
        self.assertEqual(next_event(stream)[1]["ply"], 1)


class Shares(ServerTest):
    options = ("--origin", "https://club.example")

    def test_connections_of_one_address(self):
        held = [
            self.connect("127.0.0.2") for _ in range(documented_limit("Connections per address"))
        ]
        self.assertIn(b" 429 ", read_to_end(self.connect("127.0.0.2")))
        self.get("/api/rules", source="127.0.0.3")
        held[-1].sendall(b"GET /api/rules HTTP/1.0\r\nHost: localhost\r\n\r\n")
        self.assertIn(b" 200 ", read_to_end(held[-1]))
        self.get("/api/rules", source="127.0.0.2")

    def test_streams_of_one_address_behind_a_proxy(self):
        match = self.create()
        events = ("GET", f"{match.path}/events")
        pupil = {"X-Forwarded-For": "192.0.2.1"}
        most = documented_limit("Streams per address")
        streams = [self.watch(match, headers=pupil) for _ in range(most)]
        self.expect(429, *events, headers=pupil, reason="open streams")
        self.expect(429, *events, headers={"X-Forwarded-For": "192.0.2.9, 192.0.2.1"})
        self.watch(match, headers={"X-Forwarded-For": "192.0.2.2"})
        self.watch(match, headers=pupil, source="127.0.0.2")  # No proxy, so it is not believed.
        streams[0].close()
        self.assertTrue(
            wait_until(lambda: self.send(*events, headers=pupil).getresponse().status == 200)
        )

    def test_matches_of_one_address(self):
        def statuses(count):
            return {
                read_answer(sent).status for sent in [self.send(*NEW_MATCH) for _ in range(count)]
            }

        for _ in range(10):
            self.assertEqual(statuses(documented_limit("New matches per address") // 10), {201})
        self.assertIn(429, statuses(50))  # A few more have been earned meanwhile.
        self.expect(201, *NEW_MATCH, source="127.0.0.2")

    def test_all_streams_and_connections(self):
        self.shut_down()
        self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, 164)))
        match = self.create()
        streams = [self.watch(match) for _ in range(75)]
        self.expect(503, "GET", f"{match.path}/events", reason="too many open streams")
        self.move(match, 0, 0)
        flood = [self.connect() for _ in range(200)]
        self.assertIn(b"too many connections", read_to_end(flood[-1]))
        self.assertEqual(next_event(streams[-1])[1]["ply"], 1)


class Searches(ServerTest):
    def test_reviews_fill_their_queue_without_holding_up_moves(self):
        match = self.create()
        self.play_out(match)
        ids = range(2, 2 + documented_limit("Queued searches") + 20)
        for copy in ids:
            self.create()
            self.sql(
                "UPDATE games SET (moves, ending, winner) = (SELECT moves, ending, winner"
                f" FROM games WHERE match_id = 1) WHERE match_id = {copy}"
            )
        reviews = [self.send("GET", f"/api/matches/{copy}/games/1/review") for copy in ids]
        last = self.create("computer:1", "Ann")
        self.wait_for_sql(f"SELECT 1 FROM games WHERE match_id = {last.id} AND moves != ''")
        self.shut_down()
        errors = [read_answer(review).body.get("error") for review in reviews]
        self.assertIn("the server is stopping", errors)
        refused = errors.count("too many reviews are waiting; try again shortly")
        self.assertIn(refused, range(1, 21))

    def test_moves_that_found_the_queue_full_are_made_later(self):
        body = {"players": ["computer:5", "Ann"]}
        with self.database_locked():
            count = 2 * documented_limit("Queued searches")
            burst = [self.send("POST", "/api/matches", body) for _ in range(count)]
            self.get("/api/rules")
        self.assertEqual({read_answer(sent).status for sent in burst}, {201})
        self.wait_for_sql("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM games WHERE moves = '')")
