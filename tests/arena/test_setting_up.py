"""Slips and surprises on the way to a tournament, and copying one."""

import json
import resource
import shutil

from helpers.arena import FILE, LEVELS, PATIENT, ArenaTest, by_name, puppet
from helpers.program import wait_until


def open_files(soft, hard=None):
    limits = (soft, hard or resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limits)}


class Rosters(ArenaTest):
    def roster(self, name, encoding):
        text = f"name,command\n{name},computer:1\nBob,computer:2\n"
        (self.folder / "class.csv").write_bytes(text.encode(encoding))
        return ("--roster", "class.csv", "--games", 2)

    def test_a_guessed_encoding_is_named_with_a_name_as_read(self):
        result = self.attempt("arena", "run", FILE, *self.roster("Łukasz", "cp1250"), status=0)
        self.assertRegex(result.stderr, r"class.csv .* Windows-1252, .*'£ukasz'.*--encoding")

    def test_an_encoding_can_be_named(self):
        for file, (name, encoding, typed) in enumerate(
            [
                ("Łukasz", "cp1250", "Windows-1250"),
                ("Ольга Ші", "cp1251", "cp1251"),
                ("Zoë", "mac-roman", "Mac Roman"),
                ("Łukasz", "utf-8", "windows 1250"),
            ]
        ):
            report = self.tournament(*self.roster(name, encoding), "--encoding", typed, file=file)
            self.assertIn(name, by_name(report))
        for typed in ("klingon", "", "ascii//IGNORE"):
            command = ("arena", "run", FILE, *self.roster("Ann", "ascii"), "--encoding", typed)
            self.misused("does not know", *command)

    def test_a_scenario_is_treated_alike(self):
        (self.folder / "s.json").write_bytes('{"format": 1, "name": "Łódź"}'.encode("cp1250"))
        self.assertIn("'£ódŸ'", self.attempt("scenario", "new", "s.json", status=0).stderr)
        shown = self.output("scenario", "new", "s.json", "--encoding", "cp1250")
        self.assertEqual(json.loads(shown)["name"], "Łódź")

    def test_names_that_cannot_be_told_apart_are_refused(self):
        self.refused("same name", "arena", "run", FILE, *self.roster("B\u200bob", "utf-8"))
        self.refused("invisible", "arena", "run", FILE, *self.roster("\u3164", "utf-8"))


class Commands(ArenaTest):
    def test_a_forgotten_file_is_not_made_from_a_bot(self):
        for bot in ("python3 bot.py", "pyton bot.py 3", "sh -c ./bot", "bot.js"):
            self.misused("looks like a bot", "arena", "run", bot, *LEVELS)
        self.assertEqual(list(self.folder.iterdir()), [])
        for file in ("test", "test results.arena", "class 3b"):
            self.assertTrue(self.tournament(*LEVELS[:2], "--games", 2, file=file)["complete"])

    def test_a_command_and_a_wrapper_may_be_continued_on_another_line(self):
        bot = puppet().replace(" ", " \\\n  ")
        report = self.tournament(bot, "computer:1", "--games", 2, "--wrapper", "env \\\n A=1")
        self.assertEqual([row["forfeits"] for row in report["standings"]], [0, 0])

    def test_many_jobs_raise_the_limit_on_open_files(self):
        report = self.tournament(*LEVELS[:2], "--games", 64, "--jobs", 32, **open_files(40))
        self.assertEqual(report["games"], 64)

    def test_fewer_jobs_run_where_it_cannot_be_raised(self):
        command = ("arena", "run", FILE, *LEVELS[:2], *PATIENT, "--games", 64, "--jobs", 32)
        result = self.attempt(*command, status=0, **open_files(60, 60))
        self.assertIn("Running 2 jobs and not 32", result.stderr)


class Copies(ArenaTest):
    def games_in_plain_copy(self):
        if not (self.folder / FILE).exists():
            return 0
        shutil.copyfile(self.folder / FILE, self.folder / "plain.arena")
        report = self.attempt("arena", "report", "plain.arena", "--json").stdout
        return json.loads(report)["games"] if report else 0

    def test_a_running_or_killed_tournament_is_copied_whole(self):
        arena = self.start("arena", "run", FILE, *LEVELS[:2], *PATIENT, "--games", 10**6)
        self.assertTrue(wait_until(self.games_in_plain_copy))
        self.output("arena", "copy", FILE, "copy.arena")
        self.assertGreater(len(self.games(file="copy.arena")), 0)
        arena.kill()
        arena.wait()
        self.output("arena", "copy", FILE, "copy.arena")
        self.assertEqual(self.games(file="copy.arena"), self.games())


class OtherReleases(ArenaTest):
    def setUp(self):
        super().setUp()
        self.command = ("arena", "run", FILE, *LEVELS[:2], "--games", 4)
        self.output(*self.command)
        self.sql("DELETE FROM games WHERE number > 1")

    def test_a_file_from_before_a_setting_or_a_scenario_key_resumes(self):
        self.sql(
            "UPDATE tournament SET scenario = json_remove(scenario, '$.rules.wage'), settings ="
            " json_remove(settings, '$.movetime', '$.rules-version', '$.scenario.rules.wage')"
        )
        self.refused("its --movetime is 100", *self.command, "--movetime", 50)
        self.refused("not the same scenario", *self.command, "--scenario", "quick")
        self.assertTrue(self.json(*self.command)["complete"])

    def test_a_file_with_a_later_setting_or_later_rules_is_refused(self):
        self.sql("UPDATE tournament SET settings = json_set(settings, '$.handicap', 1)")
        self.refused("setting that this program does not know", *self.command)
        self.sql("UPDATE tournament SET settings = json_set(settings, '$.rules-version', 2)")
        self.refused("newer rules", "arena", "report", FILE)
