"""A course without its site: exports, deadlines and the gradebook."""

import contextlib
import sqlite3

from helpers.contest import RESTS
from helpers.course import COURSE, CRASHES, GREEDY, CourseTest

CANVAS_ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)
    Points Possible,,,,,10
"Lee, Ann",101,s1,alee,AI,9
"Roy, Bob",102,s2,broy,AI,7
"""
BERLIN = {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}


class Grades(CourseTest):
    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.folder / COURSE)) as database:
            return database.execute(statement).fetchall()

    def grade(self, deadline):
        self.course("deadline", deadline)
        self.course("run")

    def column(self, title, *args):
        return [row[title] for row in self.grades(*args)]

    def test_each_deadline_grades_the_version_that_was_active_then(self):
        self.new_course("--games", 10, "--marks", "1=40")
        self.add({"Ann Lee.py": RESTS, "Bob Roy/bot.py": GREEDY})
        self.grade("week 1")
        first = self.grades()
        self.add({"Ann Lee.py": GREEDY + "# Ann", "Bob Roy/bot.py": CRASHES})
        self.grade("week 2")
        self.assertEqual(self.column("week 1 marks"), ["0", "40", "0"])
        self.assertEqual(self.column("week 2 version"), ["2", "1", ""])
        self.assertEqual(self.column("week 2 file run"), ["Ann Lee.py", "bot.py", ""])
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
            "SELECT count(*), count(DISTINCT deadline) FROM pairs JOIN grades ON grades.id = grade GROUP BY deal"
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
            with contextlib.closing(sqlite3.connect(self.folder / COURSE)) as database, database:
                database.execute("UPDATE pairs SET wins = ? WHERE grade", (wins,))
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

    def test_a_time_is_local_and_never_guessed(self):
        self.new_course()
        for typed, shown in (
            (("2099-07-01", "9:05"), "2099-07-01 09:05:00 CEST (+0200)"),
            (("2099-01-01",), "2099-01-01 23:59:59 CET (+0100)"),
            (("2099-01-01T10:00Z",), "2099-01-01 11:00:00 CET (+0100)"),
        ):
            self.assertIn(shown, self.course("deadline", "one", *typed, env=BERLIN).stdout)
        command = "course", "deadline", COURSE, "two"
        self.refused("never happens", *command, "2027-03-28 02:30", env=BERLIN)
        self.refused("happens twice", *command, "2027-10-31 02:30", env=BERLIN)
        for typed in ("2027-02-30", "1/3/2027", "2027-03-01 11pm"):
            self.misused("is no time", *command, typed)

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

    def test_moodle_needs_a_column_that_names_everyone(self):
        self.new_course(roster="name,email\nAnn Lee,ann@school.example\nBob Roy,\n")
        self.refused("no such column", "course", "grades", COURSE, "--for", "moodle")

    def test_a_file_that_is_nobodys_is_named_and_the_rest_are_added(self):
        self.new_course()
        result = self.add({"Ann Lee.py": RESTS, "Zed.py": RESTS}, status=1)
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
