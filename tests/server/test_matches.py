"""Starting, playing, ending and deleting matches over HTTP."""

from helpers.server import ServerTest, next_event, read_answer


class Starting(ServerTest):
    def test_a_match_is_what_the_command_line_shows_and_more(self):
        match = self.create(best_of=3)
        board = self.json("position", "--deal", 0)
        extra = {"game": 1, "ply": 0, "to_move": 0, "rematch": None, "revision": 0}
        extra |= {"position": board["position"], "legal": board["legal"]}
        nobody = dict.fromkeys(("delete", "rematch", "takeback"), [False, False])
        extra |= {f"{kind}_requests": seats for kind, seats in nobody.items()}
        extra |= {"invited": None, "declined": nobody, "takeback_moves": [0, 0]}
        self.assertEqual(self.get(match.path), self.json("match", "show", match.id) | extra)

    def test_only_players_are_required_and_only_people_get_tokens(self):
        made = self.expect(201, "POST", "/api/matches", {"players": ["Ann", "computer:1"]})
        self.assertRegex(made["tokens"][0], r"\A[0-9a-f]{32}\Z")
        self.assertIsNone(made["tokens"][1])
        self.assertEqual(self.get("/api/matches/1")["best_of"], 1)

    def test_bad_requests_say_what_is_wrong_and_store_nothing(self):
        for status, body, reason in [
            (400, b"", "empty"),
            (400, b"{", "not valid JSON"),
            (400, b'{"players": ["\xff", "B"]}', "not valid JSON"),
            (400, [], "expected an object"),
            (400, {"players": ["Ann"]}, "a list of 2"),
            (400, {"players": ["Ann", 7]}, r"players\[1\]"),
            (400, {"players": ["A", "B"], "bestof": 3}, "did you mean 'best_of'"),
            (400, {"players": ["A", "B"], "deal": -1}, "deal"),
            (422, {"players": ["Ann", "ANN"]}, "(?i)ann"),
            (422, {"players": ["Ann", "computer:7"]}, "no level"),
            (422, {"players": ["computer:1", "computer:2"]}, "must be a person"),
        ]:
            with self.subTest(body):
                self.expect(status, "POST", "/api/matches", body, reason=reason)
        self.assertEqual(self.json("match", "list"), [])

    def test_matches_made_elsewhere_are_not_served(self):
        self.output("match", "new", "Ann", "Bob")
        self.output("play", "Ann", "Bob")
        match = self.create()
        for path in ("/api/matches/1", "/api/matches/2", "/api/matches/2/events"):
            self.expect(404, "GET", path, reason="there is no match")
        whole = self.get(match.path)
        summary = {key: whole[key] for key in whole.keys() - {"games", "position", "legal"}}
        self.assertEqual(self.get("/api/matches?ids=1,2%2C3,4"), [summary])
        self.assertEqual(self.get("/api/matches"), [])
        self.expect(400, "GET", "/api/matches?ids=3,x", reason="'x' is not a match id")


class Playing(ServerTest):
    def test_a_move_needs_the_turn_and_must_be_legal(self):
        match = self.create()
        self.move(match, 1, 0, status=403, reason="not your turn")
        self.move(match, 0, 1, status=409, reason="now at move 1")
        self.move(match, 0, 0, game=2, status=409, reason="now in game 1")
        self.move(match, 0, 0, "attack:a", status=422)
        self.move(match, 0, 0, "recriut", status=422, reason="did you mean recruit")
        self.move(match, 0, "0", status=400, reason="ply")
        self.assertEqual(self.move(match, 0, 0, "recruit")["games"][0]["moves"], ["recruit"])

    def test_a_move_sent_twice_in_one_group_is_made_once(self):
        match = self.create()
        move = ("POST", f"{match.path}/moves", {"game": 1, "ply": 0, "move": "rest"})
        with self.database_locked():
            clicks = [self.send(*move, match.tokens[0]) for _ in range(2)]
            self.assertEqual(self.get(match.path)["ply"], 0)
        self.assertEqual(sorted(read_answer(click).status for click in clicks), [200, 409])
        self.assertEqual(self.get(match.path)["ply"], 1)

    def test_a_whole_match(self):
        match = self.create(best_of=2)
        end = self.play_out(match)
        self.assertEqual([game["first"] for game in end["games"]], [0, 1])
        self.assertEqual((end["game"], end["to_move"], end["legal"]), (2, None, []))
        self.move(match, 0, end["ply"], game=2, status=409, reason="the match is over")

    def test_the_computer_opens_and_answers(self):
        match = self.create("computer:3", "Ann")
        self.wait_for_sql("SELECT 1 FROM games WHERE moves != ''")
        stream = self.watch(match)
        self.move(match, 1, 1)
        self.assertEqual([next_event(stream)[1]["ply"] for _ in range(2)], [2, 3])

    def test_either_seat_resigns_once(self):
        match = self.create(best_of=3)
        game = self.resign(match, 1)["games"][0]
        self.assertEqual((game["winner"], game["ending"]), (0, "resigned"))
        self.resign(match, 1, status=409)
        self.assertEqual(self.resign(match, 1, game=2)["legal"], [])


class Afterwards(ServerTest):
    def test_there_is_one_rematch_with_the_same_seats(self):
        match = self.create()
        rematch = ("POST", f"{match.path}/rematch", {})
        self.expect(409, *rematch, match.tokens[0], reason="until the match is over")
        self.resign(match, 0)
        stream = self.watch(match)
        self.assertEqual(self.expect(201, *rematch, match.tokens[0]), {"id": 2})
        self.assertEqual(self.expect(200, *rematch, match.tokens[1]), {"id": 2})
        self.assertEqual(next_event(stream)[1]["rematch"], 2)
        for seat, token in enumerate(match.tokens):
            self.assertEqual(self.get("/api/matches/2/seat", token=token), {"seat": seat})
        for status, token in zip((202, 200), match.tokens):
            self.expect(status, "DELETE", "/api/matches/2", None, token)
        self.assertIsNone(next_event(stream)[1]["rematch"])

    def test_a_computer_opens_a_rematch(self):
        match = self.create("computer:1", "Ann")
        self.resign(match, 1)
        self.expect(201, "POST", f"{match.path}/rematch", {}, match.tokens[1])
        self.wait_for_sql("SELECT 1 FROM games WHERE match_id = 2 AND moves != ''")

    def test_deleting_takes_both_people(self):
        match = self.create()
        stream = self.watch(match)
        for _ in range(2):
            answer = self.expect(202, "DELETE", match.path, None, match.tokens[1])
            self.assertEqual(answer, {"deleted": False})
        self.assertEqual(next_event(stream)[1]["delete_requests"], [False, True])
        answer = self.expect(200, "DELETE", match.path, None, match.tokens[0])
        self.assertEqual(answer, {"deleted": True})
        self.assertEqual([next_event(stream), next_event(stream)], [("deleted", {}), None])
        self.expect(404, "GET", match.path)
        self.assertEqual(self.sql("SELECT * FROM web_seats"), [])

    def test_a_computer_has_no_say_in_deleting(self):
        match = self.create("Ann", "computer:1")
        self.expect(200, "DELETE", match.path, None, match.tokens[0])


class Players(ServerTest):
    def test_an_object_says_whether_a_player_is_a_person_or_the_computer(self):
        match = self.create({"name": "Computer"}, {"level": 3})
        players = [(each["name"], each["level"]) for each in self.get(match.path)["players"]]
        self.assertEqual(players, [("Computer", None), ("Computer (level 3)", 3)])
        self.move(match, 0, 0)
        for player in ({}, {"level": 7}, {"name": "A", "level": 1}, {"nmae": "A"}):
            self.expect(400, "POST", "/api/matches", {"players": ["Ann", player]})
