"""A course of three students, and its site on a free port of loopback."""

import csv
import io
import re
from urllib.parse import quote, urlsplit

from helpers.arena import PATIENT
from helpers.contest import STARTERS
from helpers.program import TESTS, ProgramTest, wait_until
from helpers.server import ServerTest

COURSE = "ai.course"
CANVAS_ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)
    Points Possible,,,,,10
"Lee, Ann",101,s1,alee,AI,9
"Roy, Bob",102,s2,broy,AI,7
"""
ROSTER = (
    "name,email\nAnn Lee,ann@school.example\nBob Roy,bob@school.example\nCy Wu,cy@school.example\n"
)
GREEDY = (STARTERS / "bot.py").read_text()
CRASHES = "raise ValueError('my own secret')\n"


def course_limit(name):
    """The number that the manual gives for a limit, so that the tests hold it to its word."""
    page = (TESTS.parent / "docs" / "course-hosting.md").read_text()
    return int(re.search(rf"^\| {name} \| ([\d,]+)", page, re.MULTILINE)[1].replace(",", ""))


class CourseTest(ProgramTest):
    def course(self, command, *args, status=0, file=COURSE, **options):
        return self.attempt("course", command, file, *args, status=status, **options)

    def new_course(self, *args, roster=ROSTER):
        (self.folder / "roster.csv").write_text(roster)
        self.course("new", "--roster", "roster.csv", "--levels", 1, "--games", 2, *PATIENT, *args)

    def links(self, *args):
        """Each token, by the first name of its owner."""
        links = self.json("course", "links", COURSE, "--origin", "https://ai.example", *args)
        return {link["name"].split()[0]: link["token"] for link in links}

    def add(self, files, *args, status=0):
        """Adds a new folder of submissions."""
        folder = self.temporary_folder()
        for name, contents in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(
                contents if isinstance(contents, bytes) else contents.encode()
            )
        return self.course("add", "--submissions", folder, *args, status=status)

    def grade(self, deadline):
        self.course("deadline", deadline)
        self.course("run")

    def column(self, title, *args):
        return [row[title] for row in self.grades(*args)]

    def grades(self, *args, **options):
        return list(csv.DictReader(io.StringIO(self.course("grades", *args, **options).stdout)))


class SiteTest(CourseTest, ServerTest):
    course_options = ()

    def serve(self, *args, file=COURSE, **options):
        if not (self.folder / COURSE).exists():
            self.database = self.folder / COURSE
            self.new_course(*self.course_options)
            self.tokens = self.links() | self.links("--teacher")
        self.server = self.start("course", "serve", file, "--port", 0, *args, **options)
        self.url = self.server.stdout.readline().strip()
        self.port = urlsplit(self.url).port
        self.assertTrue(self.port, self.server.poll() and self.server.stderr.read())

    # A sanitized build has no Python package for its bots, and says so.
    def shut_down(self, log=r"\A(.*(, version \d+, |without its Python package).*\n)*\Z"):
        super().shut_down(log)

    def upload(self, who, contents, file="bot.py", status=201, reason=None):
        body = contents if isinstance(contents, bytes) else contents.encode()
        headers = {"Content-Type": "application/octet-stream"}
        request = "POST", f"/api/course/versions?file={quote(file)}", body, self.tokens[who]
        return self.expect(status, *request, headers=headers, reason=reason).get("version")

    def view(self, who, path="/me"):
        return self.get(f"/api/course{path}", token=self.tokens[who])

    def checked(self, who, number):
        """A version, once its check has ended."""

        def version():
            found = self.view(who)["versions"][number - 1]
            return found["status"] != "waiting" and found

        return wait_until(version)

    def hand_in(self, who, contents, file="bot.py"):
        return self.checked(who, self.upload(who, contents, file))

    def settle(self):
        """Waits until nothing is owed, and every active version has a settled rating."""

        def is_settled():
            overview = self.view("Teacher", "/overview")
            rated = [row for row in self.view("Teacher", "/ladder")["standings"] if row["rank"]]
            return (
                overview["queue"]["games"] + overview["queue"]["checks"] == 0
                and len(rated) == sum(bool(each["active"]) for each in overview["students"])
                and all(row["settled"] for row in rated)
            )

        self.assertTrue(wait_until(is_settled))
