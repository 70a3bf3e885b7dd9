"""Standings, stored games, and files that cannot be trusted."""

import base64
import contextlib
import csv
import html.parser
import io
import json
import re
import shutil
import sqlite3

from helpers.arena import FILE, LEVELS, ArenaTest, puppet

NAMES = ["=1+1", '<script>alert("x")</script>', "Zoë, 李"]
RELEASED_COLUMNS = "rank name bot wins losses forfeits elo elo_low elo_high"


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += (value for name, value in attrs if name in ("src", "href"))

    def handle_data(self, data):
        self.texts.append(data)


class Standings(ArenaTest):
    def run_roster(self, encoding="utf-8-sig"):
        with open(self.folder / "class.csv", "w", encoding=encoding, newline="") as roster:
            csv.writer(roster).writerows([("Name", "Command"), *zip(NAMES, LEVELS)])
        return self.tournament("--roster", "class.csv", "--games", 2)

    def test_six_to_nothing_is_finite(self):
        report = self.tournament(puppet("loser"), "computer:1", "--games", 6)
        best, worst = report["standings"]
        self.assertEqual(
            (best["bot"], best["wins"], best["wins_against"]), ("computer:1", 6, [0, 6])
        )
        self.assertEqual(
            (worst["bot"], worst["losses"], worst["forfeits"]), (puppet("loser"), 6, 6)
        )
        self.assertEqual(best["elo"], -worst["elo"])
        self.assertTrue(-200 < best["elo_low"] < best["elo"] < best["elo_high"] < 1000, best)
        table = self.output("arena", "report", FILE)
        self.assertRegex(table, rf"1  computer:1 +6 +0 +0 +\+{best['elo']} ")

    def test_csv_has_the_same_numbers_and_no_formula(self):
        standings = self.run_roster("utf-16")["standings"]
        self.assertEqual({row["name"]: row["bot"] for row in standings}, dict(zip(NAMES, LEVELS)))
        rows = list(csv.DictReader(io.StringIO(self.output("arena", "report", FILE, "--csv"))))
        self.assertEqual(list(rows[0])[:9], RELEASED_COLUMNS.split())
        for row, standing in zip(rows, standings):
            standing["name"] = standing["name"].replace("=", "'=")
            for key in RELEASED_COLUMNS.split():
                self.assertEqual(row[key], str(standing[key]))

    def test_the_page_stands_alone_and_names_stay_text(self):
        self.run_roster()
        page = Page(self.output("arena", "report", FILE, "--html"))
        self.assertEqual([page.texts.count(name) for name in NAMES], [3, 3, 3])
        self.assertEqual((page.tags.count("svg"), page.tags.count("table")), (3, 2))
        self.assertEqual({link[:5] for link in page.links}, {"#/rep", "data:"})

    def test_a_bad_roster_is_named_with_its_line(self):
        (self.folder / "class.csv").write_text("Ann,computer:1\nBob,computer:9\n")
        self.refused("class.csv: line 2: computer:9", "arena", "run", FILE, "--roster", "class.csv")


class Games(ArenaTest):
    def export_and_import(self, number):
        (self.folder / "game.json").write_text(self.output("arena", "export", FILE, number))
        return self.json("match", "import", "game.json")

    def test_a_game_can_be_shown_imported_and_reviewed(self):
        self.tournament(*LEVELS, "--games", 2)
        self.assertEqual([game["game"] for game in self.games("COMPUTER:3")], [3, 4, 5, 6])
        shown = self.json("arena", "show", FILE, 2)
        self.assertEqual(shown["moves"], self.stored_games()[1][5].split())
        self.assertEqual(len(shown["times"]), len(shown["moves"]))
        match = self.export_and_import(2)
        self.assertEqual([player["name"] for player in match["players"]], shown["players"])
        self.assertEqual(match["leader"], shown["winner"])
        self.assertEqual(match["games"][0]["moves"], shown["moves"])
        self.refused("no game 7", "arena", "show", FILE, 7)
        self.refused("no bot is named 'Zed'", "arena", "games", FILE, "Zed")

    def test_a_forfeit_is_explained_and_no_stored_command_is_run(self):
        self.tournament(puppet("exit"), puppet(), "--games", 2)
        (self.folder / "started").unlink()
        self.assertIn("which exited with status 3", self.output("arena", "games", FILE))
        self.assertRegex(self.output("arena", "show", FILE, 1), "(?s)by forfeit.*about to go wrong")
        match = self.export_and_import(1)
        self.assertEqual((match["leader"], match["games"][0]["ending"]), (1, "resigned"))
        review = self.json("review", FILE, 1)
        self.assertEqual(review, self.json("arena", "review", FILE, 1))
        self.assertEqual(review["moves"], self.json("review", match["id"])["moves"])
        self.assertEqual([move["move"] for move in review["moves"]], ["rest", "rest"])
        for form in ("--json", "--csv", "--html"):
            self.output("arena", "report", FILE, form)
        self.refused("different tournament", "arena", "run", FILE, *LEVELS)
        self.assertFalse((self.folder / "started").exists())


class BadFiles(ArenaTest):
    def test_other_files_are_refused_and_left_alone(self):
        self.output("match", "new", "Ann", "Bob")
        (self.folder / "bot.py").write_text("print('my only copy')\n" * 20)
        for path in (self.database, self.folder / "bot.py"):
            before = path.read_bytes()
            self.refused(path.name, "arena", "run", path, *LEVELS)
            self.refused(path.name, "arena", "report", path)
            self.assertEqual(path.read_bytes(), before)
        self.refused("absent: cannot read it", "arena", "report", "absent")
        self.assertFalse((self.folder / "absent").exists())

    def test_damage_is_refused(self):
        self.tournament(*LEVELS[:2], "--games", 2, file="sound")
        for damage in (
            "UPDATE games SET version_a = 7",
            "UPDATE games SET version_a = version_b",
            "UPDATE games SET winner = 2",
            "UPDATE games SET forfeit = char(27)",
            "UPDATE entrants SET name = char(27)",
            "UPDATE entrants SET active = NULL",
            "UPDATE entrants SET active = 0",
            "UPDATE entrants SET latest = 7",
            "UPDATE versions SET entrant = 7",
            "UPDATE versions SET log = char(27)",
            "UPDATE versions SET fault_kind = 'build'",
            "UPDATE games SET forfeit_kind = 'unheard of'",
            "UPDATE pairings SET version_b = 7",
            "UPDATE pairings SET place = -1 - place",
            "UPDATE tournament SET shard = 2",
            "UPDATE tournament SET decision = 3",
            "UPDATE tournament SET scenario = '{}'",
            "UPDATE tournament SET settings = 'x'",
            "DELETE FROM entrants",
            "DELETE FROM versions",
            "DROP TABLE games",
        ):
            with self.subTest(damage):
                shutil.copy(self.folder / "sound", self.folder / FILE)
                self.sql(damage)
                self.refused("damaged", "arena", "report", FILE)
        self.sql("UPDATE games SET moves = 'rest conquer:1'", file="sound")
        self.refused("damaged", "arena", "export", "sound", 1)
        (self.folder / FILE).write_bytes((self.folder / "sound").read_bytes()[:5000])
        self.refused("damaged", "arena", "report", FILE)


class Size(ArenaTest):
    def page_with(self, games):
        """Three pairings, each of which repeats its first two games."""
        file = f"{games}.arena"
        self.tournament(*LEVELS, "--games", 2, file=file)
        with contextlib.closing(sqlite3.connect(self.folder / file)) as database, database:
            rows = database.execute("SELECT * FROM games ORDER BY number").fetchall()
            database.executemany(
                f"REPLACE INTO games VALUES ({','.join('?' * len(rows[0]))})",
                [(n + 1, *rows[n // games * 2 + n % 2][1:]) for n in range(3 * games)],
            )
            database.execute(
                "UPDATE tournament SET planned = 3 * ?1,"
                " settings = json_set(settings, '$.games', ?1)",
                [games],
            )
        page = self.output("arena", "report", file, "--html")
        self.assertLess(len(page.encode()), 3_000_000)
        return page, json.loads(base64.b64decode(re.search('id="games">(.*?)<', page)[1]))["games"]

    def test_a_report_keeps_every_game_of_a_class_and_a_sample_of_more(self):
        page, games = self.page_with(1450)
        self.assertEqual((len(games), "only a sample" in page), (4350, False))
        page, games = self.page_with(5000)
        self.assertEqual(len(games), 9996)
        self.assertIn("9,996 of the 15,000 games, which are the first 3,332 of each pairing", page)
