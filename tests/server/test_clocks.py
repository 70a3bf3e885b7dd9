"""Clocks. No test here needs the machine to be quick: a slow one only waits longer."""

import json
import signal
import time

from helpers.program import wait_until
from helpers.server import ServerTest


class Clocks(ServerTest):
    def start_clock(self, seconds, increment=0):
        match = self.create(clock={"seconds": seconds, "increment": increment})
        self.move(match, 0, 0)
        self.assertIsNone(self.get(f"{match.path}/live")["running_time"])
        self.move(match, 1, 1)
        return match

    def test_the_server_ends_the_game_unasked_even_after_a_restart(self):
        match = self.start_clock(2)
        self.server.kill()
        self.server.wait()
        self.serve()
        self.wait_for_sql("SELECT 1 FROM games WHERE ending = 'time' AND winner = 1")
        self.move(match, 0, 2, status=409)
        board = self.get(f"{match.path}/games/1/board")
        self.assertEqual(board["result"], "Bob wins, as Ann ran out of time.")
        self.assertEqual([player["time"] for player in board["players"]], [0, 2000])

    def test_time_is_charged_stored_and_exported(self):
        match = self.start_clock(600, 100)
        self.assertTrue(
            wait_until(lambda: self.get(f"{match.path}/live")["running_time"] < 599_900)
        )
        times = self.move(match, 0, 2)["games"][0]["times"]
        self.assertEqual(times[:2], [600_000, 600_000])
        self.assertTrue(600_000 < times[2] < 699_900, times)
        exported = self.output("match", "export", 1)
        self.output("match", "import", "-", stdin=exported)
        self.assertEqual(self.output("match", "export", 2), exported)
        damaged = json.loads(exported)
        damaged["games"][0]["times"].pop()
        self.refused("game 1: times", "match", "import", "-", stdin=json.dumps(damaged))

    def test_an_outage_is_charged_to_nobody(self):
        match = self.start_clock(600)
        started = time.monotonic()
        before = self.get(f"{match.path}/live")["running_time"]
        self.server.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        self.server.send_signal(signal.SIGCONT)
        charged = (before - self.get(f"{match.path}/live")["running_time"]) / 1000
        self.assertLess(charged, time.monotonic() - started - 1.4)

    def test_a_bad_clock_is_refused(self):
        for clock in (
            {"seconds": 0},
            {"seconds": 1.5},
            {"increment": 1},
            {"seconds": 1, "increment": -1},
            5,
        ):
            self.expect(
                400, "POST", "/api/matches", {"players": ["A", "B"], "clock": clock}, reason="clock"
            )
        for clock in ("0", "5+", "1+2+3", "86401"):
            self.misused("is no clock", "play", "--clock", clock)
