"""Backing up and restoring, and files that are moved or replaced while they are in use."""

import shutil
import sqlite3
from contextlib import closing

from helpers.matches import MatchTest
from helpers.program import typed, wait_until
from helpers.server import ServerTest, next_event

LOST = "matches.db: .*while in use, so nothing more can be saved"


class StoredTest(ServerTest, MatchTest):
    def moves_in(self, name, match_id=1):
        match = self.json("match", "show", match_id, "--db", name)
        return match["games"][0]["moves"]

    def names_beside(self):
        return sorted(path.name for path in self.folder.iterdir())

    def assert_sound(self, name):
        with closing(sqlite3.connect(self.folder / name)) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])

    def kill_server(self):
        self.server.kill()
        self.server.wait()


class Backups(StoredTest):
    def setUp(self):
        super().setUp()
        self.match = self.create()
        self.move(self.match, 0, 0, "recruit")
        self.assertIn("to monday.db", self.output("backup", "monday.db"))
        self.move(self.match, 1, 1)

    def test_a_backup_of_a_live_server_is_one_private_file_that_reading_leaves_alone(self):
        backup = self.folder / "monday.db"
        before = backup.read_bytes()
        self.assertEqual(self.moves_in(backup), ["recruit"])
        self.assertEqual([name for name in self.names_beside() if "monday" in name], ["monday.db"])
        self.assertEqual((backup.stat().st_mode & 0o777, backup.read_bytes()), (0o600, before))

    def test_a_backup_replaces_only_an_earlier_one(self):
        self.output("backup", "monday.db")
        self.assertEqual(self.moves_in("monday.db"), ["recruit", "rest"])
        (self.folder / "notes").write_text("my only copy")
        self.output("match", "new", "A", "B", "--db", "other.db")
        for name in ("notes", "other.db"):
            before = (self.folder / name).read_bytes()
            self.refused("name is taken", "backup", name)
            self.assertEqual((self.folder / name).read_bytes(), before)
        self.refused("in use itself", "backup", "matches.db")
        self.refused("cannot write it", "backup", "missing/x.db")
        self.refused("none.db: cannot read it", "backup", "x.db", "--db", "none.db")

    def test_a_live_server_goes_on_from_a_restored_backup(self):
        later = self.create()
        stream, later_stream = self.watch(self.match), self.watch(later)
        self.assertIn("matches.db.before-restore", self.output("restore", "monday.db"))
        self.assertEqual(next_event(stream)[1]["ply"], 1)
        self.assertEqual(next_event(later_stream), ("deleted", {}))
        self.move(self.match, 1, 1, "recruit")
        self.assertEqual(self.create().id, later.id + 1)
        self.assertEqual(self.moves(), ["recruit", "recruit"])
        self.assertEqual(self.moves_in("matches.db.before-restore"), ["recruit", "rest"])
        self.assertIn("before-restore-2", self.output("restore", "monday.db"))
        self.assert_sound("matches.db")

    def test_a_game_at_the_terminal_does_not_write_into_a_restored_database(self):
        game = self.start("play", "--resume", 1)
        self.read_until(game, "Week 2")
        self.output("restore", "monday.db")
        self.assert_one_line(self.finish(game, typed("rest")).stderr, "was restored")
        self.assertEqual(self.moves(), ["recruit"])

    def test_a_killed_servers_log_does_not_spoil_a_restore(self):
        self.kill_server()
        self.output("restore", "monday.db")
        self.assertEqual(self.moves(), ["recruit"])
        self.assert_sound("matches.db")

    def test_a_backup_that_was_copied_over_a_leftover_log_is_not_corrupted(self):
        self.kill_server()
        shutil.copyfile(self.folder / "monday.db", self.database)
        self.refused("the log beside it .* delete .*matches.db-wal", "match", "list")
        (self.folder / "matches.db-wal").unlink()
        self.assertEqual(self.moves(), ["recruit"])

    def test_a_damaged_or_missing_database_is_restored(self):
        self.shut_down()
        sound = self.database.read_bytes()
        for damage in (b"junk" * 100, sound[:5000], sound[:4096].ljust(len(sound), b"U")):
            self.database.write_bytes(damage)
            kept = self.output("restore", "monday.db").split()[-1].rstrip(".")
            self.assertEqual((self.folder / kept).read_bytes(), damage)
            self.assertEqual(self.moves(), ["recruit"])
        self.database.unlink()
        self.assertNotIn("What it held", self.output("restore", "monday.db"))
        self.assertEqual(self.moves(), ["recruit"])

    def test_a_bad_backup_changes_nothing(self):
        sound = (self.folder / "monday.db").read_bytes()
        self.output("arena", "run", "cup.arena", "computer:1", "computer:1", "--games", 2)
        for contents, reason in [
            (b"", "it is empty"),
            (sound[:-4096] + b"U" * 4096, "damaged"),
            ((self.folder / "cup.arena").read_bytes(), "not an Underboss match database"),
        ]:
            (self.folder / "bad.db").write_bytes(contents)
            self.refused(f"bad.db: .*{reason}", "restore", "bad.db")
        self.refused("in use itself", "restore", "matches.db")
        self.assertEqual(self.moves(), ["recruit", "rest"])


class Parted(StoredTest):
    def assert_refuses_after(self, deed):
        match = self.create()
        self.move(match, 0, 0, "recruit")
        deed()
        self.move(match, 1, 1, status=500, reason="its log says why")
        self.expect(500, "POST", "/api/matches", {"players": ["A", "B"]})
        self.shut_down(log=LOST)

    def test_a_moved_file_holds_all_that_was_confirmed(self):
        self.assert_refuses_after(lambda: self.database.rename(self.folder / "moved.db"))
        self.assertEqual(self.names_beside(), ["matches.db.rescued", "moved.db"])
        self.assertEqual(self.moves_in("moved.db"), ["recruit"])
        self.assert_sound("moved.db")

    def test_a_deleted_file_is_rescued(self):
        self.assert_refuses_after(self.database.unlink)
        self.assertEqual(self.moves_in("matches.db.rescued"), ["recruit"])

    def test_a_deleted_log_loses_nothing(self):
        self.assert_refuses_after((self.folder / "matches.db-wal").unlink)
        self.assertEqual(self.moves(), ["recruit"])

    def test_a_file_that_takes_its_place_is_left_sound(self):
        self.output("match", "new", "Cy", "Di", "--db", "other.db")
        self.assert_refuses_after(lambda: (self.folder / "other.db").rename(self.database))
        self.assertEqual(self.names(), ["Cy", "Di"])
        self.assertEqual(self.moves_in("matches.db.rescued"), ["recruit"])

    def test_a_backup_that_is_copied_over_it_is_left_sound(self):
        self.output("backup", "empty.db")
        self.assert_refuses_after(lambda: shutil.copyfile(self.folder / "empty.db", self.database))
        self.assertEqual(self.json("match", "list"), [])
        self.assert_sound("matches.db")

    def test_a_game_at_the_terminal_stops_and_says_why(self):
        self.shut_down()
        for last_line in ("rest", "quit"):
            game = self.start("play", "Ann", "Bob")
            game.stdin.write(typed("recruit"))
            game.stdin.flush()
            self.read_until(game, "Ann recruited")
            self.database.rename(self.folder / f"{last_line}.db")
            result = self.finish(game, typed(last_line))
            self.assert_one_line(result.stderr, LOST)
            self.assertNotRegex(result.stdout, "Bob rested|Saved")
            self.assertEqual(self.moves_in(f"{last_line}.db"), ["recruit"])

    def test_a_log_that_was_left_behind_is_not_thrown_away(self):
        self.move(self.create(), 0, 0, "recruit")
        self.kill_server()
        self.database.rename(self.folder / "moved.db")
        self.refused("is missing, but its log", "match", "new", "A", "B")
        (self.folder / "matches.db-wal").rename(self.folder / "moved.db-wal")
        self.assertEqual(self.moves_in("moved.db"), ["recruit"])

    def test_an_idle_server_makes_the_file_whole_without_its_log(self):
        self.create()

        def copy_has_match():
            shutil.copyfile(self.database, self.folder / "copy.db")
            return "Ann" in self.attempt("match", "list", "--db", "copy.db").stdout

        self.assertTrue(wait_until(copy_has_match))
