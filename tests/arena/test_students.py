"""The starters, the protocol's page, `arena check` and `play --bot`."""

import json
import re
import shlex
import shutil
import subprocess
import unittest

from helpers.arena import PATIENT, ArenaTest, puppet, python
from helpers.program import BUILD, TESTS, typed

STARTERS = TESTS.parent / "examples" / "bots"
PROTOCOL = (TESTS.parent / "docs" / "protocol.md").read_text(encoding="utf-8")


def keys_within(value):
    if isinstance(value, dict):
        return set(value) | keys_within(list(value.values()))
    return set().union(*map(keys_within, value)) if isinstance(value, list) else set()


class Starters(ArenaTest):
    def assert_ready(self, command, name):
        report = self.output("arena", "check", command, *PATIENT)
        self.assertRegex(report, f"(?s)as {name} starter.*legal moves.*ready for the arena")

    def test_python(self):
        self.assert_ready(python(STARTERS / "bot.py"), "Python")

    @unittest.skipUnless(shutil.which("node"), "needs Node")
    def test_javascript(self):
        copy = shutil.copy(STARTERS / "bot.js", self.folder)
        self.assert_ready(shlex.join(["node", str(copy)]), "JavaScript")

    def test_java_and_rust_choose_as_the_python_starter_does(self):
        subprocess.run(["javac", "-d", self.folder, STARTERS / "Bot.java"], check=True)
        subprocess.run(
            ["rustc", "--edition=2021", "-o", self.folder / "bot", STARTERS / "bot.rs"], check=True
        )
        played = []
        for number, command in enumerate((python(STARTERS / "bot.py"), "java Bot", "./bot")):
            self.tournament(command, "computer:2", "--games", 2, file=f"{number}.arena")
            played.append(self.stored_games(f"{number}.arena"))
        self.assertEqual(played[1:], played[:1] * 2)

    def test_c(self):
        self.assert_ready(BUILD / "examples" / "bot", "C")


class ProtocolPage(ArenaTest):
    def test_it_names_every_field_of_state(self):
        recorded = shlex.join(["sh", "-c", f"tee heard | {python(STARTERS / 'bot.py')}"])
        self.output("arena", "check", recorded, *PATIENT)
        lines = (self.folder / "heard").read_text().splitlines()
        states = [json.loads(line[6:]) for line in lines if line.startswith("state ")]
        section = PROTOCOL.partition("## The fields of `state`")[2].partition("\n## ")[0]
        first_cells = "".join(re.findall(r"^\|(.*?)\|", section, re.MULTILINE))
        self.assertEqual(set(re.findall(r"`(\w+)`", first_cells)), keys_within(states))

        state = states[0]
        self.assertEqual((state["me"]["mob"], state["ply"], state["weeks_left"]), ("a", 0, 20))
        moves = {move["move"]: move for move in state["moves"]}
        self.assertEqual(list(moves), self.json("position")["legal"])
        recruit = moves["recruit"]
        self.assertEqual(recruit["position"], self.json("position", "recruit")["position"])
        self.assertEqual(recruit["cost"], {"wealth": 15000, "money": 0, "strength": 0})
        self.assertEqual((state["me"]["crew"], recruit["after"]["me"]["crew"]), ("SSA", "SSAA"))


class Check(ArenaTest):
    def complaint(self, bot, *options):
        return self.attempt("arena", "check", bot, *PATIENT, *options, status=1)

    def test_output_that_is_never_flushed(self):
        stderr = self.complaint(puppet("unflushed"), "--startup", 2000).stderr
        self.assertRegex(stderr, "what it printed:\nwarming up\nunderboss: .*never flushed")

    def test_a_fault_comes_with_its_position_and_the_error_output(self):
        for habit, reason in (("exit", "exited with status 3"), ("illegal", "played an illegal")):
            result = self.complaint(puppet(habit))
            self.assertRegex(result.stderr, "It failed in this position:\nSSA/.* 2 ")
            self.assertIn(f"about to go wrong: {habit}\nunderboss: the bot {reason}", result.stderr)

    def test_a_program_that_cannot_start_gets_advice(self):
        (self.folder / "bot.py").touch()
        self.assertIn("chmod +x", self.complaint("./bot.py").stderr)
        self.assertIn("write ./ before", self.complaint("bot.py").stderr)
        self.assertIn("needs a shell", self.complaint("cd x && ./bot").stderr)

    def test_stray_prints_are_only_noted(self):
        self.assertIn("not UGI", self.output("arena", "check", puppet("stray"), *PATIENT))
        self.assertNotIn("not UGI", self.output("arena", "check", puppet(), *PATIENT))
        report = self.json("arena", "check", puppet("stray"), *PATIENT)
        self.assertEqual((report["stray_lines"], report["quits"]), (True, True))


class Play(ArenaTest):
    def moves(self):
        return self.json("match", "show", 1)["games"][0]["moves"]

    def test_a_person_plays_a_bot_whose_command_is_never_stored(self):
        bot = "--bot", puppet(), *PATIENT
        self.assertIn("--bot", self.output("play", *bot, "--deal", 0, stdin=typed("recruit")))
        self.assertEqual(self.moves(), ["recruit", "rest"])
        self.assertNotIn(b"puppet", self.database.read_bytes())
        self.output("play", "--resume", *bot, stdin=typed("recruit"))
        self.assertEqual(self.moves(), ["recruit", "rest"] * 2)
        self.assertIn("resume with --bot", self.attempt("play", "--resume", status=0).stderr)

    def test_a_fault_leaves_the_match_to_be_continued(self):
        bot = "--bot", puppet("exit"), *PATIENT
        result = self.attempt("play", *bot, stdin=typed("rest", "rest"), status=1)
        self.assertIn("wrong: exit\nunderboss: the bot exited with status 3", result.stderr)
        self.output("play", "--resume", *bot)
        self.assertEqual(self.moves(), ["rest"] * 4)

    def test_no_match_is_made_for_a_bot_that_cannot_play(self):
        self.refused("the bot could not be started", "play", "--bot", "./absent")
        self.refused("second seat", "play", "Ann", "computer:1", "--bot", puppet())
        self.assertEqual(self.json("match", "list"), [])
