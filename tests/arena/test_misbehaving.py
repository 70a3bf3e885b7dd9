"""No bot hangs the arena, harms its rival's result, reaches the next game or outlives the run."""

import fcntl
import os
import shutil
import signal
import sys
import unittest

from helpers.arena import FILE, PATIENT, PUPPET, ArenaTest, by_name, puppet, python
from helpers.program import PATIENCE, wait_until

# Milliseconds: these tests wait it out, yet a healthy bot must never need it.
DEADLINE = 4000


class Habits(ArenaTest):
    def assert_plays_normally(self, *bots):
        report = self.tournament(*bots, "--games", 2)
        for row in report["standings"]:
            self.assertEqual((row["wins"], row["losses"], row["forfeits"]), (1, 1, 0))
        self.assertEqual({game[5] for game in self.stored_games()}, {" ".join(["rest"] * 40)})
        return report

    def test_crlf_and_a_reply_split_across_writes(self):
        self.assert_plays_normally(puppet("crlf"), puppet("split"))

    def test_stray_prints_and_megabytes_of_error_output(self):
        self.assert_plays_normally(puppet("stray"), puppet("noisy"))
        quiet, noisy = self.json("arena", "show", FILE, 1)["errors"]
        self.assertEqual(quiet, "")
        self.assertRegex(noisy, r"\A[^\x1b]{1000,4000}last words\n\Z")

    def test_paths_with_spaces_and_one_file_name(self):
        for folder in ("Ann Lee", "Bob Roe"):
            (self.folder / folder).mkdir()
            shutil.copy(PUPPET, self.folder / folder / "bot.py")
        bots = python("Ann Lee/bot.py", "steady"), python("Bob Roe/bot.py", "steady")
        names = by_name(self.assert_plays_normally(*bots))
        self.assertEqual(set(names), {"Ann Lee/bot.py steady", "Bob Roe/bot.py steady"})

    def test_a_program_named_in_full_needs_no_quotes(self):
        script = self.folder / "my bot"
        script.write_text(f"#!/bin/sh\nexec {puppet()}\n")
        script.chmod(0o755)
        self.assert_plays_normally("./my bot", script)


class Faults(ArenaTest):
    def assert_each_forfeits_once(self, reasons, *options):
        bots = [puppet(), *map(puppet, reasons)]
        report = self.tournament(*bots, "--format", "gauntlet", "--games", 2, "--jobs", 4, *options)
        self.assertEqual(by_name(report)["puppet.py steady"]["forfeits"], 0)
        games = self.games()
        for index, (habit, reason) in enumerate(reasons.items()):
            with self.subTest(habit):
                spoilt, following = games[2 * index : 2 * index + 2]
                self.assertRegex(spoilt["forfeit"], reason)
                self.assertEqual(spoilt["players"][spoilt["winner"]], "puppet.py steady")
                self.assertIsNone(following["forfeit"])
                self.assertEqual(self.starts().count(habit), 3, "tried, played and restarted")
        errors = self.sql("SELECT errors_b, errors_a FROM games ORDER BY number")
        for habit, (own, rivals), following in zip(reasons, errors[::2], errors[1::2]):
            self.assertIn(f"about to go wrong: {habit}\n", own)
            self.assertEqual((rivals, following), ("", ("", "")))

    def test_crashes_and_illegal_moves(self):
        self.assert_each_forfeits_once(
            {
                "crash": r"^crashed \(Killed.*\) while choosing a move",
                "exit": "^exited with status 3 while choosing a move",
                "illegal": "^played an illegal move: .*(conquer:1|[Cc]ity 1)",
                "nonsense": r"^played an illegal move: [^\x1b]*$",
            }
        )

    def test_answers_that_never_come(self):
        reasons = {
            "late": rf"^did not answer 'go' with 'bestmove' in time \({DEADLINE + 100} ms\)",
            "flood": "^printed line after line",
            "endless": "^began a line with no end",
            "deaf": "^stopped reading its input",
        }
        self.assert_each_forfeits_once(reasons, "--margin", DEADLINE)

    @unittest.skipUnless(sys.platform == "linux", "other systems do not enforce the limit")
    def test_the_memory_limit(self):
        self.assert_each_forfeits_once({"hungry": "^exited with status 1"}, "--memory", 200)
        self.assertIn("MemoryError", self.output("arena", "show", FILE, 1))

    def test_the_wrapper_comes_before_each_command(self):
        wrapper = """sh -c 'echo "$4" >> wrapped; exec "$@"' sh"""
        self.tournament(puppet("crlf"), "computer:1", "--games", 2, "--wrapper", wrapper)
        self.assertEqual((self.folder / "wrapped").read_text(), "crlf\ncrlf\n")

    def test_the_memory_limit_spares_the_computer(self):
        report = self.tournament("computer:1", "computer:5", "--games", 2, "--memory", 1)
        self.assertEqual([row["forfeits"] for row in report["standings"]], [0, 0])


class BrokenBots(ArenaTest):
    def test_each_is_named_and_no_game_is_played(self):
        bots = "computer:1", "./absent", puppet("mute")
        result = self.attempt("arena", "run", FILE, *bots, "--startup", DEADLINE, status=1)
        self.assertRegex(result.stderr, r"Broken: absent \(./absent\) could not be started")
        self.assertRegex(result.stderr, "Broken: puppet.py .* did not answer 'ugi'.*\nwarming up")
        self.assertIn("--skip-broken", result.stderr)
        self.assertFalse((self.folder / FILE).exists())

    def test_one_can_be_left_out(self):
        bots = "./absent", "computer:1", "computer:2"
        for notice in ("^Left out: absent", "^$"):
            result = self.attempt("arena", "run", FILE, *bots, *PATIENT, "--skip-broken", status=0)
            self.assertRegex(result.stderr, notice)
            self.assertIn("10 games.\nLeft out: absent could not be started", result.stdout)
        report = self.json("arena", "report", FILE)
        self.assertEqual(set(by_name(report)), {"computer:1", "computer:2"})
        self.assertEqual([bot["bot"] for bot in report["left_out"]], ["./absent"])

    def test_too_few_are_left(self):
        command = "arena", "run", FILE, "./absent", "computer:1", "--skip-broken"
        self.assertIn("needs two bots", self.attempt(*command, status=1).stderr)
        gauntlet = self.attempt(*command, "computer:2", "--format", "gauntlet", status=1)
        self.assertIn("cannot leave out its first bot", gauntlet.stderr)


@unittest.skipUnless(sys.platform == "linux", "only Linux hands us a child that calls setsid")
class Survivors(ArenaTest):
    def all_are_gone(self):
        with open(self.folder / "alive") as alive:
            try:
                fcntl.flock(alive, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True

    def stop_and_continue(self, number, *options):
        """Signals the arena's process group, as a terminal does, in the bot's fourth game."""
        args = puppet("parent"), puppet(), puppet("crlf"), "--games", 6, "--jobs", 1, *options
        env = {"FAULT_AT": 70}
        arena = self.start("arena", "run", FILE, *PATIENT, *args, env=env, start_new_session=True)
        self.assertTrue(wait_until((self.folder / "hanging").exists))
        self.assertFalse(self.all_are_gone())
        os.killpg(arena.pid, number)
        _, stderr = arena.communicate(timeout=PATIENCE)
        self.assertTrue(wait_until(self.all_are_gone))
        self.assertRegex(self.output("arena", "report", FILE), r"Incomplete: 3 of \d+ games")

        self.sql("UPDATE games SET errors_a = 'kept'")
        self.assertEqual(self.tournament(*args), self.tournament(*args, file="whole"))
        self.assertEqual(self.stored_games(), self.stored_games("whole"))
        kept = self.sql("SELECT number FROM games WHERE errors_a = 'kept'")
        self.assertEqual(kept, [(1,), (2,), (3,)])
        return arena.returncode, stderr

    def test_ctrl_c(self):
        status, stderr = self.stop_and_continue(signal.SIGINT)
        self.assertEqual(status, 1)
        self.assert_one_line(stderr, "after 3 of 18 games; the same command continues")

    def test_kill_9(self):
        self.stop_and_continue(signal.SIGKILL, "--format", "swiss")

    def test_a_forfeit_takes_the_children_too(self):
        self.tournament(puppet("parent"), puppet(), "--games", 2, "--margin", DEADLINE)
        self.assertTrue((self.folder / "hanging").exists())
        self.assertTrue(self.all_are_gone())
