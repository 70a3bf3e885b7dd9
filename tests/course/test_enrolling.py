"""Who is who, when the class list changes or comes from another system."""

from helpers.contest import RESTS
from helpers.course import CANVAS_ROSTER, COURSE, ROSTER, CourseTest


class Enrolling(CourseTest):
    def enrol(self, roster, *args, status=0):
        (self.folder / "more.csv").write_text(roster, encoding="utf-8")
        result = self.course("enrol", "--roster", "more.csv", *args, status=status)
        return result.stderr if status else result.stdout

    def test_a_known_name_with_another_address_is_never_guessed(self):
        self.new_course()
        before = self.grades()
        for title in ("email", "Email address"):
            complaint = self.enrol(f"name,{title}\nAnn Lee,other@school.example\n", status=1)
            self.assertIn("with another id or address", complaint)
        self.assertEqual(self.grades(), before)

    def test_a_namesake_is_added_when_both_are_listed(self):
        self.new_course()
        self.assertIn("as Ann Lee #2", self.enrol(ROSTER + "Ann Lee,other@school.example\n"))
        self.assertEqual(self.column("email")[::3], ["ann@school.example", "other@school.example"])

    def test_a_corrected_address_keeps_the_link(self):
        self.new_course()
        before = self.links()
        self.enrol("name,email\nAnn Lee,new@school.example\n", "--student", "ann@school.example")
        self.assertEqual((self.links(), self.column("email")[0]), (before, "new@school.example"))
        self.assertIn("only that student", self.enrol(ROSTER, "--student", "Ann Lee", status=1))

    def test_another_systems_list_adds_its_ids_to_the_same_students(self):
        self.new_course(
            roster="Name;ID number;Email address\nAnn Lee;s1;a@x.example\nBób Roy;s2;b@x.example\n"
        )
        for roster in (CANVAS_ROSTER, "name,email\nAnn Lee,a@x.example\n", "name\nBob Roy\n"):
            self.assertEqual(self.enrol(roster), "Nobody is new.\n")
        self.assertEqual(self.column("ID", "--for", "canvas"), ["", "101", "102"])
        self.assertEqual(self.column("name"), ["Ann Lee", "Bób Roy"])
        self.assertIn("Added: Ann Lee", self.add({"leeann_101_7_bot.py": RESTS}).stdout)

    def test_addresses_under_two_titles_make_one_column(self):
        self.new_course()
        self.enrol("name,E-mail address\nDi Fox,di@school.example\n")
        self.assertEqual(self.column("email", "--for", "moodle")[3], "di@school.example")

    def test_a_dropped_student_comes_back_only_by_name(self):
        self.new_course()
        self.course("drop", "Bób Roy")
        self.assertIn("Still dropped: Bob Roy", self.enrol(ROSTER))
        self.refused("was dropped", "course", "drop", COURSE, "Bob Roy")
        self.assertNotIn("Bob", self.links())
        self.course("enrol", "--student", "bob@school.example")
        self.assertIn("Bob", self.links())

    def test_moodles_numbers_from_another_assignment_are_ignored(self):
        self.new_course(
            roster="Identifier,Full name\nParticipant 11,Ann Lee\nParticipant 12,Bob Roy\n"
        )
        notes = self.add({"Ann Lee_12_assignsubmission_file/bot.py": RESTS}).stdout
        self.assertIn("Added: Ann Lee", notes)
