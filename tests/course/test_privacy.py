"""Who may see what. Each probe is of this test's own course and server."""

import base64
import json
import re

from helpers.contest import RESTS, script
from helpers.course import COURSE, CRASHES, SiteTest
from helpers.program import TESTS

# What each route answers to a stranger, a classmate who has no version, the owner and the teacher.
ROUTES = {
    "GET /api/course": (401, 200, 200, 200),
    "GET /api/course/ladder": (401, 200, 200, 200),
    "GET /api/course/me": (401, 200, 200, 200),
    "GET /api/course/versions/{version}/file": (401, 404, 200, 200),
    "GET /api/course/versions/{version}/games": (401, 404, 200, 200),
    "POST /api/course/versions/{version}/active": (401, 404, 200, 403),
    "GET /api/course/overview": (401, 403, 403, 200),
    "GET /api/course/grades": (401, 403, 403, 200),
    "POST /api/course/versions": (401, 400, 400, 403),
}
ANNS_BOT = script("# Anns source", on_move="print('Anns output', file=sys.stderr)")
ANNS_SECRETS = "Ann Lee|ann@school|Anns source|Anns output|my own secret|anns-file"


def as_text(body):
    """A page's replays are in base64, so they are added in the clear."""
    if not isinstance(body, bytes):
        return json.dumps(body)
    packed = re.findall(rb'id="games">([^<]*)', body)
    return b"".join([body, *map(base64.b64decode, packed)]).decode()


class Privacy(SiteTest):
    def request(self, route, token, query=""):
        method, path = route.replace("{version}", "1").split()
        is_upload = path.endswith("versions")
        headers = {"Content-Type": "application/octet-stream"} if is_upload else {}
        return self.ask(method, path + query, {} if method == "POST" else None, token, headers)

    def test_every_route_is_in_this_table_and_in_the_manual(self):
        source = (TESTS.parent / "src/programs/site/routes.c").read_text()
        found = {" ".join(each) for each in re.findall(r'METHOD_(\w+), \w+, "(/api[^"]*)"', source)}
        self.assertEqual(found, ROUTES.keys())
        manual = (TESTS.parent / "docs/course-api.md").read_text()
        self.assertEqual([route for route in found if f"`{route}" not in manual], [])

    def test_each_route_as_each_kind_of_visitor(self):
        self.hand_in("Ann", ANNS_BOT, "anns-file.py")
        self.hand_in("Ann", CRASHES)
        self.settle()
        as_ann = f"?student={self.view('Teacher', '/overview')['students'][0]['id']}"
        for route, (stranger, classmate, owner, teacher) in ROUTES.items():
            with self.subTest(route):
                for token in (None, "nonsense", "0" * len(self.tokens["Ann"])):
                    self.assertEqual(self.request(route, token).status, stranger)
                answer = self.request(route, self.tokens["Bob"])
                self.assertEqual(answer.status, classmate)
                self.assertNotRegex(as_text(answer.body), f"{ANNS_SECRETS}|{self.tokens['Ann']}")
                self.assertEqual(self.request(route, self.tokens["Bob"], as_ann).status, 403)
                self.assertEqual(self.request(route, self.tokens["Ann"]).status, owner)
                self.assertEqual(
                    self.request(route, self.tokens["Teacher"], as_ann).status, teacher
                )

    def test_a_game_shows_each_player_only_their_own_output(self):
        self.upload("Ann", ANNS_BOT, "anns-file.py")
        self.upload("Bob", script(on_move="print('Bobs output', file=sys.stderr)"))
        self.settle()
        bobs = as_text(self.view("Bob", "/versions/1/games"))
        self.assertIn(self.view("Ann")["nickname"], bobs)
        self.assertIn("Bobs output", bobs)
        self.assertIn(b"Bobs output", self.view("Bob", "/versions/1/file"))
        self.assertNotRegex(bobs, ANNS_SECRETS)

    def test_real_names_are_shown_only_when_the_teacher_chooses(self):
        self.hand_in("Ann", RESTS)
        self.settle()

        def name_for(who):
            return next(
                row["name"] for row in self.view(who, "/ladder")["standings"] if row["rank"]
            )

        self.assertEqual(
            (name_for("Bob"), name_for("Teacher")), (self.view("Ann")["nickname"], "Ann Lee")
        )
        self.course("set", "--names", "Real")
        self.assertEqual(name_for("Bob"), "Ann Lee")

    def test_no_file_of_the_machine_is_served(self):
        for path in (
            COURSE,
            f"../{COURSE}",
            f"wheels/..%2f{COURSE}",
            f"course/../{COURSE}",
            "index.html",
        ):
            self.assertEqual(self.ask("GET", f"/{path}").status, 404, path)

    def test_a_replaced_link_and_a_dropped_students_stop_working(self):
        self.hand_in("Bob", RESTS)
        new = self.links("--student", "ANN@school.example", "--replace")["Ann"]
        self.course("drop", "bob roy")
        teachers = self.links("--teacher", "--replace")["Teacher"]
        for token, status in (("Ann", 401), ("Bob", 401), ("Teacher", 401), ("Cy", 200)):
            self.expect(status, "GET", "/api/course", None, self.tokens[token])
        self.assertEqual(self.get("/api/course/me", token=new)["name"], "Ann Lee")
        self.assertTrue(self.get("/api/course", token=teachers)["is_teacher"])
        self.course("enrol", "--student", "Bob Roy")
        self.assertEqual(self.view("Bob")["active"], 1)
        stored = b"".join(
            path.read_bytes() for path in self.folder.glob(f"{COURSE}*") if path.is_file()
        )
        self.assertNotIn(new.encode(), stored)

    def test_a_bot_cannot_reach_the_course_a_classmate_or_the_site(self):
        self.hand_in("Ann", ANNS_BOT)
        probe = f"""import glob, os, socket, sys
found = glob.glob("{self.folder}/*") + glob.glob("/proc/*/root{self.folder}/*")
if socket.socket().connect_ex(("127.0.0.1", {self.port})) == 0:
    found.append("the site")
sys.exit(f"found {{found}} beside {{os.listdir('/submission')}}")"""
        self.assertIn("found [] beside ['bot.py']", self.hand_in("Bob", probe)["log"])

    def test_it_does_not_start_without_the_sandbox(self):
        self.shut_down()
        result = self.course("serve", "--port", 0, status=1, env={"PATH": "/nonexistent"})
        self.assertRegex(result.stderr, "need a sandbox.*Install bubblewrap")
        self.assertNotIn("--no-sandbox", result.stderr)
