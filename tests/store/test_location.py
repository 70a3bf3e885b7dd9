"""Where the database is, and how it is created."""

import os
import stat

from helpers.matches import TWO_PEOPLE, MatchTest


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


class Location(MatchTest):
    def databases_after(self, *options, **env):
        self.output("match", "new", "Ann", "Bob", *options, env=env)
        return [
            str(path.relative_to(self.folder)) for path in self.folder.rglob("*") if path.is_file()
        ]

    def test_the_option_comes_first(self):
        self.assertEqual(self.databases_after("--db", "new/my games.db"), ["new/my games.db"])

    def test_the_variable_comes_second(self):
        self.assertEqual(self.databases_after(), ["matches.db"])

    def test_the_xdg_data_folder_comes_third(self):
        self.assertEqual(self.databases_after(UNDERBOSS_DB=""), ["data/underboss/underboss.db"])

    def test_a_relative_xdg_folder_gives_way_to_the_home_folder(self):
        self.assertEqual(
            self.databases_after(UNDERBOSS_DB=None, XDG_DATA_HOME="relative"),
            ["home/.local/share/underboss/underboss.db"],
        )

    def test_without_any_folder_it_asks_for_the_option(self):
        nowhere = dict.fromkeys(("UNDERBOSS_DB", "XDG_DATA_HOME", "HOME"))
        self.refused("--db FILE", "match", "list", env=nowhere)

    def test_a_name_that_is_special_to_sqlite_is_a_plain_file(self):
        self.assertEqual(self.databases_after("--db", ":memory:"), [":memory:"])
        self.assertIn("file:x?mode=memory", self.databases_after("--db", "file:x?mode=memory"))

    def test_an_empty_file_becomes_a_database(self):
        self.database.touch()
        self.assertEqual(self.scoreboard(), 1)

    def test_a_link_to_a_file_that_is_not_there_yet_is_followed(self):
        self.database.symlink_to("synced.db")
        self.assertEqual(self.scoreboard(), 1)
        self.assertEqual(mode(self.folder / "synced.db"), 0o600)

    def test_only_the_owner_can_read_the_file_its_log_and_a_new_folder(self):
        game = self.start(*TWO_PEOPLE, "--db", "new/x.db", umask=0)
        self.read_until(game, "Week 1")
        modes = {path.name: mode(path) for path in (self.folder / "new").iterdir()}
        self.assertEqual(modes, dict.fromkeys(("x.db", "x.db-wal", "x.db-shm"), 0o600))
        self.assertEqual(mode(self.folder / "new"), 0o700)

    def test_a_path_that_cannot_be_a_database_is_refused(self):
        (self.folder / "file").touch()
        os.mkfifo(self.folder / "pipe")
        self.refused("is a folder", "match", "list", "--db", self.folder)
        self.refused("not an ordinary file", "match", "list", "--db", "pipe")
        self.refused("cannot open it: Not a directory", "match", "list", "--db", "file/x.db")
