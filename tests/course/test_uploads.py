"""Handing in, and what becomes of each version."""

import tarfile

from helpers.contest import RESTS, script, tarred, zipped
from helpers.course import COURSE, CRASHES, GREEDY, SiteTest, course_limit
from helpers.program import wait_until


class Uploads(SiteTest):
    def test_the_latest_version_that_works_is_active_until_another_is_chosen(self):
        self.assertEqual((self.view("Ann")["active"], self.view("Ann")["versions"]), (None, []))
        first = self.hand_in("Ann", RESTS, "first try.py")
        self.assertEqual(
            (first["status"], first["entry"], first["fault"]), ("working", "first try.py", None)
        )
        self.hand_in("Ann", GREEDY)
        broken = self.hand_in("Ann", CRASHES)
        self.assertEqual(
            (broken["version"], broken["status"], broken["against"]), (3, "broken", {})
        )
        self.assertIn("ValueError: my own secret", broken["log"])
        self.assertTrue(broken["fault"].endswith("(ValueError: my own secret)"), broken["fault"])
        self.assertEqual(self.view("Ann")["active"], 2)

        def choose(number, status):
            self.expect(
                status, "POST", f"/api/course/versions/{number}/active", {}, self.tokens["Ann"]
            )

        choose(3, 409)
        choose(4, 404)
        choose(1, 200)
        self.assertEqual(self.view("Ann")["active"], 1)
        self.assertEqual(self.view("Ann", "/versions/3/file"), CRASHES.encode())
        self.assertEqual(self.upload("Bob", RESTS), 1)
        self.settle()
        scores = [version["against"]["1"] for version in self.view("Ann")["versions"][:2]]
        self.assertEqual([score["games"] for score in scores], [2, 2])
        self.assertEqual(scores[0]["wins"], 0)

    def test_the_ladder_ranks_the_stronger_bot_first_and_then_rests(self):
        self.upload("Ann", RESTS)
        self.upload("Bob", GREEDY)
        self.upload("Cy", RESTS)
        self.settle()
        rows = self.view("Bob", "/ladder")["standings"]
        ranked = [(row["rank"], row["you"]) for row in rows if not row["is_level"]]
        self.assertEqual(ranked[:2], [(1, True), (2, False)])
        self.assertEqual(
            [(row["name"], row["elo"]) for row in rows if row["is_level"]], [("Level 1", 500)]
        )
        games = self.sql("SELECT count(*) FROM games")
        self.assertGreater(games[0][0], 6)
        self.shut_down()
        self.assertIn("has been played", self.course("run").stdout)
        self.assertEqual(self.sql("SELECT count(*) FROM games"), games)

    def test_archives_are_unpacked_and_built(self):
        nested = zipped({"bot.zip": zipped({"café/main.py": RESTS, "café/data.txt": "1"})})
        self.assertEqual(self.hand_in("Ann", nested, "Mine.ZIP")["entry"], "main.py")
        recipe = {"underboss.txt": "build: echo made; cp a b\nrun: python3 b", "a": RESTS}
        built = self.hand_in("Bob", tarred(recipe), "bot.tar.gz")
        self.assertEqual((built["status"], built["log"].strip()), ("working", "made"))

    def test_archives_that_are_unpacked_side_by_side_all_work(self):
        for who in ("Ann", "Bob", "Cy") * 4:
            self.upload(who, zipped({"bot.py": RESTS}), "bot.zip")
        self.settle()
        self.assertEqual(self.sql("SELECT fault FROM versions WHERE fault IS NOT NULL"), [])

    def test_a_bad_archive_is_the_fault_of_its_version(self):
        for contents, fault in (
            (b"PK not a zip", "the archive cannot be read"),
            (zipped({"../bot.py": RESTS}), "bot.py"),
            (tarred({"bot.py": (tarfile.SYMTYPE, "../outside")}), "leaves its folder"),
            (zipped({"bot.py": RESTS, "big": bytes(101 << 20)}), "more than 100 MiB"),
            (zipped({"__MACOSX/x": "1"}), "it is empty"),
        ):
            version = self.hand_in("Ann", contents, "bot.zip")
            self.assertEqual(version["status"], "broken")
            self.assertIn(fault, version["fault"])

    def test_a_bad_upload_is_refused_and_stores_nothing(self):
        most = course_limit("One upload") << 20
        self.upload("Ann", bytes(most + 1), status=413, reason="the limit is 10 MiB")
        self.upload("Ann", "", status=422, reason="empty")
        self.upload("Ann", RESTS, "", status=400, reason="file=")
        for name in ("../bot.py", "a\\b.py", ".py", "a\nb\x1b.py", "x" * 300):
            self.upload("Ann", RESTS, name, status=422, reason="name")
        self.assertEqual(self.view("Ann")["versions"], [])

    def test_one_student_meets_the_limits_alone(self):
        self.upload("Ann", "1", "notes.txt")
        self.sql(f"UPDATE versions SET size = {course_limit('All of one student.s uploads') << 20}")
        self.upload("Ann", "2", status=413, reason="0 KiB are left")
        for _ in range(course_limit("One student.s uploads in an hour")):
            self.upload("Bob", "1", "notes.txt")
        self.upload("Bob", "1", status=429, reason="Try again in 60 minutes")
        self.assertEqual(self.hand_in("Cy", RESTS)["status"], "working")

    def test_students_take_turns_in_the_queue(self):
        self.shut_down()
        self.serve("--jobs", 1)
        for _ in range(3):
            self.upload("Ann", script("time.sleep(600)"))
        self.upload("Bob", RESTS)
        self.assertEqual([each["queue"] for each in self.view("Ann")["versions"]], [1, 3, 4])
        self.assertEqual(self.view("Bob")["versions"][0]["queue"], 2)

    def test_an_upload_is_checked_before_the_games_that_are_owed(self):
        self.shut_down()
        self.sql("UPDATE course SET games = 1000")
        self.serve("--jobs", 1)
        self.hand_in("Ann", script(on_move="time.sleep(0.01)"))
        self.assertTrue(wait_until(lambda: self.sql("SELECT 1 FROM games")))
        self.hand_in("Bob", RESTS)
        self.assertLess(self.view("Ann")["versions"][0]["against"]["1"]["games"], 1000)

    def test_a_slow_bot_does_not_hold_up_a_classmates_games(self):
        self.shut_down()
        self.sql("UPDATE course SET games = 1000")
        self.serve("--jobs", 1)
        self.hand_in("Ann", script(on_move="time.sleep(0.05)"))
        self.hand_in("Bob", RESTS)
        wait_until(lambda: self.checked("Bob", 1)["against"]["1"]["games"])
        self.assertIn(self.checked("Ann", 1)["against"]["1"]["games"], range(2, 100))

    def test_a_backup_of_a_running_course_is_a_whole_course(self):
        self.upload("Ann", GREEDY)
        self.course("backup", "copy.course")
        self.refused("already", "course", "run", COURSE)
        self.shut_down()
        self.serve(file="copy.course")
        self.assertEqual(self.checked("Ann", 1)["status"], "working")
        self.assertEqual(self.view("Ann", "/versions/1/file"), GREEDY.encode())
