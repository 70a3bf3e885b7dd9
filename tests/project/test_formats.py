"""What a release stored opens whole. A fixture, and what is expected of it, never changes: a new
format gets a new one. Later releases may add keys to the JSON, so only the old keys count."""

import csv
import json
import shutil
from pathlib import Path

from helpers.program import TESTS
from helpers.server import ServerTest

FIXTURES = TESTS / "fixtures"


def expected(name):
    return json.loads((FIXTURES / "expected" / f"{name}.json").read_text())


def only_keys_of(found, model):
    if isinstance(found, dict) and isinstance(model, dict):
        return {key: only_keys_of(found[key], model[key]) for key in model if key in found}
    if isinstance(found, list) and isinstance(model, list) and len(found) == len(model):
        return [only_keys_of(*pair) for pair in zip(found, model)]
    return found


class Formats(ServerTest):
    def assert_holds(self, found, model):
        self.assertEqual(only_keys_of(found, model), model)

    def copy(self, name):
        return shutil.copyfile(FIXTURES / name, self.folder / name)

    def test_each_match_database(self):
        for name in ("matches-1", "matches-2", "matches-3", "matches-4"):
            database = ("--db", self.copy(f"{name}.db"))
            ids = [match["id"] for match in self.json("match", "list", *database)]
            found = {str(each): self.json("match", "export", each, *database) for each in ids}
            self.assertEqual(found.keys(), expected(name).keys())
            self.assert_holds(found, expected(name))

    def test_solved_puzzles(self):
        told = self.output("puzzle", "--seed", 1, "--db", self.copy("matches-4.db"))
        self.assertIn("solved this puzzle before", told)

    def test_a_web_match_keeps_its_seats_and_its_rematch(self):
        web = expected("web-2")
        self.shut_down()
        shutil.copyfile(FIXTURES / "matches-2.db", self.database)
        self.serve()
        self.assert_holds(self.get("/api/matches/4"), web["match"])
        self.assertEqual(self.get("/api/matches/5/seat", token=web["token"]), {"seat": 1})

    def test_an_export(self):
        self.output("match", "import", FIXTURES / "export-1.json")
        original = json.loads((FIXTURES / "export-1.json").read_text())
        del original["format"], original["scenario"]["format"]
        self.assert_holds(self.json("match", "export", 1), original)

    def test_a_scenario(self):
        self.assert_holds(
            self.json("scenario", "new", FIXTURES / "scenario-1.json"), expected("scenario-1")
        )

    def test_each_tournament(self):
        for name in ("tournament-1", "tournament-3", "tournament-4", "tournament-2"):
            file = self.copy(f"{name}.arena")
            report = self.json("arena", "report", file)
            listed = self.json("arena", "games", file, "--all")
            games = [self.json("arena", "show", file, game["game"]) for game in listed]
            self.assert_holds({"report": report, "games": games}, expected(name))
        self.assertRegex(
            self.output("arena", "report", file, "--csv"), '"Dee",.*"4","dee@school.example"'
        )

    def test_a_course(self):
        file = self.copy("course-1.course")
        utc = {"TZ": "UTC"}
        grades = self.attempt("course", "grades", file, env=utc).stdout
        found = {
            "grades": list(csv.DictReader(grades.splitlines())),
            "status": json.loads(self.output("course", "status", file, "--json", env=utc)),
            "links": self.json("course", "links", file, "--origin", "https://ai.example"),
        }
        self.assert_holds(found, expected("course-1"))

    def test_cached_weights(self):
        scenario = FIXTURES / "scenario-1.json"
        cached = Path(self.json("scenario", "check", scenario)["weights"])
        cached.parent.mkdir(parents=True)
        for name in ("cache-1", "cache-2"):
            shutil.copyfile(FIXTURES / f"{name}.weights", cached)
            lines = self.output("engine", "--scenario", scenario, stdin="go depth 1\n")
            self.assertRegex(lines, expected(name)["info"])
            self.assertEqual(list(cached.parent.iterdir()), [cached])
