"""Results that can be defended."""

import contextlib
import csv
import io
import os
import signal
import time

from helpers.arena import FILE, LEVELS, PATIENT, by_name, python
from helpers.contest import RESTS, STARTERS, ContestTest, script
from helpers.program import BUILD, wait_until

DECLARES = 'print("option name Scenario type string", flush=True)\n'

# They leave their group and session, and each counts in a file for as long as it runs.
HOGS = """
counter = os.open("count", os.O_WRONLY | os.O_CREAT)
for hog in range(6):
    if os.fork() == 0:
        os.setsid()
        end = time.time() + 100
        while time.time() < end:
            os.pwrite(counter, str(time.time()).encode(), 0)
        os._exit(0)
"""


class Fairness(ContestTest):
    def bot(self, name, *parts, **more):
        (self.folder / name).write_text(script(*parts, **more))
        return python(name)

    def short_game(self):
        (self.folder / "short.json").write_text('{"format": 1, "rules": {"weeks": 2}}')
        return "--scenario", "short.json", "--games", 2, "--jobs", 1

    def test_copies_meet_the_same_deals_and_share_a_rank(self):
        copies = [python(STARTERS / "bot.py")] * 3
        report = self.tournament(*copies, "computer:2", "--games", 4)
        self.assertEqual([row["rank"] for row in report["standings"]], [1, 2, 2, 2])
        rows = csv.DictReader(io.StringIO(self.output("arena", "report", FILE, "--csv")))
        self.assertEqual([row["rank"] for row in rows], ["1", "2", "2", "2"])
        table = self.output("arena", "report", FILE)
        self.assertEqual(
            [line.split()[0] for line in table.splitlines()[1:5]], ["1", "2", "2", "2"]
        )
        self.assertRegex(table, r"bot.py #3 chose as bot.py did in (\d+) of the \1 positions")
        self.assertIsNone(by_name(report)["bot.py"]["chooses_like"])
        self.tournament(*LEVELS[:2], "--games", 4, file="other")
        deals = [game["deal"] for game in self.games(file="other")]
        self.assertEqual([game["deal"] for game in self.games()], deals * 6)

    def test_a_level_in_disguise_is_noted(self):
        report = self.tournament(f"{BUILD}/underboss engine --level 3", "computer:2", "--games", 4)
        self.assertEqual(by_name(report)["underboss"]["chooses_like"]["level"], 3)

    def test_a_bot_is_stopped_while_its_rival_thinks_and_both_have_one_core(self):
        watch = (
            "time.sleep(0.5); seen = open('count').read(); time.sleep(0.1); "
            "print(seen == open('count').read(), os.sched_getaffinity(0), file=sys.stderr)"
        )
        bots = self.bot("hog.py", DECLARES + HOGS), self.bot("honest.py", DECLARES, watch)
        self.tournament(*bots, *self.short_game())
        self.assertRegex(
            self.json("arena", "show", FILE, 1)["errors"][1], r"\A(True \{\d+\}\n){2}\Z"
        )

    def test_a_build_a_check_and_a_handshake_have_one_core_as_a_game_has(self):
        """NumPy sets memory aside for each core, so a bot can start on one core and not on many."""
        one_core = "import os; assert len(os.sched_getaffinity(0)) == 1"
        recipe = f"build: python3 -c '{one_core}'\nrun: python3 bot.py"
        self.hand_in({"ann/underboss.txt": recipe, "ann/bot.py": script(one_core)})
        self.output("arena", "check", "--submissions", "class", *PATIENT)
        self.contest("computer:1")
        self.assert_all_play("ann", "computer:1")

    def test_a_bot_is_not_told_what_its_rival_printed(self):
        listens = RESTS.replace(
            "    elif line.strip()",
            "    elif line.startswith('result'):\n"
            "        open('../../../heard', 'a').write(line)\n"
            "    elif line.strip()",
        ).replace('"ugiok"', '"option name SendResult\\nugiok"')
        self.hand_in({"ann.py": listens, "bob.py": script(move="'BOBSAYS'")})
        self.contest("--no-sandbox")
        heard = (self.folder / "heard").read_text()
        self.assertIn('"forfeit":"played an illegal move"', heard)
        self.assertNotIn("BOBSAYS", heard)

    def test_time_that_others_took_is_not_charged_but_its_own_is(self):
        def works(seconds):
            return (
                f"end = time.process_time() + {seconds}; "
                "any(time.process_time() > end for _ in iter(int, 1))"
            )

        core = {min(os.sched_getaffinity(0))}
        pinned = {"preexec_fn": lambda: os.sched_setaffinity(0, core)}
        bots = (
            self.bot("honest.py", DECLARES, works(0.1)),
            self.bot("slow.py", DECLARES, f"ply < 3 or exec({works(5)!r})"),
        )
        crowd = self.start(
            "arena", "check", self.bot("crowd.py", HOGS, "time.sleep(100)"), *PATIENT, **pinned
        )
        self.assertTrue(wait_until((self.folder / "count").exists))
        self.output("arena", "run", FILE, *bots, *self.short_game(), "--margin", 150, **pinned)
        crowd.terminate()
        self.assertEqual([bool(game["forfeit"]) for game in self.games()], [True, False])
        self.assertEqual(by_name(self.report())["honest.py"]["forfeits"], 0)

    def test_a_stop_from_outside_is_not_charged(self):
        naps = (
            "ply or (open('pid', 'w').write(str(os.getpid())), "
            "[time.sleep(0.02) for _ in range(10)])"
        )
        for file, stops_arena in (("bot", False), ("all", True)):
            bots = self.bot("naps.py", DECLARES, naps), self.bot("rests.py", DECLARES)
            terms = *self.short_game(), "--startup", 60000, "--margin", 1000
            arena = self.start("arena", "run", file, *bots, *terms)
            note = self.folder / "pid"
            self.assertTrue(wait_until(lambda note=note: note.exists() and note.read_text()))
            pid = int(note.read_text())
            note.unlink()
            stopped = [pid, arena.pid] if stops_arena else [pid]
            for number, pause in ((signal.SIGSTOP, 1.5), (signal.SIGCONT, 0)):
                for each in stopped:
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(each, number)
                time.sleep(pause)
            self.finish(arena)
            self.assertEqual([game["forfeit"] for game in self.games(file=file)], [None, None])
