"""A database from an earlier release opens with everything in it."""

import contextlib
import json
import shutil
import sqlite3

from helpers.matches import MatchTest
from helpers.program import TESTS


class Migration(MatchTest):
    def test_format_1(self):
        """The fixture's JSON is what the program that wrote it showed. Its match 3 was deleted."""
        shutil.copyfile(TESTS / "fixtures" / "matches-1.db", self.database)
        shown = json.loads((TESTS / "fixtures" / "matches-1.json").read_text())
        self.assertEqual([self.show(1), self.show(2)], shown)
        self.assertEqual(self.scoreboard(), 4)
        with contextlib.closing(sqlite3.connect(self.database)) as database:
            self.assertEqual(database.execute("SELECT * FROM web_seats, rematches").fetchall(), [])
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])

    def test_format_2_knew_a_bot_only_by_its_name(self):
        shutil.copyfile(TESTS / "fixtures" / "matches-2.db", self.database)
        with contextlib.closing(sqlite3.connect(self.database)) as database, database:
            database.execute("UPDATE seats SET name = 'Bot', level = 0 WHERE seat = 1")
            origins = dict(database.execute("SELECT id, origin FROM matches"))
        self.scoreboard()
        bots = {each: self.show(each)["players"][1].get("bot", False) for each in origins}
        self.assertEqual(bots, {each: origin == "play" for each, origin in origins.items()})
        self.assertEqual(set(bots.values()), {True, False})
