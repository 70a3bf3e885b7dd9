"""Late and mended entries."""

import shutil

from helpers.arena import FILE, LEVELS, PATIENT, by_name, python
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
            r"\AWarning: bob has changed.*earlier files.*--update.*\n"
            r"Warning: cy has .*stays left out.*\n\Z",
        )
        self.hand_in({"abe.py": RECRUITS})
        self.assertIn("abe is new; --update", self.contest("computer:1", status=1))
        self.assertIn("computer:1 is not given", self.contest("--update", status=1))
        self.assertEqual(self.kept(), [1, 2, 3, 4, 5, 6])

        self.assertEqual(
            self.contest("computer:1", "--update").splitlines(),
            [
                "Changed: bob plays version 2. "
                "The games of version 1 are kept, but no longer count.",
                "New: cy plays version 2.",
                "New: abe plays version 1.",
                "Updated: 2 new, and 1 changed.",
            ],
        )
        self.assertEqual((self.kept(), self.report()["complete"]), ([1, 2, 3, 4, 5, 6], True))
        self.assertEqual([game["game"] for game in self.games()], [1, 2, *range(7, 25)])
        self.assertEqual(self.contest("computer:1"), "")
        self.contest("computer:1", file="fresh")
        self.assertEqual(self.results(FILE), self.results("fresh"))
        self.assertEqual(len(list((self.folder / f"{FILE}.builds").iterdir())), 4)

    def test_the_games_of_an_earlier_version_can_still_be_seen(self):
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1")
        self.hand_in({"ann.py": RECRUITS})
        self.contest("computer:1", "--update")
        self.assertEqual(
            [(game["game"], game["versions"], game["counts"]) for game in self.games("--all")],
            [(1, [1, 1], False), (2, [1, 1], False), (3, [1, 2], True), (4, [2, 1], True)],
        )
        self.assertIn("--all also lists 2 games", self.output("arena", "games", FILE))
        self.assertIn("ann [version 1]", self.output("arena", "show", FILE, 1))

    def test_a_broken_version_costs_no_game_and_the_earlier_one_plays_on(self):
        self.hand_in({"ann.py": RECRUITS, "bob.py": RESTS})
        self.contest("computer:1")
        before = self.stored_games()
        self.hand_in({"ann.py": "?", "cy.py": RESTS})
        said = self.contest("computer:1", "--update")
        self.assertRegex(said, r"(?s)Not entered: ann.*SyntaxError.*Kept: ann stays on version 1")
        self.assertEqual(self.stored_games()[:6], before)
        self.assert_all_play("computer:1", "ann", "bob", "cy")
        ann = by_name(self.report())["ann"]
        self.assertEqual((ann["version"], ann["wins"] + ann["losses"]), (1, 6))
        self.assertRegex(ann["warning"], "^Version 1 counts, because version 2 exited")
        self.assertIn("recruit", self.json("arena", "show", FILE, 9)["moves"][:1])
        self.assertEqual(self.contest("computer:1"), "")

        self.output("arena", "feedback", FILE, "pages")
        page = (self.folder / "pages" / "ann.html").read_text()
        self.assertRegex(page, r"(?s)Version 1 counts.*What version 2 printed.*SyntaxError")

    def test_files_that_come_back_are_the_same_version_with_the_same_games(self):
        for source in (RESTS, RECRUITS, "?", RESTS):
            self.hand_in({"ann.py": source})
            self.contest("computer:1", "--update")
        self.assertEqual([game["game"] for game in self.games()], [1, 2])
        self.assertEqual(len(self.games("--all")), 4)
        ann = by_name(self.report())["ann"]
        self.assertEqual((ann["version"], ann["warning"]), (1, None))

    def test_changed_files_play_no_game_without_an_update(self):
        self.hand_in({"ann.py": RECRUITS})
        self.contest("computer:1")
        before = self.stored_games()
        self.sql("DELETE FROM games")
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1")
        self.assertEqual(self.stored_games(), before)

    def test_an_earlier_version_whose_build_is_gone_keeps_its_games_and_is_named(self):
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1")
        shutil.rmtree(self.folder / f"{FILE}.builds")
        self.hand_in({"ann.py": "?", "bob.py": RESTS})
        self.assertIn("ann cannot play more games", self.contest("computer:1", "--update"))
        self.assertEqual((self.report()["games"], self.report()["complete"]), (4, False))
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1", "--update")
        self.assertEqual((self.report()["games"], self.report()["complete"]), (6, True))

    def test_a_student_who_is_missing_now_is_refused_until_withdrawn(self):
        roster = self.folder / "roster.csv"
        roster.write_text("name\nann\nbob\n")
        command = "computer:1", "--roster", roster, "--update"
        self.hand_in({"ann.py": RESTS, "bob.py": RESTS})
        self.contest(*command)
        before = self.stored_games()
        (self.folder / "class" / "ann.py").unlink()
        self.assertIn("ann takes part, but has no bot now", self.contest(*command, status=1))
        self.assertIn("ann is not given", self.contest("computer:1", "--update", status=1))
        self.assertEqual(self.report()["games"], 6)

        roster.write_text("name,folder\nann,-\nbob,\n")
        self.assertIn("Withdrawn: ann.", self.contest(*command))
        self.assertEqual((self.report()["games"], list(self.left_out())), (2, ["ann"]))

        roster.write_text("name\nann\nbob\n")
        self.hand_in({"ann.py": RESTS})
        self.contest(*command)
        self.assertEqual((self.report()["games"], self.stored_games()), (6, before))

    def owners(self):
        return {name: row["bot"] for name, row in by_name(self.report()).items()}

    def test_a_late_namesake_takes_over_nobodys_games(self):
        self.hand_in({"leeann_1009_5_bot.py": RESTS})
        self.contest("computer:1")
        self.hand_in({"leeann_1001_6_bot.py": RECRUITS})
        self.assertIn("1 new, and 0 changed", self.contest("computer:1", "--update"))
        self.assertEqual(self.owners()["leeann"], "class/leeann_1009_5_bot.py")
        (self.folder / "class" / "leeann_1009_5_bot.py").unlink()
        self.hand_in({"leeann_1002_7_bot.py": RESTS})
        self.assertIn("leeann is not given", self.contest("computer:1", "--update", status=1))

    def test_a_new_moodle_assignment_is_matched_by_name_unless_two_share_it(self):
        def export(*folders):
            shutil.rmtree(self.folder / "class", ignore_errors=True)
            self.hand_in({f"{each}_assignsubmission_file/bot.py": RESTS for each in folders})

        export("Ann Lee_1", "Bob Poe_2")
        self.contest()
        export("Ann Lee_2", "Bob Poe_1", "Ann Poe_3")
        self.assertIn("1 new, and 0 changed", self.contest("--update"))
        self.assertIn("Ann Lee_2", self.owners()["Ann Lee"])
        export("Ann Lee_7", "Ann Lee_8", "Bob Poe_9", "Ann Poe_10")
        self.assertRegex(self.contest("--update", status=1), "not clear which .* 'Ann Lee'")

    def test_a_roster_that_comes_later_gives_the_names(self):
        self.hand_in({"leeann_1001_5_bot.py": RESTS})
        self.contest("computer:1")
        (self.folder / "roster.csv").write_text("name\nAnn Lee\n")
        said = self.contest("computer:1", "--roster", "roster.csv", "--update")
        self.assertIn("Renamed: leeann is now Ann Lee.\nUpdated: 0 new, and 0 changed", said)
        self.assertEqual(len(self.games("Ann Lee")), 2)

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
        numbers = [game["game"] for shard in (1, 2) for game in self.games(file=shard)]
        self.assertEqual(len(set(numbers)), 12)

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
        self.assertEqual((self.kept(), self.report()["games"]), ([1, 2, 3, 4, 5, 6], 6))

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
