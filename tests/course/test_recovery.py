"""An upload that was confirmed is never lost, and no game is counted twice."""

import http.client
import random
import resource
import threading

from helpers.contest import RESTS
from helpers.course import SiteTest

KILLS = 200
CLASS = [f"S{number}" for number in range(12)]


class Recovery(SiteTest):
    course_options = ("--games", 4)

    def assert_whole(self, confirmed):
        self.settle()
        for (who, number), contents in confirmed.items():
            self.assertEqual(self.view(who, f"/versions/{number}/file"), contents.encode())
            version = self.view(who)["versions"][number - 1]
            self.assertEqual(version["against"], {"1": {"wins": 0, "games": 4, "forfeits": 0}})
        self.assertEqual(self.sql("SELECT 1 FROM games WHERE forfeit IS NOT NULL"), [])
        self.assertEqual(
            self.sql("SELECT count(*) FROM games"), self.sql("SELECT 2 * count(*) FROM pairs")
        )
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])

    def test_200_kills_during_uploads_and_games(self):
        (self.folder / "more.csv").write_text("\n".join(["name", *CLASS]))
        self.course("enrol", "--roster", "more.csv")
        self.tokens |= self.links()
        chance = random.Random(1)
        confirmed = {}
        kills_with_games_owed = 0
        for kill in range(KILLS):
            if kill == KILLS // 2:
                self.course("deadline", "halfway")
            # Every other kill is aimed at an upload, and the rest at the checks and games.
            is_upload = kill % 2 == 0
            killer = threading.Timer(chance.uniform(0, 0.02 if is_upload else 1), self.server.kill)
            killer.start()
            who, contents = chance.choice(CLASS), f"{RESTS}# {kill} {'x' * 200_000}"
            try:
                if is_upload:
                    confirmed[who, self.upload(who, contents)] = contents
            except (OSError, http.client.HTTPException):
                pass
            killer.join()
            self.server.communicate()
            kills_with_games_owed += bool(self.sql("SELECT 1 FROM pairs WHERE wins IS NULL"))
            self.serve()
        self.assertTrue(confirmed and kills_with_games_owed)
        self.assert_whole(confirmed)
        self.assertEqual(set(self.column("halfway marks")), {"0"})
        self.assertEqual(
            self.sql("SELECT DISTINCT count(*) FROM pairs WHERE grade GROUP BY grade"), [(2,)]
        )

    def test_a_full_disk_refuses_uploads_and_the_work_resumes_by_itself(self):
        confirmed = {("Ann", self.upload("Ann", RESTS)): RESTS}
        self.server.kill()
        self.server.communicate()
        self.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        no_limit = (resource.RLIM_INFINITY, resource.RLIM_INFINITY)
        self.serve(
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, no_limit[1]))
        )
        self.upload("Bob", RESTS + "#" * 100_000, status=500, reason="nothing was changed")
        while "games have stopped" not in self.server.stderr.readline():
            self.assertIsNone(self.server.poll())
        self.assertEqual(self.view("Bob")["versions"], [])
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, no_limit)
        confirmed["Bob", self.upload("Bob", RESTS)] = RESTS
        self.assert_whole(confirmed)
        self.shut_down(".")
