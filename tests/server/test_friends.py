"""Invitations, unlisted matches, what both people must want, and the live view."""

from helpers.program import wait_until
from helpers.server import ServerTest, next_event

NEW_TOKEN = "ab" * 16


class Invitations(ServerTest):
    def test_one_is_used_once_by_someone_who_names_themselves(self):
        match = self.create("Ann", {"invite": True})
        invitation, join = match.tokens[1], f"{match.path}/join"
        self.assertEqual(self.get(match.path)["invited"], 1)
        self.move(match, 0, 0)
        self.move(match, 1, 1, status=401, reason="invitation")
        self.assertTrue(self.get(f"{match.path}/seat", token=invitation)["invitation"])
        self.expect(422, "POST", join, {"name": "ann", "token": NEW_TOKEN}, invitation)
        self.expect(400, "POST", join, {"name": "Bo", "token": match.tokens[0]}, invitation)
        self.expect(409, "POST", join, {"name": "Bo", "token": NEW_TOKEN}, match.tokens[0])
        state = self.expect(200, "POST", join, {"name": " Bo ", "token": NEW_TOKEN}, invitation)
        self.assertEqual((state["players"][1]["name"], state["invited"]), ("Bo", None))
        self.expect(401, "POST", join, {"name": "Cy", "token": "cd" * 16}, invitation)
        self.move(match._replace(tokens=[None, NEW_TOKEN]), 1, 1)

    def test_tokens_and_keys_are_read_in_either_letter_case(self):
        match = self.create("Ann", {"invite": True}, unlisted=True)
        join, (ann, invitation) = f"{match.path}/join", match.tokens
        self.expect(400, "POST", join, {"name": "Bo", "token": ann.upper()}, invitation)
        self.expect(400, "POST", join, {"name": "Bo", "token": "g" * 32}, invitation)
        self.expect(200, "POST", join, {"name": "Bo", "token": "AB" * 16}, invitation.upper())
        for token in ("AB" * 16, "ab" * 16):
            seat = self.get(f"{match.path}/seat", token=token)
            self.assertEqual(seat["seat"], 1)
        self.get(f"{match.path}?key={seat['key'].upper()}")

    def test_only_the_host_is_told_it_again_and_only_while_it_works(self):
        match = self.create("Ann", {"invite": True})
        seat, (ann, invitation) = f"{match.path}/seat", match.tokens
        self.assertEqual(self.get(seat, token=ann), {"seat": 0, "friend_invitation": invitation})
        self.assertEqual(self.get(seat, token=invitation), {"seat": 1, "invitation": True})
        body = {"name": "Bo", "token": NEW_TOKEN}
        self.expect(200, "POST", f"{match.path}/join", body, invitation)
        self.assertEqual(self.get(seat, token=ann), {"seat": 0})
        self.sql("UPDATE web_seats SET is_invitation = 1 WHERE seat = 1")  # A random one.
        self.assertEqual(self.get(seat, token=ann), {"seat": 0})

    def test_a_host_whose_friend_never_came_can_delete_alone(self):
        match = self.create("Ann", {"invite": True})
        self.expect(200, "DELETE", match.path, None, match.tokens[0])

    def test_an_unlisted_match_needs_its_key_or_a_token(self):
        body = {"players": ["Ann", {"level": 1}], "unlisted": True}
        made = self.expect(201, "POST", "/api/matches", body)
        key, token = made["key"], made["tokens"][0]
        self.expect(200, "POST", "/api/matches/1/resign", {"game": 1}, token)
        for path in (
            "",
            "/events",
            "/live",
            "/rules",
            "/seat",
            "/games/1/board",
            "/games/1/review",
        ):
            for query in ("", f"?key={key[:-1]}"):
                hidden = self.ask("GET", f"/api/matches/1{path}{query}", token=NEW_TOKEN)
                self.assertEqual(
                    (hidden.status, hidden.body), (404, {"error": "there is no match 1"})
                )
        self.assertEqual(self.get(f"/api/matches/1?key={key}")["id"], 1)
        self.assertEqual(self.get("/api/matches/1/seat", token=token), {"seat": 0, "key": key})
        for ids, count in (("1", 0), ("1.00", 0), (f"1.{key}", 1)):
            self.assertEqual(len(self.get(f"/api/matches?ids={ids}")), count)
            self.assertEqual(len(self.get(f"/api/record?ids={ids}")["levels"]), count)
        self.expect(201, "POST", "/api/matches/1/rematch", {}, token)
        self.expect(404, "GET", "/api/matches/2")


class Requests(ServerTest):
    def test_a_takeback_needs_consent_and_lapses_with_play(self):
        match = self.create()
        path, (ann, bob) = f"{match.path}/takeback", match.tokens
        self.move(match, 0, 0, "recruit")
        asked = self.expect(202, "POST", path, {"game": 1, "ply": 1}, ann)
        self.assertEqual((asked["takeback_requests"], asked["ply"]), ([True, False], 1))
        self.assertEqual(self.move(match, 1, 1)["takeback_requests"], [False, False])
        self.expect(409, "POST", path, {"game": 1, "ply": 1}, bob)
        self.expect(202, "POST", path, {"game": 1, "ply": 2}, ann)
        self.assertEqual(
            self.expect(200, "DELETE", path, None, bob)["takeback_requests"], [False, False]
        )
        self.expect(202, "POST", path, {"game": 1, "ply": 2}, ann)
        agreed = self.expect(200, "POST", path, {"game": 1, "ply": 2}, bob)
        self.assertEqual((agreed["ply"], agreed["games"][0]["takebacks"]), (0, [0]))
        self.move(match, 0, 2, status=409)

    def test_a_takeback_that_names_its_moves_is_not_taken_for_the_rivals(self):
        match = self.create()
        path, (ann, bob) = f"{match.path}/takeback", match.tokens
        self.assertEqual(self.move(match, 0, 0)["takeback_moves"], [1, 0])
        self.assertEqual(self.move(match, 1, 1)["takeback_moves"], [2, 1])
        anns, bobs = ({"game": 1, "ply": 2, "moves": moves} for moves in (2, 1))
        self.expect(409, "POST", path, anns, bob)
        self.expect(202, "POST", path, anns, ann)
        self.expect(409, "POST", path, bobs, bob, reason="Ann's takeback would undo 2 moves")
        self.assertEqual(self.expect(200, "POST", path, anns, bob)["ply"], 0)

    def test_a_declined_request_is_kept_until_it_is_withdrawn_or_overtaken(self):
        match = self.create()
        path, (ann, bob) = f"{match.path}/delete-request", match.tokens
        for overtake in (
            lambda: self.expect(200, "DELETE", path, None, ann),
            lambda: self.move(match, 0, 0),
            lambda: self.expect(202, "DELETE", match.path, None, bob),
        ):
            self.expect(202, "DELETE", match.path, None, ann)
            for _ in range(2):
                state = self.expect(200, "DELETE", path, None, bob)
                self.assertEqual(state["declined"]["delete"], [True, False])
            overtake()
            self.assertEqual(self.get(match.path)["declined"]["delete"], [False, False])

    def test_a_rematch_is_offered_and_accepted(self):
        match = self.create()
        path, (ann, bob) = f"{match.path}/rematch-request", match.tokens
        self.expect(409, "POST", path, {}, ann)
        self.resign(match, 0)
        self.assertIsNone(self.expect(202, "POST", path, {}, ann)["rematch"])
        self.assertEqual(self.expect(200, "POST", path, {}, bob)["rematch"], 2)

    def test_a_request_to_delete_can_be_withdrawn_and_lapses(self):
        match = self.create()
        ann, bob = match.tokens
        self.expect(202, "DELETE", match.path, None, ann)
        self.expect(200, "DELETE", f"{match.path}/delete-request", None, ann)
        self.expect(202, "DELETE", match.path, None, bob)
        self.move(match, 0, 0)
        self.expect(202, "DELETE", match.path, None, ann)


class Live(ServerTest):
    def follow(self, match, seat=None):
        token = None if seat is None else match.tokens[seat]
        stream = self.send("GET", f"{match.path}/live/events", token=token).getresponse()
        self.addCleanup(stream.close)
        return stream, next_event(stream)[1]

    def test_it_holds_the_board_and_says_who_is_there(self):
        match = self.create()
        ann, first = self.follow(match, 0)
        self.assertEqual(first["board"], self.get(f"{match.path}/games/1/board"))
        self.assertEqual(first["present"], [True, False])
        self.assertEqual(self.follow(match)[1]["board"]["moves"], [])
        self.get(f"{match.path}/live", token=match.tokens[1])
        self.assertEqual(next_event(ann)[1]["present"], [True, True])
        self.assertEqual(next_event(ann)[1]["present"], [True, False])
        for ply in range(3):
            self.move(match, ply % 2, ply)
            board = next_event(ann)[1]["board"]
        self.assertEqual([each["ply"] for each in board["history"]], [1, 2])

    def test_a_link_can_be_drawn_and_loopback_has_no_address_to_share(self):
        self.assertEqual(self.get("/api/address"), {"url": None})
        rows = self.expect(200, "POST", "/api/qr", {"text": "http://club.example/"})["rows"]
        self.assertEqual(({len(row) for row in rows}, rows[0][:8]), ({len(rows)}, "11111110"))
        self.expect(400, "POST", "/api/qr", {"text": "x" * 401}, reason="400 bytes")
        self.shut_down()
        self.serve("--origin", "https://club.example,https://other.example")
        self.assertEqual(self.get("/api/address"), {"url": "https://club.example"})


class Reviews(ServerTest):
    def test_requests_that_were_given_up_do_not_block_the_next(self):
        match = self.create(best_of=99)
        for game in range(1, 72):
            self.move(match, (game + 1) % 2, 0, game=game)
            self.resign(match, game % 2, game)
        for game in range(1, 71):
            self.send("GET", f"{match.path}/games/{game}/review").close()
        path = f"{match.path}/games/71/review"
        self.assertFalse(self.get(f"{path}?quick=1")["refined"])
        full = self.get(path)
        self.assertTrue(wait_until(lambda: self.get(f"{path}?quick=1") == full | {"refined": True}))
