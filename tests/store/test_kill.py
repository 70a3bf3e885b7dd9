"""`kill -9` at random moments. The pauses choose the moment, and no result depends on them."""

import random
import sqlite3
import time
from contextlib import closing

from helpers.matches import TWO_PEOPLE, MatchTest
from helpers.program import typed, wait_until


def kill_after(process, seconds):
    """Returns what the process had printed."""
    time.sleep(seconds)
    process.kill()
    return process.stdout.read()


class Killed(MatchTest):
    def assert_sound(self):
        with closing(sqlite3.connect(self.database)) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])

    def test_a_game_keeps_every_move_that_was_shown_as_made(self):
        chance = random.Random(1)
        self.play(best_of=999)
        stored = 0
        for _ in range(25):
            game = self.start("play", "--resume", 1)
            game.stdin.write(typed(*["rest"] * 100))
            game.stdin.flush()
            self.read_until(game, "Week ")
            next(line for line in game.stdout if " rested" in line)  # However slow, it moves once.
            shown = stored + 1 + kill_after(game, chance.uniform(0, 0.05)).count(" rested")
            stored = len(self.moves())
            self.assertIn(stored, (shown, shown + 1))
            self.assertEqual(sum(self.scores()), stored // 40)
        self.assert_sound()

    def test_a_scoreboard_keeps_every_score_that_was_shown(self):
        chance = random.Random(2)
        self.scoreboard(best_of=999)
        stored = 0
        for _ in range(30):
            writer = self.start("match", "score", 1, "Ann")
            shown = kill_after(writer, chance.uniform(0, 0.03)).count("Ann leads")
            before, stored = stored, self.scores()[0]
            self.assertIn(stored, (before + shown, before + 1))
        self.assert_sound()

    def test_a_database_that_was_being_created_can_be_used(self):
        chance = random.Random(3)
        for number in range(20):
            self.database = self.environment["UNDERBOSS_DB"] = self.folder / f"{number}.db"
            game = self.start(*TWO_PEOPLE)
            self.assertTrue(wait_until(self.database.exists))
            kill_after(game, chance.uniform(0, 0.005))
            self.assertIn(self.scoreboard(), (1, 2))
            self.assert_sound()
