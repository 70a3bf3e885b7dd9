"""Takebacks against the computer, other lines of a game, puzzles, lessons and the record."""

from helpers.program import wait_until
from helpers.server import ServerTest, read_answer

LAST_MAN = (
    "S/C/SUA/SCC/CCCS 46000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- "
    "6,100,3,-/6,200,3,- 10 -"
)


def offers(board):
    return {offer["move"]: offer for offer in board["moves"]}


class Practice(ServerTest):
    def test_a_takeback_makes_earlier_requests_stale(self):
        match = self.create("Ann", {"level": 2.5})
        token = match.tokens[0]
        first = {"game": 1, "ply": 0, "revision": 0}
        self.expect(422, "POST", f"{match.path}/takeback", first, token, reason="no move")
        self.expect(200, "POST", f"{match.path}/hint", first, token)
        self.move(match, 0, 0)
        self.assertTrue(wait_until(lambda: self.get(match.path)["ply"] == 2))
        state = self.expect(200, "POST", f"{match.path}/takeback", {"game": 1, "ply": 2}, token)
        game = state["games"][0]
        self.assertEqual((game["moves"], game["hints"], game["takebacks"]), ([], [0], [0]))
        self.assertEqual(self.get(match.path)["revision"], 4)
        self.expect(409, "POST", f"{match.path}/moves", {**first, "move": "rest"}, token)

    def test_a_hint_that_a_move_overtakes_is_neither_given_nor_recorded(self):
        match = self.create("Ann", {"level": 1})
        turn, token = {"game": 1, "ply": 0}, match.tokens[0]
        with self.database_locked():
            # Each GET gives the server a turn to read the request that was sent before it.
            move = self.send("POST", f"{match.path}/moves", {**turn, "move": "rest"}, token)
            self.get(match.path)
            hint = self.send("POST", f"{match.path}/hint", turn, token)
            self.get(match.path)
        self.assertEqual([read_answer(each).status for each in (move, hint)], [200, 409])
        self.assertNotIn("hints", self.get(match.path)["games"][0])

    def test_a_match_from_a_position_counts_plies_from_there_and_warns(self):
        match = self.create(**{"from": LAST_MAN})
        board = self.get(f"{match.path}/games/1/board")
        self.assertEqual((board["first_ply"], self.get(match.path)["ply"]), (10, 10))
        self.assertIn("can wipe you out next move", board["danger"])
        self.assertIn("can wipe you out", offers(board)["rest"]["caution"])
        self.assertIsNone(offers(board)["promote:1"]["caution"])
        self.expect(404, "GET", f"{match.path}/games/1/board?ply=9", reason="starts after move 10")
        self.move(match, 0, 10)
        self.expect(
            422, "POST", "/api/matches", {"players": ["A", "B"], "from": "x"}, reason="from"
        )

    def test_a_switch_in_the_query_needs_no_value(self):
        match = self.create()
        game = f"{match.path}/games/1"
        self.assertNotIn("lessons", self.get(f"{game}/board?lessonsx&ply="))
        for query in ("lessons", "lessons=", "lessons&ply=0", "ply=0&lessons=1"):
            self.assertIn("lessons", self.get(f"{game}/board?{query}"))
        self.resign(match, 0)
        self.assertIn("refined", self.get(f"{game}/review?quick"))

    def test_a_losing_attack_shows_what_it_gives_the_rival(self):
        board = self.get(f"{self.create().path}/games/1/board")
        self.assertEqual(
            offers(board)["attack:b"]["preview"], "you LOSE 5 to 5, Rocco falls, +1 for your rival"
        )

    def test_another_line_and_another_move(self):
        match = self.create()
        game = f"{match.path}/games/1"
        self.move(match, 0, 0, "attack:e")
        self.expect(409, "GET", f"{game}/trial?ply=0&move=rest")
        self.resign(match, 0)
        board = self.get(f"{game}/board?ply=0&then=recruit+rest")
        self.assertEqual(
            ([each["move"] for each in board["history"]], board["to_move"]),
            (["recruit", "rest"], "a"),
        )
        self.expect(422, "GET", f"{game}/board?ply=0&then=eat:steak", reason="500 money")
        review = self.get(f"{game}/review?level=3.5")
        self.assertEqual(review["levels"], [3.5, 3.5])
        for move, result in {
            review["moves"][0]["best"]: "best",
            "rest": "better",
            "attack:e": "same",
        }.items():
            self.assertEqual(self.get(f"{game}/trial?ply=0&move={move}")["result"], result)
        self.expect(422, "GET", f"{game}/trial?move=rest", reason="no move was played there")
        self.expect(400, "GET", f"{game}/review?level=7")

    def test_a_lesson_points_only_to_what_can_be_done(self):
        board = self.get(f"{self.create().path}/games/1/board?lessons=1")
        lessons = {each["title"]: each for each in board["lessons"]}
        self.assertIn("You cannot win a fight now", lessons["Pick your fights."]["text"])
        self.assertIn("Your 46,000 would score 0", lessons["Wealth scores too."]["text"])
        for lesson in filter(lambda each: each["move"], lessons.values()):
            offer = offers(board)[lesson["move"]]
            self.assertTrue(offer["legal"] and not offer["losing"])
            self.assertIn(f"{offer['label']} now, for {offer['cost_text']}", lesson["text"])

    def test_a_puzzle_is_judged_move_by_move(self):
        self.assertEqual(
            self.get("/api/puzzles/1")["position"], self.json("puzzle", "--seed", 1)["position"]
        )
        wrong = self.get("/api/puzzles/1?moves=rest")
        self.assertEqual((wrong["right"], wrong["board"]["history"]), (False, []))
        self.assertIn("at best you lose by 6 points", wrong["headline"])
        answered = self.get(f"/api/puzzles/1?then={'+'.join(wrong['show'][1]['moves'])}")
        self.assertEqual(
            [each["move"] for each in answered["board"]["history"]], ["rest", "attack:d"]
        )
        self.expect(422, "GET", "/api/puzzles/1?then=dance")
        self.assertTrue(self.get("/api/puzzles/1?moves=attack:d+attack:d")["solved"])
        self.expect(422, "GET", "/api/puzzles/1?moves=attack:d+attack:d+rest", reason="solved")
        self.expect(422, "GET", "/api/puzzles/1?moves=dance")

    def test_the_commonest_theme_is_that_of_the_persons_moves(self):
        match = self.create("Ann", {"level": 1}, deal=0)
        self.assertIsNone(self.get("/api/record/theme?ids=1")["theme"])
        self.expect(
            200,
            "POST",
            f"{match.path}/moves",
            {"game": 1, "ply": 0, "move": "attack:e"},
            match.tokens[0],
        )
        self.resign(match, 0)
        self.assertEqual(
            self.get("/api/record/theme?ids=1,99")["theme"], "fights that cannot be won"
        )

    def test_the_record_counts_only_games_against_the_computer(self):
        for rival in ({"level": 3}, "Bob"):
            self.resign(self.create("Ann", rival), 0)
        record = self.get("/api/record?ids=1,2,99")
        self.assertEqual([(each["level"], each["lost"]) for each in record["levels"]], [(3, 1)])
