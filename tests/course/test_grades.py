"""A course without its site: exports, deadlines and the gradebook."""

import contextlib
import sqlite3

from helpers.contest import RESTS
from helpers.course import CANVAS_ROSTER, COURSE, CRASHES, GREEDY, CourseTest

BERLIN = {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}


class Grades(CourseTest):
    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.folder / COURSE)) as database, database:
            return database.execute(statement).fetchall()

    def test_each_deadline_grades_the_version_that_was_active_then(self):
        # The deals are secret, and so random. In so many, the starter is all but sure to win most.
        self.new_course("--games", 80, "--marks", "1=40")
        self.add({"Ann Lee.py": RESTS, "Bob Roy/bot.py": GREEDY})
        self.grade("week 1")
        first = self.grades()
        self.add({"Ann Lee.py": GREEDY + "# Ann", "Bob Roy/bot.py": CRASHES})
        self.grade("week 2")
        self.assertEqual(self.column("week 1 marks"), ["0", "40", "0"])
        self.assertEqual(self.column("week 2 version"), ["2", "1", ""])
        self.assertEqual(self.column("week 2 entry"), ["Ann Lee.py", "bot.py", ""])
        self.assertEqual(self.column("total"), ["40", "80", "0"])
        warnings = self.column("week 2 warning")
        self.assertRegex(warnings[1], "The last upload, version 2, ")
        self.assertEqual((warnings[0], warnings[2]), ("", "Nothing was handed in."))
        for before, after in zip(first, self.grades()):
            self.assertEqual(
                before | {"total": ""}, {key: after[key] for key in before} | {"total": ""}
            )

    def test_a_deadline_has_deals_of_its_own_which_are_the_same_for_everyone(self):
        self.new_course("--games", 4)
        self.add({"Ann Lee.py": RESTS, "Bob Roy.py": RESTS + "#"})
        self.grade("one")
        self.grade("two")
        graded = self.sql(
            "SELECT count(*), count(DISTINCT deadline) "
            "FROM pairs JOIN grades ON grades.id = grade GROUP BY deal"
        )
        self.assertEqual(graded, [(2, 1)] * 4)
        self.assertEqual(
            self.sql("SELECT deal FROM pairs GROUP BY deal HAVING count(DISTINCT purpose) > 1"), []
        )

    def test_half_of_the_games_earns_no_marks(self):
        self.new_course("--games", 4)
        self.add({"Ann Lee.py": RESTS})
        self.grade("one")
        for wins, marks in ((1, "0"), (2, "1")):
            self.sql(f"UPDATE pairs SET wins = {wins} WHERE grade")
            self.assertEqual(self.column("one marks")[0], marks)
        self.assertIn("also change the marks of one", self.course("set", "--marks", "1=7").stderr)
        self.assertEqual(self.column("one marks")[0], "7")

    def test_an_extension_is_for_one_student(self):
        self.new_course()
        self.grade("one")
        self.refused(
            "passed at .* do not change", "course", "deadline", COURSE, "ONE", "2099-01-01"
        )
        self.course("deadline", "one", "2099-01-01 12:00", "--student", "Ann Lee")
        self.add({"Ann Lee.py": RESTS, "Bob Roy.py": GREEDY})
        self.course("run")
        self.assertEqual(self.column("one marks"), ["", "0", "0"])
        self.assertEqual(self.column("one", "--for", "moodle"), ["-", "0", "0"])
        self.course("deadline", "one", "now", "--student", "Ann Lee")
        self.course("run")
        self.assertEqual(self.column("one version"), ["1", "", ""])

    def test_an_extension_that_is_unused_or_removed_leaves_the_grade_as_it_was(self):
        self.new_course()
        self.add({"Ann Lee.py": RESTS})
        self.grade("one")
        before, games = self.grades(), self.sql("SELECT count(*) FROM games")
        extend = "deadline", "one", "--student", "Ann Lee"
        self.course(*extend)
        self.course("run")
        self.assertEqual((self.grades(), self.sql("SELECT count(*) FROM games")), (before, games))
        self.add({"Ann Lee.py": GREEDY})
        self.course(*extend)
        self.course("run")
        self.assertEqual(self.column("one version")[0], "2")
        self.course(*extend, "--remove")
        self.course("run")
        self.assertEqual(self.grades(), before)
        self.assertIn("Ann Lee handed in version 2 too late for one", self.course("grades").stderr)
        self.assertIn("no extension", self.course(*extend, "--remove", status=1).stderr)

    def test_a_mistyped_deadline_can_be_removed(self):
        self.new_course()
        self.misused("a name", "course", "deadline", COURSE, "2099-02-01 23:59")
        self.assertIn("New deadline", self.course("deadline", "one", "2001-01-01").stdout)
        self.course("run")
        self.course("deadline", "one", "--remove")
        self.assertNotIn("one marks", self.grades()[0])
        self.course("deadline", "one", "2099-01-01")
        self.assertIn("Moved one", self.course("deadline", "One", "2099-01-02").stdout)

    def test_a_grade_that_a_wrong_clock_froze_early_is_opened_again(self):
        self.new_course()
        self.grade("one")
        self.sql("UPDATE deadlines SET moment = moment + 86400000")
        self.sql("UPDATE grades SET moment = moment + 86400000")
        self.course("run")
        self.assertEqual(self.sql("SELECT count(grade) FROM dues"), [(0,)])

    def test_a_version_that_the_server_broke_counts_after_a_recheck(self):
        self.new_course()
        self.add({"Ann Lee.py": RESTS, "Bob Roy.py": CRASHES})
        self.sql("UPDATE versions SET status = 'broken' WHERE size > 0")
        self.grade("one")
        self.assertEqual(self.column("one version"), ["", "", ""])
        self.assertIn("2 broken versions", self.course("recheck").stdout)
        self.course("run")
        self.assertEqual(self.column("one version"), ["1", "", ""])
        self.assertEqual(self.column("one marks"), ["0", "0", "0"])

    def test_forfeits_are_reported(self):
        self.new_course()
        self.add({"Ann Lee.py": RESTS})
        self.grade("one")
        self.assertEqual(self.column("one warning")[0], "")
        self.sql("UPDATE games SET forfeit_kind = 'late', forfeit = 'was late' WHERE number % 2")
        self.sql("UPDATE pairs SET forfeits = 1")
        words = "It forfeited 1 of its 2 games against the levels. In the first it was late."
        self.assertEqual(self.column("one warning")[0], words)
        self.assertIn(words[:30], self.course("status").stdout)

    def test_a_time_is_local_and_never_guessed(self):
        self.new_course()
        for typed, shown in (
            (("2099-07-01", "9:05"), "2099-07-01 09:05:00 CEST (+0200)"),
            (("2099-01-01",), "2099-01-01 23:59:59 CET (+0100)"),
            (("2099-01-02 23:59",), "2099-01-02 23:59:59 CET (+0100)"),
            (("2099-01-01T10:00Z",), "2099-01-01 11:00:00 CET (+0100)"),
        ):
            self.assertIn(shown, self.course("deadline", "one", *typed, env=BERLIN).stdout)
        command = "course", "deadline", COURSE, "two"
        self.refused("never happens", *command, "2027-03-28 02:30", env=BERLIN)
        self.refused("happens twice", *command, "2027-10-31 02:30", env=BERLIN)
        for typed in ("2027-02-30", "1/3/2027", "2027-03-01 11pm"):
            self.misused("is not a valid time", *command, typed)

    def test_canvas_both_ways(self):
        self.new_course("--marks", "1=5", roster=CANVAS_ROSTER)
        self.add({"leeann_LATE_101_7_bot-1.py": RESTS, "roybob_102_8_bot.py": RESTS})
        self.grade("Week 1")
        self.assertEqual(self.column("Week 1 late"), ["late", ""])
        self.assertEqual(self.column("Week 1 file"), ["bot.py", "bot.py"])
        self.assertRegex(self.column("Week 1 warning")[0], "same files were handed in by .*Roy")
        rows = [list(row.values()) for row in self.grades("--for", "Canvas")]
        self.assertEqual(
            list(self.grades("--for", "canvas")[0]), CANVAS_ROSTER.split(",")[:5] + ["Week 1"]
        )
        self.assertEqual(rows[0], ["Points Possible", "", "", "", "", "5"])
        self.assertEqual(rows[1][1:], ["101", "s1", "alee", "AI", "0"])
        notes = self.add({"leeann_101_9_bot.py": RESTS}).stdout
        self.assertIn("Nothing new: Roy, Bob", notes)
        self.grade("Week 2")
        self.assertEqual(self.column("Week 2 late"), ["", ""])

    def test_moodle_needs_a_column_that_names_everyone(self):
        self.new_course(roster="name,email\nAnn Lee,ann@school.example\nBob Roy,\n")
        self.refused("no such column", "course", "grades", COURSE, "--for", "moodle")

    def test_a_file_that_is_nobodys_is_named_and_the_rest_are_added(self):
        self.new_course()
        self.course("deadline", "one")
        result = self.add({"Ann Lee.py": RESTS, "Zed.py": RESTS}, status=1)
        self.assertIn("one has passed", result.stdout)
        self.assertRegex(result.stdout, "Added: Ann Lee, version 1\nNOT ADDED: Zed")
        self.assertIn("Unchanged: Ann Lee", self.add({"Ann Lee.py": RESTS}).stdout)

    def test_a_name_is_never_a_formula(self):
        self.new_course(roster='name,email\n"=1+1",ann@school.example\n')
        self.assertEqual(self.column("name"), ["'=1+1"])
        self.assertIn("'=1+1", self.course("links", "--origin", "https://ai.example").stdout)

    def test_a_course_is_never_replaced(self):
        self.new_course()
        before = self.links()
        self.refused("exists already", "course", "new", COURSE, "--roster", "roster.csv")
        self.assertEqual(self.links(), before)
