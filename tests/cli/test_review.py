"""`review`, the review that `play` offers, and `train`."""

from helpers.matches import TWO_PEOPLE, MatchTest
from helpers.program import typed
from helpers.terminal import COLUMNS, Terminal, width

# Ann throws away her crew in three attacks that lose.
BLUNDERS = (
    "attack:e",
    "recruit",
    "rest",
    "rest",
    "attack:e",
    "rest",
    "eat:apple",
    "rest",
    "attack:e",
)


class ReviewTest(MatchTest):
    def test_it_finds_the_blunder_and_explains_it(self):
        self.play(*BLUNDERS)
        review = self.json("review", 1)
        self.assertEqual([each["move"] for each in review["moves"]], list(BLUNDERS))
        self.assertEqual(len(review["chances"]), len(BLUNDERS) + 1)
        self.assertEqual(review["chances"][-1], 0)
        self.assertEqual((review["margins"][-1], review["won_by"]), (-50, None))
        first = next(each for each in review["mistakes"] if each["ply"] == 0)
        self.assertEqual((first["player"], first["move"]), (0, "attack:e"))
        self.assertEqual((first["line"][0], first["played_line"][0]), (first["best"], "attack:e"))
        self.assertIn(first["best"], self.json("position")["legal"])
        self.assertGreater(first["points_lost"], 5)
        self.assertIn("loses the fight, 5 power against 11, and gives up Rocco", first["reason"])
        last = next(each for each in review["mistakes"] if each["ply"] == len(BLUNDERS) - 1)
        self.assertIn("which wipes out your mob", last["reason"])

    def test_the_list_and_the_chart_agree(self):
        self.output("play", "computer:2", "computer:3", "--deal", 1370)
        review = self.json("review", 1)
        self.assertEqual(review["levels"], [2, 3])
        self.assertRegex(review["won_by"], r"gained most with '(attack|conquer) .* in weeks? \d")
        for move in review["moves"] + review["mistakes"]:
            ply, sign = move["ply"], 1 - 2 * move["player"]
            chances = [move["player"] + sign * each for each in review["chances"][ply : ply + 2]]
            self.assertAlmostEqual(move["chance_before"], chances[0])
            self.assertAlmostEqual(move["chance_after"], chances[1])
            lost = sign * (review["margins"][ply] - review["margins"][ply + 1])
            self.assertAlmostEqual(move["points_lost"], lost)
            self.assertGreaterEqual(move["points_lost"], 0)
        for mistake in review["mistakes"]:
            self.assertNotRegex(mistake["reason"], r"(?i)\byour?\b")

    def test_a_mistake_can_be_stepped_through_and_tried_again(self):
        self.play("attack:e", "resign")
        best = self.json("review", 1)["mistakes"][0]["best"]
        lines = typed("show 1", "", "q", "details 1", "moves", "try 1", "attack:e", best, "try 9")
        result = self.attempt("review", 1, "--study", stdin=lines, status=0)
        words = " ".join(result.stdout.split())
        self.assertRegex(words, "At stake.*The move played. Week 1: you attacked the Alley Cats")
        self.assertRegex(words, "loses the fight, 5 power.*blunder attack the Alley Cats")
        self.assertRegex(words, "That is the move played.*Found it")
        self.assertIn("with N from 1 to", result.stderr)

    def test_it_opens_with_the_summary_and_the_turning_point_and_has_no_notation(self):
        self.output("play", "computer:2", "computer:3", "--deal", 1370)
        review = self.json("review", 1)
        turning = next(
            each for each in review["mistakes"] if each["ply"] == review["turning_point"]
        )
        self.assertNotEqual(turning["player"], self.show()["games"][0]["winner"])
        brief, full = (
            " ".join(self.output("review", 1, *more).split()) for more in ((), ("--details",))
        )
        self.assertTrue(
            brief.startswith(
                f"Game 1. {review['summary']} The turning point 1. Week {turning['week']}:"
            )
        )
        self.assertIn(turning["headline"], brief)
        self.assertEqual([turning["reason"] in each for each in (brief, full)], [False, True])
        self.assertNotRegex(full, r"[a-z]:\w")

    def test_a_finished_game_offers_a_second_try_and_a_review_that_fits_the_window(self):
        terminal = Terminal(self, *TWO_PEOPLE, rows=60)
        terminal.wait_for("Press Enter")
        for line in ("", "attack:e", "y", "rest", "resign", "y"):
            terminal.enter(line)
        terminal.wait_for(r"Review the game.*\[Y/n\]")
        terminal.enter()
        terminal.wait_for("before seeing the answers")
        terminal.enter("y")
        self.assertNotIn("instead", terminal.wait_for("Find a better one"))
        terminal.enter("answer")
        terminal.wait_for("instead.*Type 'show 1'")
        terminal.enter()
        screen = terminal.wait_for_exit()
        self.assertRegex(screen, r"expected lead of Ann, in points\n +\+\d+ \|")
        self.assertRegex(screen, r"Week 1: Ann chose to attack the .* \(blunder, [\d.]+ points\)")
        self.assertLessEqual(max(map(width, screen.splitlines())), COLUMNS)

    def test_it_takes_the_last_finished_game_unless_told(self):
        self.play("resign", "resign", "rest", best_of=5)
        second = self.json("review", 1)
        self.assertEqual((second["game"], second["first"], second["moves"]), (2, 1, []))
        self.assertEqual(self.json("review", 1, "--game", 3)["moves"][0]["move"], "rest")
        self.assertEqual(self.output("review", 1), "Game 2 has no moves to review.\n")
        self.refused("no game 4", "review", 1, "--game", 4)

    def test_a_scoreboard_has_nothing_to_review(self):
        self.refused("scoreboard", "review", self.scoreboard())


class TrainTest(MatchTest):
    def test_a_seed_gives_the_same_file_for_any_jobs(self):
        for jobs in (1, 2):
            self.output("train", f"{jobs}.weights", "--games", 300, "--seed", 5, "--jobs", jobs)
        one, two = ((self.folder / f"{jobs}.weights").read_bytes() for jobs in (1, 2))
        self.assertEqual(one, two)
        self.assertTrue(one.startswith(b"UBWEIGH2"))

    def test_a_file_that_cannot_be_written_is_refused_before_training(self):
        self.refused("cannot write it", "train", "missing/standard.weights")
