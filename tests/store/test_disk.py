"""A disk that is full or read-only."""

import os
import pwd
import resource
import shutil

from helpers.matches import MatchTest
from helpers.program import typed

SCORE = ("match", "score", 1, "Ann")


def limited_to(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


class FullDisk(MatchTest):
    def test_a_write_gets_one_line_and_leaves_the_file_as_it_was(self):
        self.scoreboard()
        before = self.database.read_bytes()
        for size in (0, 1000, 20_000):
            with self.subTest(size):
                self.refused("matches.db: the disk is full", *SCORE, **limited_to(size))
                self.assertEqual(self.database.read_bytes(), before)
        self.assertEqual(self.scores(), [0, 0])

    def test_a_database_that_could_not_be_created_works_once_there_is_room(self):
        for size in (0, 50, 1000, 5000, 20_000):
            with self.subTest(size):
                self.refused("disk is full", "match", "new", "Ann", "Bob", **limited_to(size))
        self.assertEqual(self.scoreboard(), 1)

    def test_a_game_stops_at_the_first_move_that_cannot_be_saved(self):
        self.play()
        rests = typed(*["rest"] * 40)
        result = self.attempt("play", "--resume", stdin=rests, status=1, **limited_to(50_000))
        self.assert_one_line(result.stderr, "disk is full.*nothing was saved")
        self.assertIn(" rested", result.stdout)
        self.assertEqual(len(self.moves()), result.stdout.count(" rested"))


class ReadOnly(MatchTest):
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
