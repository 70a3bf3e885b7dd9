"""What the page shows: boards, rules, hints and reviews."""

from helpers.server import ServerTest


class Board(ServerTest):
    def test_every_move_has_a_preview_or_a_reason(self):
        match = self.create()
        state = self.move(match, 0, 0, "steal:c")
        board = self.get(f"{match.path}/games/1/board")
        self.assertEqual((board["position"], board["to_move"]), (state["position"], "b"))
        moves = {move["move"]: move for move in board["moves"]}
        self.assertEqual([name for name in moves if moves[name]["legal"]], state["legal"])
        for move in moves.values():
            words = (bool(move["preview"]), bool(move["reason"]))
            self.assertEqual(words, (move["legal"], not move["legal"]))
        self.assertEqual(
            [mob["hot"] for mob in board["mobs"]], ["steal", None, "steal", None, None]
        )
        self.assertEqual((moves["attack:e"]["target"], moves["attack:e"]["losing"]), ("e", True))
        self.assertEqual(moves["conquer:7"]["points"], board["cities"][6]["value"])
        self.assertIsNone(moves["promote:8"]["cost"])
        brief = [moves[name]["brief_cost"] for name in ("conquer:7", "attack:e", "eat:apple")]
        self.assertEqual(brief, ["40k", "4 str", "100"])

    def test_the_pieces_agree_with_each_other(self):
        board = self.get(f"{self.create().path}/games/1/board")
        for mob in board["mobs"]:
            self.assertEqual(mob["power"], sum(member["power"] for member in mob["members"]))
            owned = [city["number"] for city in board["cities"] if city["owner"] == mob["letter"]]
            self.assertEqual(mob["cities"], owned)
        plans = [mob["wipe_out"] and mob["wipe_out"]["a"]["attacks"] for mob in board["mobs"]]
        self.assertEqual(plans, [None, None, 3, 3, 4])

    def test_a_replay_shows_the_result_only_at_its_end(self):
        match = self.create(best_of=3)
        self.move(match, 0, 0, "recruit")
        self.resign(match, 0)
        path = f"{match.path}/games/1/board"
        start, end = self.get(f"{path}?ply=0"), self.get(path)
        self.assertEqual((start["plies"], start["history"], start["result"]), (1, [], None))
        self.assertEqual((end["to_move"], end["winner"], end["moves"]), (None, "b", []))
        self.assertEqual(end["result"], "Bob wins, as Ann resigned.")
        self.assertRegex(end["history"][0]["story"], r"\AAnn recruited .*\.\Z")
        second = self.get(f"{match.path}/games/2/board")
        self.assertEqual([player["seat"] for player in second["players"]], [1, 0])
        self.expect(404, "GET", f"{path}?ply=2", reason="only 1 move$")
        self.expect(400, "GET", f"{path}?ply=-1", reason="ply")
        for game in (0, 3):
            self.expect(404, "GET", f"{match.path}/games/{game}/board", reason="has no game")

    def test_the_rules(self):
        rules = self.get("/api/rules")
        parts = {part["part"] for part in rules["guide"]}
        self.assertEqual(parts, {"heading", "paragraph", "term"})
        self.assertEqual(self.get(f"{self.create().path}/rules"), rules)


class Advice(ServerTest):
    def hint(self, status, match, ply=0, **options):
        body = {"game": 1, "ply": ply}
        return self.expect(status, "POST", f"{match.path}/hint", body, match.tokens[0], **options)

    def test_hints_are_only_against_the_computer(self):
        self.hint(403, self.create(), reason="against a person")
        match = self.create("Ann", "computer:1")
        self.hint(409, match, ply=2)
        hint = self.hint(200, match)
        self.assertIn(hint["move"], self.get(match.path)["legal"])
        self.assertEqual(hint, self.json("hint", "--deal", 0))

    def test_a_review_is_that_of_the_command_line(self):
        match = self.create()
        path = f"{match.path}/games/1/review"
        self.expect(409, "GET", path, reason="until it is over")
        self.resign(match, 0)
        self.assertEqual(self.get(path), self.json("review", match.id))
