"""Scenario files as people save them, and the commands that take one."""

import codecs
import json
import re
import shlex
import sys

from helpers.program import TESTS, typed
from helpers.scenarios import SHIPPED, ScenarioTest
from helpers.server import ServerTest
from helpers.terminal import COLUMNS, ROWS, width

EXTREMES = TESTS / "fixtures" / "scenarios"
TINY = {
    "rules": {"weeks": 2},
    "menu": {"apple": None, "fig": {"price": 0, "fruit": {"weight_in_kg": 2}}},
    "weapons": [],
    "deal": {"strength": 1, "money": 0, "wealth": 0, "gangs": [], "free_cities": 0},
}
TINY_START = "SSA/SSA 0/10000 3a/3b 1,0,3,-/1,100,3,- 0 -"


class FileTest(ScenarioTest):
    def test_a_file_reads_alike_however_it_was_saved(self):
        text = (SHIPPED / "classic.json").read_text().replace("Knuckles", "José 𝄞")
        saved = {
            "utf-8": text.encode(),
            "bom": text.encode("utf-8-sig"),
            "crlf": text.replace("\n", "\r\n").encode(),
            "utf-16-le": codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
            "utf-16-be": codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
            "shouted": text.replace("Soldier", "SOLDIER").encode(),
        }
        for name, data in saved.items():
            with self.subTest(name):
                (self.folder / name).write_bytes(data)
                mobs = self.json("scenario", "new", name)["setup"]["mobs"]
                self.assertEqual(mobs, json.loads(text)["setup"]["mobs"])

    def test_an_error_names_the_file_and_the_place(self):
        for data, reason in {
            b'{\r\n  "format": \r\n}': "line 3, column 1: not valid JSON",
            b"": "it is empty",
            b"[]": "this is not an Underboss scenario",
            b'{"format": 2}': "this scenario has format 2.*upgrade",
            b'{"format": 1, "rule": {}}': "rule: unknown key; did you mean 'rules'",
        }.items():
            (self.folder / "bad.json").write_bytes(data)
            self.refused(f"bad.json: {reason}", "scenario", "check", "bad.json")
        self.refused("missing.json", "position", "--scenario", "missing.json")

    def test_a_file_comes_before_a_built_in_scenario_of_its_name(self):
        self.assertRegex(self.output("scenario", "check", "quick"), "^ok: 10 weeks, 2 gangs, ")
        self.assertEqual(
            self.output("scenario", "check", self.write("quick", **TINY)),
            "ok: 2 weeks, 0 gangs, 2 cities, 3 dishes, 0 weapons, one fixed start\n",
        )


class CommandTest(ScenarioTest):
    def test_position_and_perft_follow_the_scenario(self):
        scenario = ("--scenario", self.write(**TINY))
        board = self.json("position", *scenario)
        self.assertEqual((board["position"], board["legal"]), (TINY_START, ["eat:fig", "rest"]))
        moves = self.json("perft", 1, *scenario, "--from", TINY_START)["moves"]
        self.assertEqual(moves, {"eat:fig": 1, "rest": 1})
        self.refused("bad position", "position", "--from", TINY_START)

    def test_the_engine_takes_a_scenario_from_its_option_or_the_command_line(self):
        file = self.trained(**TINY)
        game = ("position startpos moves eat:fig rest rest rest", "query gameover")
        self.assertEqual(
            self.output("engine", "--scenario", file, stdin=typed(*game)), "response true\n"
        )
        option = "setoption name Scenario value "
        script = (
            option + (self.folder / file).read_text(),
            option + '{"format": 1, "rule": 1}',
            *game,
            "uginewgame",
            "go depth 1",
            "stop",
            option + "<empty>",
            game[0],
        )
        self.assertRegex(
            self.output("engine", stdin=typed(*script)),
            r"\Ainfo string .*did you mean 'rules'.*\nresponse true\n(info depth.*\n)*"
            r"bestmove (eat:fig|rest)\ninfo string .*eat:fig.*\n\Z",
        )

    def test_a_match_keeps_its_rules_when_the_file_changes_or_goes(self):
        file = self.write(**TINY)
        self.output("play", "Ann", "Bob", "--scenario", file, stdin=typed("eat fig"))
        self.write(rules={"weeks": 50})
        self.output("play", "--resume", stdin=typed("eat fig", "rest", "rest"))
        (self.folder / file).unlink()
        match = self.json("match", "show", 1)
        self.assertEqual((match["finished"], match["games"][0]["start"]), (True, TINY_START))
        copy = self.json("match", "import", "-", stdin=self.output("match", "export", 1))
        self.assertEqual(copy, {**match, "id": 2})

    def test_every_screen_fits_the_terminal(self):
        lines = typed(*(turn * 7 % 23 + 1 for turn in range(120)))
        for file in (*EXTREMES.iterdir(), "classic", "quick", "long"):
            with self.subTest(file):
                play = ("play", "Ann", "Bob", "--deal", 1, "--scenario", file)
                text = self.attempt(*play, stdin="moves\nrules\n" + lines, status=0).stdout
                self.assertIn("Week 1 of", text)
                self.assertEqual([row for row in text.splitlines() if width(row) > COLUMNS][:5], [])

    def test_the_scores_stay_in_sight_in_the_long_scenario(self):
        play = ("play", "Ann", "Bob", "--deal", 3, "--scenario", "long")
        text = self.attempt(*play, stdin=typed(*["rest"] * 20), status=0).stdout
        turns = re.findall(r"^Week \d+ of .*?\d rest .*?$", text, re.MULTILINE | re.DOTALL)
        self.assertEqual(len(turns), 21)
        self.assertLess(max(len(turn.splitlines()) for turn in turns), ROWS)
        self.assertRegex(turns[-1], r"\d attack:g +LOSE\s+\d+ steal:b +\+20k")

    def test_a_large_crew_keeps_the_columns_in_line(self):
        deal = {"gangs": [{"members": 12, "power": 12, "wealth": 100000}], "wealth": 5000}
        file = self.write(rules={"crew_limit": 12}, deal=deal)
        board = self.output("position", "--scenario", file)
        heading, *mobs = board[board.index("  Mob") :].splitlines()[:4]
        ends = [row.index(",000") + len(",000") for row in mobs]
        self.assertEqual(ends, [heading.index("Wealth") + len("Wealth")] * 3)

    def test_the_arena_refuses_a_bot_that_cannot_learn_the_rules(self):
        answer = "print({'ugi': 'ugiok', 'isready': 'readyok'}.get(line.strip(), ''), flush=True)"
        bot = shlex.join([sys.executable, "-c", f"for line in open(0): {answer}"])
        arena = ("arena", "run", "cup.arena", "computer:1", bot, "--scenario", self.trained(**TINY))
        self.assertIn("declares neither", self.attempt(*arena, status=1).stderr)

    def test_the_arena_varies_a_fixed_start(self):
        file = self.trained(**json.loads((SHIPPED / "classic.json").read_text()))
        engine = shlex.join([str(self.program), "engine", "--level", "3"])
        arena = ("arena", "run", "cup.arena", "computer:3", engine, "--scenario", file)
        self.attempt(*arena, "--games", 6, "--jobs", 1, "--margin", 60000, status=0)
        games = [self.json("arena", "export", "cup.arena", n)["games"][0] for n in (1, 3, 5)]
        self.assertEqual([game["ending"] for game in games], ["played"] * 3)
        self.assertEqual(len({tuple(game["moves"][:4]) for game in games}), 3)


class ServeTest(ServerTest, ScenarioTest):
    def test_a_match_keeps_its_rules_on_a_server_that_has_others(self):
        self.shut_down()
        self.serve("--scenario", self.write(**TINY))
        match = self.create()
        self.assertEqual(self.get(match.path)["position"], TINY_START)
        self.shut_down()
        self.serve()
        self.move(match, 0, 0, "eat:fig")
        self.assertEqual(self.play_out(match)["games"][0]["moves"], ["eat:fig"] + ["rest"] * 3)
