"""Files that are damaged, foreign or too new get one line, and are left as they were."""

import random
import shutil
import sqlite3
from contextlib import closing

from helpers.matches import MatchTest

PAGE = 4096
COMMANDS = ("match list", "match show 1", "match delete 1", "play --resume 1")
CREATING = ("match new Ann Bob", "play")


class BadFileTest(MatchTest):
    def execute(self, sql):
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript(sql)

    def execute_and_crash(self, sql):
        """Leaves the change in the write-ahead log alone, as a killed program would."""
        snapshot = self.temporary_folder()
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript(f"PRAGMA journal_mode = WAL; {sql}")
            shutil.copytree(self.folder, snapshot, dirs_exist_ok=True)
        shutil.copytree(snapshot, self.folder, dirs_exist_ok=True)

    def files(self):
        """The shared index holds no data, and any reader may rebuild it."""
        paths = (path for path in self.folder.iterdir() if not path.name.endswith("-shm"))
        return {path.name: path.read_bytes() for path in paths}

    def assert_refused_untouched(self, reason, commands=COMMANDS + CREATING):
        before = self.files()
        for command in commands:
            self.refused(f"matches.db: .*{reason}", *command.split())
            self.assertTrue(self.files() == before, f"'{command}' changed the files")

    def assert_only_unreadable(self, reason):
        """Match 1 cannot be used, and does not get in the way of another."""
        other = self.scoreboard()
        before = self.files()
        for command in ("match show 1", "match export 1", "play --resume 1"):
            self.refused(reason, *command.split())
        damaged, sound = self.json("match", "list")
        self.assertEqual((damaged["id"], damaged["damaged"], sound["id"]), (1, True, other))
        self.assertRegex(damaged["reason"], reason)
        self.assertRegex(self.output("match", "list"), r"(?s) 1  damaged .*Ann 0 - 0 Bob")
        self.assertTrue(self.files() == before)
        self.assertEqual(self.output("match", "delete", 1), "game deleted: id -> 1\n")
        self.assertEqual(self.json("match", "list"), [sound])


class Foreign(BadFileTest):
    def test_a_file_that_is_no_database_is_refused(self):
        for contents in (
            b"x",
            b"Dear diary,\n" * 50,
            bytes(PAGE),
            random.Random(1).randbytes(9000),
        ):
            self.database.write_bytes(contents)
            self.assert_refused_untouched("not a database")

    def test_another_programs_database_is_refused(self):
        for sql in ("CREATE TABLE matches (id)", "PRAGMA user_version = 1"):
            self.execute(sql)
            self.assert_refused_untouched("another program's database")

    def test_another_programs_log_is_not_recovered(self):
        self.execute_and_crash("CREATE TABLE notes (text)")
        self.assertIn("matches.db-wal", self.files())
        self.assert_refused_untouched("another program's database")

    def test_a_newer_format_is_refused(self):
        self.play()
        self.execute("PRAGMA user_version = 999")
        self.assert_refused_untouched(r"newer format \(999\).*upgrade")

    def test_a_newer_format_that_shows_only_in_the_log_is_refused(self):
        self.play()
        self.execute_and_crash("PRAGMA user_version = 999")
        self.assert_refused_untouched(r"newer format \(999\)")

    def test_a_match_under_newer_rules_is_listed_and_can_be_deleted(self):
        self.play()
        self.execute("UPDATE rules SET version = 999")
        self.assert_only_unreadable("match 1 .*newer rules.*upgrade")


class Damaged(BadFileTest):
    def setUp(self):
        super().setUp()
        self.play("recruit", "resign", "rest", best_of=3)
        self.sound = self.database.read_bytes()

    def test_a_truncated_file_is_refused(self):
        for size in (16, 100, PAGE, len(self.sound) - PAGE, len(self.sound) - 100):
            with self.subTest(size):
                self.database.write_bytes(self.sound[:size])
                self.assert_refused_untouched("damaged")

    def test_overwritten_pages_are_refused(self):
        for kept in (16, 100, PAGE):
            with self.subTest(kept):
                self.database.write_bytes(self.sound[:kept].ljust(len(self.sound), b"\x55"))
                self.assert_refused_untouched("(damaged|another program)")

    def test_a_garbled_match_is_listed_and_can_be_deleted(self):
        for sql in (
            "UPDATE games SET moves = 'rest attack:z'",
            "UPDATE games SET moves = x'ff1b00'",
            "UPDATE games SET winner = 2 WHERE number = 1",
            "UPDATE games SET winner = 'Bob' WHERE number = 1",
            "UPDATE games SET ending = 'played' WHERE number = 1",
            "DELETE FROM games WHERE number = 1",
            "DELETE FROM games WHERE number = 2",
            "UPDATE matches SET best_of = 65536",
            "UPDATE matches SET best_of = 1",
            "UPDATE matches SET deal = NULL",
            "UPDATE matches SET deal = 'seven'",
            "UPDATE matches SET deal = -1; DELETE FROM games",
            "UPDATE matches SET origin = 'mars'",
            "UPDATE seats SET level = 99",
            "UPDATE seats SET name = 'Ann'",
            "UPDATE seats SET name = name || char(27)",
            "UPDATE seats SET name = name || x'ff'",
            "DELETE FROM seats WHERE seat = 1",
            "UPDATE rules SET scenario = '{'",
            "DELETE FROM rules",
        ):
            with self.subTest(sql):
                self.database.write_bytes(self.sound)
                self.execute(sql)
                self.assert_only_unreadable("match 1 is damaged")

    def test_a_missing_table_is_refused_with_the_remedy(self):
        self.execute("DROP TABLE games")
        self.assert_refused_untouched("damaged; 'underboss restore", ("match list", "match show 1"))

    def test_an_impossible_id_does_not_trap_the_list(self):
        self.execute(
            "PRAGMA ignore_check_constraints = ON;"
            "INSERT INTO matches (id, origin, created, best_of) VALUES (4294967297, 'play', 0, 1)"
        )
        self.assert_refused_untouched("damaged", ["match list"])

    def test_random_damage_is_either_harmless_or_refused_in_one_line(self):
        chance = random.Random(4)
        used = [place for place, byte in enumerate(self.sound) if byte]
        for number in range(50):
            contents = bytearray(self.sound)
            contents[chance.choice(used)] = chance.randrange(256)
            path = self.folder / f"{number}.db"
            path.write_bytes(contents)
            result = self.attempt("match", "list", "--db", path)
            if result.returncode != 0:
                self.assert_one_line(result.stderr, "damaged|another program|newer")
            self.assertTrue(path.read_bytes() == contents)
