"""The gradebook, and what is public and what is private."""

import base64
import csv
import html
import io
import json
import re

from helpers.arena import FILE, PATIENT
from helpers.contest import RESTS, STARTERS, ContestTest, script, zipped

ROSTER = """First name,Last name,ID,Email,Rank,Folder
Ann,Lee,41,a1@school.example,=1,
Ann,Lee,42,a2@school.example,,
Bob,Poe,123,bp@school.example,,
Cy,Doe,7,cd7@school.example,,
Dee,Roe,8,dr@school.example,,late/dee
Eve,Noe,9,en@school.example,,
"""


def readable(page):
    """With the data for its replays, which is in base 64."""
    return page + "".join(
        base64.b64decode(x).decode() for x in re.findall('id="games">(.*?)<', page)
    )


class Grades(ContestTest):
    def setUp(self):
        super().setUp()
        self.hand_in(
            {
                "Ann Lee_42_assignsubmission_file_/bot.py": script(
                    on_move="print('ANN2SAYS', file=sys.stderr)"
                ),
                "Ann Lee_41_assignsubmission_file_/bot.c": "int main(void) { return ANN1CODE; }",
                "poebob_123_456_bot.py": script(move="'BOBSAYS' if ply > 3 else 'rest'"),
                "cd7.py": RESTS,
                "../late/dee/bot.py": RESTS,
            }
        )
        (self.folder / "class.csv").write_text(ROSTER)

    def run_class(self):
        self.contest("computer:1", "computer:2.5", "--roster", "class.csv")

    def test_everyone_has_a_row_with_the_rosters_columns_and_their_scores(self):
        self.run_class()
        rows = csv.DictReader(io.StringIO(self.output("arena", "report", FILE, "--csv")))
        by_id = {row["ID"] or row["name"]: row for row in rows}
        self.assertCountEqual(
            by_id, ["41", "42", "123", "7", "8", "9", "computer:1", "computer:2.5"]
        )
        ann, eve = by_id["41"], by_id["9"]
        self.assertEqual(
            (ann["name"], ann["rank"], ann["Email"], ann["roster Rank"]),
            ("Ann Lee", "", "a1@school.example", "'=1"),
        )
        self.assertRegex(ann["left_out"], "did not build: .*ANN1CODE")
        self.assertEqual((eve["left_out"], by_id["42"]["name"]), ("handed in no bot", "Ann Lee #2"))
        self.assertEqual([by_id[each]["left_out"] for each in ("42", "123", "7", "8")], [""] * 4)
        scores = [
            (row["percent_against_level_1"], row["percent_against_level_2.5"])
            for row in (by_id["7"], by_id["computer:2.5"], eve)
        ]
        self.assertEqual(scores, [("0", "0"), ("100", ""), ("", "")])

    def test_a_class_list_needs_only_one_name_and_its_program_is_no_command(self):
        (self.folder / "class.csv").write_text("Surname,Login,Program\nDoe,cd7,Physics\n")
        checked = self.attempt(
            "arena", "check", "--submissions", "class", "--roster", "class.csv", *PATIENT, status=1
        )
        self.assertRegex(checked.stdout, r"\Aok +Doe \(cd7.py\),")

    def test_namesakes_are_never_told_apart_by_a_guess(self):
        (self.folder / "class.csv").write_text("Name,Email\nAnn Lee,a1@x\nAnn Lee,a2@x\n")
        self.assertRegex(
            self.contest("--roster", "class.csv", status=1), "line 2: .*not clear.*folder"
        )

    def test_each_page_has_only_its_own_words(self):
        self.run_class()
        said = self.output("arena", "feedback", FILE, "pages")
        self.assertRegex(said, r"(?s)8 pages.*'Ann Lee _2.html' is for .* class/Ann Lee_42_")
        pages = {path.stem: path.read_text() for path in (self.folder / "pages").iterdir()}
        pages["public"] = self.output("arena", "report", FILE, "--html")
        for words, owners in {
            "ANN1CODE": ["Ann Lee"],
            "ANN2SAYS": ["Ann Lee _2"],
            "BOBSAYS": ["Bob Poe"],
            "school.example": [],
            "assignsubmission": [],
        }.items():
            self.assertEqual([name for name in pages if words in readable(pages[name])], owners)
        self.assertIn("Won by forfeit: the rival played an illegal move", pages["Cy Doe"])
        self.assertRegex(
            pages["Cy Doe"],
            r"The race for cities: \d+ mistakes.*\n.*>Resting .* instead.*<details>",
        )
        self.assertEqual((self.folder / "pages").stat().st_mode & 0o077, 0)


class TheFileThatIsRun(ContestTest):
    def test_it_is_named_everywhere_with_a_warning_of_the_other_candidate(self):
        self.hand_in({"ann.zip": zipped({"bot.py": RESTS, "bot_final_v2.py": RESTS + "\n"})})
        self.hand_in({"bob/play.py": RESTS, "bob/helpers.py": "DEPTH = 2"})
        warning = "'bot.py' is run, but 'bot_final_v2.py' could also be the bot"
        check = "arena", "check", *PATIENT
        for said in (
            self.output(*check, "class/ann.zip"),
            self.output(*check, "--submissions", "class"),
            self.json(*check, "class/ann.zip")["warning"],
            self.contest(),
            " ".join(self.output("arena", "report", FILE).split()),
        ):
            self.assertIn(warning, said)
        self.assertIn("It runs play.py", self.output(*check, "class/bob"))

        rows = csv.DictReader(io.StringIO(self.output("arena", "report", FILE, "--csv")))
        self.assertEqual(
            [(row["file_run"], row["bot_version"], warning in row["bot_warning"]) for row in rows],
            [("bot.py", "1", True), ("play.py", "1", False)],
        )
        self.output("arena", "feedback", FILE, "pages")
        ann, bob = ((self.folder / f"pages/{name}.html").read_text() for name in ("ann", "bob"))
        self.assertIn(warning, html.unescape(ann))
        self.assertIn("<code>play.py</code>", bob)
        self.assertNotIn("Warning:", bob.split("<script")[0])

    def checked(self, *options):
        command = "arena", "check", "--submissions", "class", "--json", *PATIENT, *options
        return {each["name"]: (each["entry"], each["warning"]) for each in self.json(*command)}

    def test_the_students_own_bot_is_preferred_to_the_unchanged_starter(self):
        starter = (STARTERS / "bot.py").read_text()
        self.hand_in(
            {
                "ann.zip": zipped({"bot.py": starter.replace("\n", "\r\n"), "final.py": RESTS}),
                "bob.zip": zipped({"bot.py": starter, "mine.py": "import bot\nbot.main()"}),
                "cy.zip": zipped({"bot.py": starter, "notes.py": "DEPTH = 2"}),
            }
        )
        found = self.checked()
        self.assertEqual([entry for entry, _ in found.values()], ["final.py", "mine.py", "bot.py"])
        self.assertIn("'bot.py' (the unchanged starter) could also be", found["ann"][1])
        self.assertEqual(found["cy"][1], "'bot.py' is the unchanged starter.")

    def test_another_candidate_is_named_whatever_it_is_called(self):
        others = {
            "ann": "mine.ipynb",
            "bob": "mine.py.txt",
            "cy": "final_test.py",
            "dee": "mine.go",
        }
        for name, other in others.items():
            self.hand_in({f"{name}/bot.py": RESTS, f"{name}/{other}": RESTS})
        self.hand_in({"eve/ugi.py": RESTS, "eve/bot.py": "import ugi", "eve/v2.py": "import ugi"})
        for name, (entry, warning) in self.checked().items():
            self.assertIn(f"but '{others.get(name, 'v2.py')}' could also be", warning)
            self.assertEqual(entry, "bot.py")

    def test_a_doubtful_owner_is_a_warning(self):
        self.hand_in({"Thomas.py": RESTS, "hw_3_1001_bob.py": RESTS, "hw_3_1002_cy.py": RESTS})
        (self.folder / "class.csv").write_text("First name,Last name\nAnn,Thomas\n")
        command = "arena", "check", "--submissions", "class", "--roster", "class.csv", "--json"
        rows = json.loads(self.attempt(*command, *PATIENT, status=0).stdout)
        self.assertIn("'Thomas' has neither this student's full name", rows[0]["warning"])
        self.assertEqual(
            [row["warning"] for row in rows[1:]], ["It matches no row of the roster."] * 2
        )

    def test_two_plain_files_with_one_name_are_pointed_out(self):
        self.hand_in({"ann.py": RESTS, "ann.zip": zipped({"bot.py": RESTS})})
        self.assertIn("also called ann, so class/ann.zip is entered as ann #2", self.contest())
