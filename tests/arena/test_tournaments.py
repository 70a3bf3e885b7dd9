"""Formats, seeds, the sequential test, continuing, and shards."""

import collections
import json
import shutil
import subprocess

from helpers.arena import FILE, LEVELS, PATIENT, ArenaTest, by_name, puppet
from helpers.program import PATIENCE, TESTS
from helpers.terminal import Terminal


class Formats(ArenaTest):
    def meetings(self):
        return collections.Counter(tuple(sorted(game[1:3])) for game in self.stored_games())

    def test_a_round_robin_plays_each_deal_from_both_sides(self):
        report = self.tournament(*LEVELS, "--games", 4)
        self.assertEqual(self.meetings(), {(0, 1): 4, (0, 2): 4, (1, 2): 4})
        games = self.games()
        for first, second in zip(games[::2], games[1::2]):
            self.assertEqual(first["deal"], second["deal"])
            self.assertEqual(first["players"], second["players"][::-1])
        self.assertEqual(len({game["deal"] for game in games}), 2)
        wins = collections.Counter(game["players"][game["winner"]] for game in games)
        for name, row in by_name(report).items():
            self.assertEqual((row["wins"], row["losses"]), (wins[name], 8 - wins[name]))

    def test_a_gauntlet(self):
        self.tournament(*LEVELS, "--format", "gauntlet", "--games", 2)
        self.assertEqual(self.meetings(), {(0, 1): 2, (0, 2): 2})

    def test_a_swiss_tournament_is_the_same_for_any_jobs(self):
        args = *LEVELS, "computer:1", "computer:2", "--format", "swiss", "--games", 2
        self.tournament(*args, "--jobs", 1)
        self.assertEqual(list(self.meetings().values()), [2] * 6)
        self.tournament(*args, "--jobs", 3, file="other")
        self.assertEqual(self.stored_games(), self.stored_games("other"))

    def test_a_seed_fixes_the_games_for_any_jobs(self):
        for file, seed, jobs in ((FILE, 5, 1), ("same", 5, 3), ("other", 6, 1)):
            self.tournament(*LEVELS, "--games", 4, "--seed", seed, "--jobs", jobs, file=file)
        self.assertEqual(self.stored_games(), self.stored_games("same"))
        self.assertNotEqual(self.stored_games(), self.stored_games("other"))

    def test_wrong_usage(self):
        for reason, *options in (
            ("must be even", "--games", 3),
            ("round-robin, gauntlet or swiss", "--format", "cup"),
            ("--rounds goes with", "--rounds", 2),
            ("exactly two", "--sprt"),
            ("K/N", "--shard", "3/2"),
            ("K/N", "--shard", "0/2"),
            ("fixed schedule", "--shard", "1/2", "--format", "swiss"),
        ):
            self.misused(reason, "arena", "run", FILE, *LEVELS, *options)
        self.misused("at least two bots", "arena", "run", *LEVELS[:2])
        self.misused("a file for the results", "arena", "run", *LEVELS)

    def test_a_terminal_shows_progress_and_the_time_left(self):
        terminal = Terminal(self, "arena", "run", FILE, *LEVELS, *PATIENT, "--games", 20000)
        terminal.wait_for(r"Playing.*%.*left")
        terminal.press("C-c")
        self.assertIn("underboss: interrupted after", terminal.wait_for_exit(1))


class SequentialTest(ArenaTest):
    def test_it_stops_once_the_answer_is_clear_and_stays_stopped(self):
        args = "computer:3", "computer:1", "--sprt", "--sprt-elo", 100
        report = self.tournament(*args)
        self.assertEqual((report["sprt"]["result"], report["complete"]), ("stronger", True))
        self.assertLess(report["games"], 200)
        self.assertEqual(self.tournament(*args), report)
        self.assertIn("computer:3 is stronger than", self.output("arena", "report", FILE))

    def test_a_bot_that_always_loses(self):
        report = self.tournament(puppet("loser"), puppet(), "--sprt", "--jobs", 1)
        self.assertEqual(report["sprt"]["result"], "not_stronger")
        self.assertEqual(by_name(report)["puppet.py loser"]["wins"], 0)
        self.assertLess(report["games"], 40)

    def test_it_may_run_out_of_games(self):
        report = self.tournament(*LEVELS[:2], "--sprt", "--games", 2)
        self.assertEqual((report["games"], report["sprt"]["result"]), (2, "undecided"))


class Continuing(ArenaTest):
    def test_a_different_command_is_refused(self):
        self.tournament(*LEVELS[:2])
        before = (self.folder / FILE).read_bytes()
        for reason, *change in (
            ("not the same bots", "computer:3"),
            ("its --games is 10", "--games", 4),
            ("its --seed is 1", "--seed", 2),
            ("its --movetime is 100", "--movetime", 5),
            ('its --format is "round-robin"', "--format", "swiss"),
            ("its --shard is 1/1", "--shard", "1/2"),
            ("its --wrapper is not set", "--wrapper", "env"),
            ("its --memory is not set", "--memory", 500),
        ):
            self.refused(reason, "arena", "run", FILE, *LEVELS[:2], *PATIENT, *change)
        self.assertEqual((self.folder / FILE).read_bytes(), before)

    def test_two_runs_at_once_double_no_game(self):
        runs = [self.start("arena", "run", FILE, *LEVELS, *PATIENT, "--json") for _ in range(2)]
        first, second = (json.loads(self.finish(run).stdout) for run in runs)
        self.assertEqual((first["games"], first), (30, second))


class Shards(ArenaTest):
    def test_gnu_parallel_gives_the_games_of_one_run(self):
        args = [*LEVELS, "--games", "4"]
        shard = [self.program, "arena", "run", "part{}", *args, *PATIENT, "--shard", "{}/4"]
        subprocess.run(
            ["parallel", "--quote", *map(str, shard), ":::", *"1234"],
            cwd=self.folder,
            env=self.environment,
            timeout=PATIENCE,
            check=True,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        parts = [f"part{number}" for number in (3, 1, 4, 2)]
        self.assertEqual(self.json("arena", "report", *parts), self.tournament(*args))
        games = [game for part in parts for game in self.stored_games(part)]
        self.assertEqual(sorted(games), self.stored_games())

    def test_missing_repeated_and_foreign_shards_are_noticed(self):
        self.tournament(*LEVELS[:2], "--shard", "1/2")
        self.tournament(*LEVELS[:2], "--shard", "2/2", "--seed", 9, file="seed")
        self.tournament(*LEVELS[:2], "--shard", "2/3", file="third")
        self.assertFalse(self.json("arena", "report", FILE)["complete"])
        as_csv = self.attempt("arena", "report", FILE, "--csv", status=0)
        self.assertEqual(as_csv.stderr, "Incomplete: 6 of 10 games.\n")
        self.refused("in an earlier file too", "arena", "report", FILE, FILE)
        self.refused("seed: .*its --seed is 9", "arena", "report", FILE, "seed")
        self.refused("one of 3 shards", "arena", "report", FILE, "third")

    def test_a_shard_from_release_1_0_is_named_with_the_remedy(self):
        shutil.copyfile(TESTS / "fixtures" / "tournament-1-levels.arena", self.folder / "old")
        self.tournament(*LEVELS, "--games", 2, "--margin", 200, file="new")
        self.refused(
            "old: release 1.0 began this file.*Play every", "arena", "report", "new", "old"
        )
        self.refused("new: release 1.0 began the first file", "arena", "report", "old", "new")
