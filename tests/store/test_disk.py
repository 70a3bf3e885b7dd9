"""A disk that is full or read-only."""

import os
import pwd
import resource
import shutil

from helpers.matches import MatchTest
from helpers.program import TESTS, typed

SCORE = ("match", "score", 1, "Ann")


def limited_to(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


class Reading:
    def leave_log(self):
        """Match 2 is only in the log, as after a crash."""
        game = self.start("play", "Cy", "Di")
        self.read_until(game, "Week 1")
        game.kill()
        game.wait()

    def assert_readable(self, **options):
        listed = self.json("match", "list", **options)
        self.assertEqual(self.json("match", "show", 2, **options)["players"], listed[1]["players"])
        self.assertEqual(self.json("match", "export", 2, **options)["format"], 1)

    def test_a_database_can_be_read(self):
        self.scoreboard(), self.scoreboard()
        self.assert_readable(**self.forbid_writing())

    def test_a_database_in_an_older_format_can_be_read(self):
        shutil.copyfile(TESTS / "fixtures/matches-1.db", self.database)
        self.assert_readable(**self.forbid_writing())

    def test_a_database_in_use_can_be_read(self):
        self.scoreboard()
        self.read_until(self.start("play", "Cy", "Di"), "Week 1")
        self.assert_readable(**self.forbid_writing())

    def test_a_leftover_log_is_read(self):
        self.scoreboard()
        self.leave_log()
        self.assert_readable(**self.forbid_writing())

    def test_a_leftover_log_is_read_without_its_index(self):
        self.scoreboard()
        self.leave_log()
        (self.folder / "matches.db-shm").unlink()
        self.assert_readable(**self.forbid_writing())

    def test_a_tournament_can_be_read(self):
        shutil.copyfile(TESTS / "fixtures/tournament-1.arena", self.folder / "a%20?#.arena")
        options = self.forbid_writing()
        self.assertEqual(self.json("arena", "report", "a%20?#.arena", **options)["games"], 6)
        self.assertEqual(len(self.json("arena", "games", "a%20?#.arena", **options)), 6)

    def test_a_missing_database_is_empty_and_stays_missing(self):
        self.assertEqual(self.json("match", "list", **self.forbid_writing()), [])
        self.assertFalse(self.database.exists())


class FullDisk(Reading, MatchTest):
    def forbid_writing(self):
        return limited_to(0)

    def test_a_write_gets_one_line_and_leaves_the_file_as_it_was(self):
        self.scoreboard()
        before = self.database.read_bytes()
        for size in (0, 1000, 20_000):
            with self.subTest(size):
                self.refused("matches.db: the disk is full", *SCORE, **limited_to(size))
                self.assertEqual(self.database.read_bytes(), before)
        self.assertEqual(self.scores(), [0, 0])

    def test_the_arena_says_how_many_games_it_saved(self):
        command = "arena", "run", "cup", "computer:1", "computer:1", "--games", 400, "--json"
        said = self.attempt(*command, status=1, **limited_to(200_000)).stderr
        saved = self.json("arena", "report", "cup")["games"]
        self.assert_one_line(said, f"disk is full.*; {saved} of 400 games are saved")
        self.assertGreater(saved, 0)
        self.assertEqual(self.json(*command[:-1])["games"], 400)

    def test_a_database_that_could_not_be_created_works_once_there_is_room(self):
        for size in (0, 50, 1000, 5000, 20_000):
            with self.subTest(size):
                self.refused("disk is full", "match", "new", "Ann", "Bob", **limited_to(size))
        self.assertEqual(self.scoreboard(), 1)

    def test_a_game_stops_at_the_first_move_that_cannot_be_saved(self):
        self.play()
        rests = typed(*["rest"] * 40)
        result = self.attempt("play", "--resume", stdin=rests, status=1, **limited_to(50_000))
        self.assert_one_line(result.stderr, "disk is full.*the last change was not saved")
        self.assertIn(" rested", result.stdout)
        self.assertEqual(len(self.moves()), result.stdout.count(" rested"))


class ReadOnly(Reading, MatchTest):
    def setUp(self):
        super().setUp()
        self.user = {}
        if os.geteuid() == 0:  # Permissions do not bind root.
            nobody = pwd.getpwnam("nobody")
            self.user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.program = shutil.copy(self.program, self.folder)
        self.addCleanup(self.folder.chmod, 0o700)

    def start(self, *args, **options):
        return super().start(*args, **self.user, **options)

    def forbid_writing(self):
        for path in (*self.folder.iterdir(), self.folder):
            path.chmod(path.stat().st_mode & 0o555)
        return {}

    def test_reading_a_read_only_file_leaves_nothing_beside_it(self):
        self.scoreboard(), self.scoreboard()
        self.database.chmod(0o400)
        self.assert_readable()
        self.assertEqual(list(self.folder.glob("matches.db?*")), [])

    def assert_refused_while(self, path, mode, reason):
        self.scoreboard()
        before = self.database.read_bytes()
        usual = path.stat().st_mode
        path.chmod(mode)
        self.refused(reason, *SCORE)
        path.chmod(usual)
        self.assertEqual(self.database.read_bytes(), before)
        self.assertIn("Ann 1 - 0 Bob", self.output(*SCORE))

    def test_a_database_cannot_be_created_in_a_read_only_folder(self):
        self.folder.chmod(0o500)
        for path in ("x.db", "new/x.db"):
            self.refused("x.db: .*folder is read-only", "play", "--db", path)

    def test_a_read_only_folder_is_refused_until_it_is_writable(self):
        self.assert_refused_while(self.folder, 0o500, "read-only")

    def test_a_read_only_file_is_refused_until_it_is_writable(self):
        self.assert_refused_while(self.database, 0o400, "read-only")

    def test_an_unreadable_file_is_refused_until_it_is_readable(self):
        self.assert_refused_while(self.database, 0, "not permitted")
