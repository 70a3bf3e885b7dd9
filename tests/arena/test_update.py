"""Late and mended entries."""

import shutil

from helpers.arena import FILE, LEVELS, PATIENT, python
from helpers.contest import RESTS, ContestTest, script
from helpers.program import TESTS, wait_until

RECRUITS = script(move="'recruit' if ply < 2 else 'rest'")


class Update(ContestTest):
    def mark_games(self):
        self.sql("UPDATE games SET errors_a = 'kept'")

    def kept(self):
        return [
            number for (number,) in self.sql("SELECT number FROM games WHERE errors_a = 'kept'")
        ]

    def results(self, *files):
        rows = self.json("arena", "report", *files)["standings"]
        return {row["name"]: (row["rank"], row["wins"], row["losses"]) for row in rows}

    def test_only_the_games_of_new_changed_and_mended_entrants_are_played(self):
        self.hand_in({"ann.py": RESTS, "bob.py": RESTS, "cy.py": "?"})
        self.contest("computer:1")
        self.mark_games()
        self.hand_in({"ann.py": RESTS.replace("\n", "\r\n"), "bob.py": RECRUITS, "cy.py": RESTS})
        self.assertRegex(
            self.contest("computer:1"),
            r"\AWarning: bob has changed.*--update.*\nWarning: cy has .*stays left out.*\n\Z",
        )
        self.hand_in({"abe.py": RECRUITS})
        self.assertIn("abe is new; --update", self.contest("computer:1", status=1))
        self.assertIn("computer:1 is not given", self.contest("--update", status=1))
        self.assertEqual(self.kept(), [1, 2, 3, 4, 5, 6])

        self.assertEqual(self.contest("computer:1", "--update"), "Updated: 2 new, and 1 changed.\n")
        self.assertEqual((self.kept(), self.report()["complete"]), ([1, 2], True))
        self.assertEqual(self.contest("computer:1"), "")
        self.contest("computer:1", file="fresh")
        self.assertEqual(self.results(FILE), self.results("fresh"))
        self.assertEqual(len(list((self.folder / f"{FILE}.builds").iterdir())), 4)

    def test_one_that_is_now_broken_is_left_out_and_can_come_back(self):
        self.hand_in({"ann.py": RESTS, "bob.py": RESTS})
        self.contest("computer:1")
        for source, games in (("?", 2), (RESTS, 6)):
            self.hand_in({"ann.py": source})
            self.contest("computer:1", "--update")
            self.assertEqual((self.report()["games"], self.report()["complete"]), (games, True))

    def test_shards_are_updated_one_by_one(self):
        self.hand_in({"ann.py": RESTS, "bob.py": RESTS})
        for shard in (1, 2):
            self.contest("computer:1", "--shard", f"{shard}/2", file=shard)
        self.hand_in({"ann.py": RECRUITS})
        self.contest("computer:1", "--shard", "1/2", "--update", file=1)
        self.refused("another version of ann", "arena", "report", 1, 2)
        self.hand_in({"abe.py": RESTS})
        for shard in (1, 2):
            self.contest("computer:1", "--shard", f"{shard}/2", "--update", file=shard)
        self.contest("computer:1")
        self.assertEqual(self.results(1, 2), self.results(FILE))

    def test_a_killed_update_of_a_command_goes_on(self):
        bot = self.folder / "bot.py"
        bot.write_text(RESTS)
        command = "arena", "run", FILE, *LEVELS[:2], python("bot.py"), "--games", 2, *PATIENT
        self.output(*command)
        self.mark_games()
        bot.write_text(
            script(on_move="os.path.exists('waited') or (open('waited', 'w'), time.sleep(100))")
        )
        update = self.start(*command, "--update", "--jobs", 1)
        self.assertTrue(wait_until((self.folder / "waited").exists))
        update.kill()
        update.wait()
        self.assertIn("0 new, and 0 changed", self.attempt(*command, "--update", status=0).stderr)
        self.assertEqual((self.kept(), self.report()["games"]), ([1, 2], 6))

    def test_a_swiss_tournament_is_refused_untouched(self):
        self.tournament(*LEVELS, "--format", "swiss")
        before = self.stored_games()
        grown = *LEVELS, "computer:4", "--format", "swiss", *PATIENT
        self.refused("Swiss", "arena", "run", FILE, *grown, "--update")
        self.assertEqual(self.stored_games(), before)

    def test_a_released_tournament_resumes_on_its_own_deals_and_takes_an_update(self):
        shutil.copyfile(TESTS / "fixtures" / "tournament-1-levels.arena", self.folder / FILE)
        dealt = [game["deal"] for game in self.games()]
        self.sql("DELETE FROM games WHERE number > 1")
        self.output("arena", "run", FILE, *LEVELS, "--games", 2)
        self.assertEqual(([game["deal"] for game in self.games()], len(set(dealt))), (dealt, 3))
        self.attempt(
            "arena", "run", FILE, "computer:4", *LEVELS, "--games", 2, "--update", status=0
        )
        self.assertEqual([game["deal"] for game in self.games()][:6], dealt)
        self.assertEqual(self.report()["games"], 12)
