"""What the arena's tests share."""

import contextlib
import shlex
import sqlite3
import sys

from helpers.program import PATIENCE, TESTS, ProgramTest

PUPPET = TESTS / "helpers" / "puppet.py"
FILE = "cup.arena"
LEVELS = ("computer:1", "computer:2", "computer:3")

# Where lateness is not the point, no bot is late however loaded the machine is.
PATIENT = ("--margin", PATIENCE * 1000, "--startup", PATIENCE * 1000)


def python(*words):
    return shlex.join([sys.executable, "-S", *map(str, words)])


def puppet(habit="steady"):
    return python(PUPPET, habit)


def by_name(report):
    return {row["name"]: row for row in report["standings"]}


class ArenaTest(ProgramTest):
    def tournament(self, *args, file=FILE, **options):
        return self.json("arena", "run", file, *PATIENT, *args, **options)

    def games(self, *name, file=FILE):
        return self.json("arena", "games", file, *name)

    def sql(self, statement, *values, file=FILE):
        with contextlib.closing(sqlite3.connect(self.folder / file)) as database, database:
            return database.execute(statement, values).fetchall()

    def stored_games(self, file=FILE):
        """All about each game that does not depend on the clock."""
        columns = "number, version_a, version_b, deal, winner, moves, forfeit"
        return self.sql(f"SELECT {columns} FROM games ORDER BY number", file=file)

    def starts(self):
        """The habit of each puppet that has been started."""
        return (self.folder / "started").read_text().split()
