"""`review`, the review that `play` offers, and `train`."""

from helpers.matches import TWO_PEOPLE, MatchTest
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
        worst = review["mistakes"][0]
        self.assertEqual((worst["ply"], worst["player"], worst["move"]), (0, 0, "attack:e"))
        self.assertIn(worst["best"], self.json("position")["legal"])
        self.assertGreater(worst["chance_before"] - worst["chance_after"], 0.2)
        self.assertIn("you LOSE 5 to 11", worst["reason"])

    def test_a_finished_game_offers_a_review_that_fits_the_window(self):
        terminal = Terminal(self, *TWO_PEOPLE, rows=60)
        terminal.wait_for("Press Enter")
        for line in ("", "attack:e", "y", "rest", "resign", "y"):
            terminal.enter(line)
        terminal.wait_for(r"Review the game.*\[Y/n\]")
        terminal.enter()
        screen = terminal.wait_for_exit()
        self.assertRegex(screen, r"winning chance of Ann\n100% \|")
        self.assertRegex(screen, r"Week 1: attack:e took the chance from \d+% to \d+%. Better: ")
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
        self.assertTrue(one.startswith(b"UBWEIGH1"))

    def test_a_file_that_cannot_be_written_is_refused_before_training(self):
        self.refused("cannot write it", "train", "missing/standard.weights")
