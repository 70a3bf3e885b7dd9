import os
import re
import unittest

from helpers.program import ProgramTest
from helpers.terminal import COLUMNS, width


class Help(ProgramTest):
    def test_every_command_has_help_that_fits_and_gives_an_example(self):
        commands = re.findall(r"^  (\w+(?: \w+)?)", self.output("--help"), re.MULTILINE)
        self.assertLessEqual({"play", "match new", "perft"}, set(commands))
        for command in commands:
            with self.subTest(command):
                text = self.output(*command.split(), "--help")
                self.assertIn(f"Usage: underboss {command} ", text)
                self.assertIn(f"Example: underboss {command}", text)
                self.assertLessEqual(max(map(width, text.splitlines())), COLUMNS)
        self.assertFalse(self.database.exists())

    def test_the_commands_are_grouped_by_user_with_the_commonest_first(self):
        sections = re.findall(r"^(For .*):\n((?:  .*\n)+)", self.output("--help"), re.MULTILINE)
        self.assertEqual(sections[0][0], "For players")
        self.assertRegex(sections[0][1], r"\A  play ")
        self.assertIn("  arena run ", dict(sections)["For tournaments of bots"])
        self.assertLessEqual(max(lines.count("\n") for _, lines in sections), 12)

    def test_help_can_be_asked_for_in_three_ways(self):
        expected = self.output("play", "--help")
        self.assertEqual(self.output("help", "play"), expected)
        self.assertEqual(self.output("-h", "play"), expected)

    def test_help_for_a_group_lists_only_its_commands(self):
        text = self.output("match", "--help")
        self.assertIn("match import", text)
        self.assertNotIn("perft", text)

    def test_the_version_is_one_line(self):
        self.assertRegex(self.output("--version"), r"\Aunderboss \d+\.\d+\.\d+\n\Z")


class Arguments(ProgramTest):
    def test_wrong_usage_exits_with_2_says_why_and_stores_nothing(self):
        cases = {
            "": "name a command",
            "paly": "did you mean 'play'",
            "match": "incomplete command",
            "match shwo 1": "did you mean 'match show'",
            "match show": "needs ID",
            "match show one": "a match id must be a whole number",
            "match show 4294967296": "from 0 to 4294967295",
            "match show -1": "cannot be negative",
            "simulate mine.json": "an example is 'underboss simulate --scenario mine.json'",
            "scenario new fresh.json": "to make it, run 'underboss scenario new > fresh.json'",
            "match list extra": "unexpected argument 'extra'",
            "match list --jsno": "did you mean --json",
            "match list --js": "did you mean --json",
            "match list --json=yes": "takes no value",
            "match list --deal 1": "has no option --deal",
            "match list --db=": "needs the name of a file",
            "match new Ann Bob --best-of 0": "from 1 to 65535",
            "match new Ann Bob --best-of 65536": "from 1 to 65535",
            "play --deal": "needs a value",
            "play --deal 1.5": "whole number",
            "play computer:0": "computer:1 to computer:6",
            "play Ann computer:7": "computer:1 to computer:6",
            "play --resume --deal 1": "cannot be used together",
            "play --resume Ann Bob": "no players",
            "position --deal 1 --from x": "cannot be used together",
            "perft 13": "from 0 to 12",
        }
        for line, reason in cases.items():
            with self.subTest(line):
                self.misused(reason, *line.split())
        self.assertFalse(self.database.exists())

    def test_options_may_come_anywhere(self):
        expected = self.output("position", "rest", "recruit", "--deal", 7, "--json")
        for line in (
            "--json --deal 7 position rest recruit",
            "position rest --deal=7 recruit --json",
        ):
            self.assertEqual(self.output(*line.split(), env={"POSIXLY_CORRECT": 1}), expected)

    def test_output_to_a_pipe_has_no_colour(self):
        for line in ("play Ann Bob", "rules", "position", "match list", "match show 1", "--help"):
            with self.subTest(line):
                self.assertNotIn("\033", self.output(*line.split(), env={"TERM": "xterm"}))

    def test_an_error_never_echoes_control_characters(self):
        self.refused("move 1", "position", "\033[2J\nrest")

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            self.refused("cannot write the output", "rules", stdout=full)
