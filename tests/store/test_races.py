"""Several processes on one database."""

from concurrent.futures import ThreadPoolExecutor

from helpers.matches import MatchTest

WRITERS = 8


def race(write):
    with ThreadPoolExecutor(WRITERS) as pool:
        return list(pool.map(write, range(WRITERS)))


class Writers(MatchTest):
    def test_eight_on_one_scoreboard_count_exactly(self):
        self.scoreboard(best_of=999)

        def score_ten(writer):
            for _ in range(10):
                self.output("match", "score", 1, "Ann" if writer < 5 else "Bob")

        race(score_ten)
        self.assertEqual(self.scores(), [50, 30])

    def test_eight_cannot_score_past_the_end_of_a_match(self):
        self.scoreboard(best_of=5)
        errors = race(lambda _: self.attempt("match", "score", 1, "Ann").stderr)
        self.assertEqual(sorted(errors), [""] * 3 + ["underboss: the match is over\n"] * 5)
        self.assertEqual(self.scores(), [3, 0])

    def test_eight_that_create_the_database_each_get_an_id(self):
        for number in range(8):
            self.environment["UNDERBOSS_DB"] = self.folder / f"{number}/new/matches.db"
            self.assertEqual(sorted(race(lambda _: self.scoreboard())), [1, 2, 3, 4, 5, 6, 7, 8])


class TwoTerminals(MatchTest):
    def setUp(self):
        super().setUp()
        self.play(best_of=3)

    def join(self):
        game = self.start("play", "--resume", 1)
        self.read_until(game, "Week ")
        return game

    def test_the_second_to_move_is_refused_and_goes_on_from_the_new_board(self):
        first, second = self.join(), self.join()
        self.finish(first, "recruit\n")
        self.assertIn("somebody else moved first", self.finish(second, "rest\nsteal c\n").stderr)
        self.assertEqual(self.moves(), ["recruit", "steal:c"])

    def test_a_hint_for_a_board_that_has_moved_on_is_neither_given_nor_recorded(self):
        first, second = self.join(), self.join()
        self.finish(first, "recruit\n")
        result = self.finish(second, "hint\nhint\n")
        self.assertEqual(result.stderr.count("the game is now at move 2"), 2)
        self.assertNotIn("Hint:", result.stdout)
        self.assertNotIn("hints", self.json("match", "show", 1)["games"][0])

    def test_of_many_that_move_at_once_exactly_one_counts(self):
        games = [self.join() for _ in range(WRITERS)]
        results = race(lambda number: self.finish(games[number], f"{number + 1}\n"))
        winners = [number for number, result in enumerate(results) if not result.stderr]
        self.assertEqual(len(winners), 1)
        self.assertEqual(self.moves(), [self.json("position")["legal"][winners[0]]])

    def test_a_late_move_or_resignation_does_not_reach_the_next_game(self):
        first, *others = self.join(), self.join(), self.join()
        self.finish(first, "resign\n")
        for game, line in zip(others, ("resign\n", "rest\n")):
            self.assertIn("the match is now in game 2", self.finish(game, line).stderr)
        self.assertEqual((self.scores(), self.moves()), ([0, 1], []))

    def test_a_move_does_not_bring_back_a_deleted_match(self):
        game = self.join()
        self.output("match", "delete", 1)
        result = self.finish(game, "rest\n")
        self.assert_one_line(result.stderr, "there is no match 1")
        self.assertEqual((result.returncode, self.json("match", "list")), (1, []))
