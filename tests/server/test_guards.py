"""Other sites and strangers to a match get nowhere."""

import hashlib

from helpers.program import TESTS, ProgramTest
from helpers.server import ServerTest


class Guards(ServerTest):
    options = ("--origin", "https://club.example/, http://games.lan:81")

    def test_it_listens_on_loopback_and_names_a_port_in_use(self):
        self.assertRegex(self.url, r"\Ahttp://127\.0\.0\.1:\d+/\Z")
        self.refused("already in use", "serve", "--port", self.port)

    def test_hosts(self):
        for host in ("localhost:1", "192.0.2.7", "[::1]:80", "CLUB.example", "games.lan:81"):
            self.get("/api/rules", headers={"Host": host})
        for host in ("other.example", "localhost.other.example", "127.0.0.1.example", "games.lan"):
            self.expect(403, "GET", "/", headers={"Host": host}, reason="--origin")
        connection = self.connect()
        connection.sendall(b"GET / HTTP/1.0\r\n\r\n")
        self.assertIn(b" 400 ", connection.recv(99))

    def test_origins(self):
        create = ("POST", "/api/matches", {"players": ["Ann", "Bob"]})
        for origin in (self.url.rstrip("/"), "https://club.example"):
            self.expect(201, *create, headers={"Origin": origin})
        for origin in ("null", "http://127.0.0.1:1", "http://club.example", "https://x.example"):
            self.expect(403, *create, headers={"Origin": origin}, reason="may not use")

    def test_a_post_must_be_json(self):
        create = ("POST", "/api/matches", {"players": ["Ann", "Bob"]})
        self.expect(201, *create, headers={"Content-Type": "Application/JSON; charset=utf-8"})
        for kind in (None, "text/plain", "text/plain; application/json", "application/jsonp"):
            self.expect(415, *create, headers={"Content-Type": kind}, reason="application/json")

    def test_the_page_is_built_in_and_confined(self):
        page = self.ask("GET", "/")
        self.assertEqual(page.body, (TESTS.parent / "web" / "index.html").read_bytes())
        self.assertEqual(page.headers["Content-Type"], "text/html; charset=utf-8")
        self.assertRegex(page.headers["Content-Security-Policy"], "^default-src 'none'; script-src")
        self.assertEqual(page.headers["X-Content-Type-Options"], "nosniff")
        self.assertEqual(self.expect(200, "HEAD", "/index.html"), b"")
        for path in ("/matches.db", "/../index.html", "/api/matches/x", "/api/matches/4294967296"):
            self.expect(404, "GET", path, reason="there is nothing at")

    def test_a_wrong_method_is_told_the_right_ones(self):
        answer = self.ask("OPTIONS", "/api/matches")
        self.assertEqual((answer.status, answer.headers["Allow"]), (405, "GET, POST"))

    def test_a_token_opens_one_seat_of_one_match(self):
        match, other = self.create(), self.create()
        stored = self.sql("SELECT token_hash FROM web_seats")[0][0]
        self.assertEqual(stored, hashlib.sha256(match.tokens[0].encode()).hexdigest())
        posts = [("POST", name) for name in ("/moves", "/resign", "/rematch", "/hint")]
        for method, name in [*posts, ("GET", "/seat"), ("DELETE", "")]:
            for token in (None, other.tokens[0], match.tokens[0][:-1], stored):
                body = {} if method == "POST" else None
                self.expect(401, method, match.path + name, body, token, reason="token")

    def test_tokens_are_neither_stored_nor_exported(self):
        match = self.create("<img onerror=x>", "Bob")
        kept = b"".join(path.read_bytes() for path in self.folder.glob("matches.db*"))
        shown = self.output("match", "export", match.id) + str(self.get(match.path))
        self.assertIn(b"<img onerror=x>", kept)
        for token in match.tokens:
            self.assertNotIn(token.encode(), kept)
            self.assertNotIn(token, shown)
            self.assertNotIn(hashlib.sha256(token.encode()).hexdigest(), shown)


class Options(ProgramTest):
    def test_bad_options_are_explained(self):
        self.misused("0 to 65535", "serve", "--port", 65536)
        for origin in ("club.example", "https://club.example/game", ""):
            self.misused("URL with no path", "serve", "--port", 0, "--origin", origin)
        self.misused("at most 8", "serve", "--port", 0, "--origin", ",".join(["http://a"] * 9))


class UsualPorts(ServerTest):
    options = ("--origin", "HTTPS://Club.example:443,http://games.lan:80/,https://[::2]")

    def test_a_usual_port_may_be_written_or_left_out(self):
        create = ("POST", "/api/matches", {"players": ["Ann", "Bob"]})
        for status, host, origin in [
            (201, "club.example", "https://club.example"),
            (201, "club.example:443", "https://club.example"),
            (201, "games.lan", "http://games.lan"),
            (201, "[::2]:443", "https://[::2]"),
            (403, "club.example:80", None),
            (403, "club.example", "https://club.example:444"),
            (403, "games.lan", "https://games.lan"),
        ]:
            self.expect(status, *create, headers={"Host": host, "Origin": origin})

    def test_an_origin_that_no_browser_would_send_is_refused(self):
        for host in ("a:65536", "a:", "ann@a", "a?x", "a#x", "münchen.example"):
            self.misused("--origin needs", "serve", "--port", 0, "--origin", f"https://{host}")

    def test_a_stray_parameter_does_not_hide_the_others(self):
        match = self.create()
        self.move(match, 0, 0)
        board = f"{match.path}/games/1/board"
        for query in ("ply=0&x", "x&ply=0", "&&ply=0&=&", "x=%&ply=%30", "ply&ply=0"):
            self.assertEqual(self.get(f"{board}?{query}")["ply"], 0, query)
        self.expect(400, "GET", f"{board}?ply=0%00x")
        self.assertEqual(len(self.get(f"/api/matches?fresh&ids={match.id}%2C{match.id}")), 2)
