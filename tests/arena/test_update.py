"""Late and mended entries."""

import csv
import io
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
                "New: cy takes part.",
                "New: abe takes part.",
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
        self.assertRegex(said, r"(?s)Broken: ann.*SyntaxError.*Kept: ann stays on version 1")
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
        self.assertIn("not entered with --update", by_name(self.report())["ann"]["warning"])

    def test_an_earlier_version_whose_build_is_gone_keeps_its_games_and_is_named(self):
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1")
        shutil.rmtree(self.folder / f"{FILE}.builds")
        self.hand_in({"ann.py": "?", "bob.py": RESTS})
        self.assertIn("ann cannot play more games", self.contest("computer:1", "--update"))
        self.assertEqual((self.report()["games"], self.report()["complete"]), (4, False))
        self.assertIn("not finished", by_name(self.report())["ann"]["warning"])
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1", "--update")
        self.assertEqual((self.report()["games"], self.report()["complete"]), (6, True))

    def with_roster(self, rows, *args, status=0):
        (self.folder / "roster.csv").write_text(rows)
        return self.contest("computer:1", "--roster", "roster.csv", *args, status=status)

    def gradebook(self):
        return list(csv.DictReader(io.StringIO(self.output("arena", "report", FILE, "--csv"))))

    def test_a_student_who_is_missing_now_is_refused_until_kept_or_withdrawn(self):
        self.hand_in({"ann.py": RESTS, "bob.py": RESTS})
        self.with_roster("name\nann\nbob\n")
        (self.folder / "class" / "ann.py").unlink()
        said = self.with_roster("name\nann\nbob\n", "--update", status=1)
        self.assertIn("ann has no bot now, but has results from class/ann.py", said)
        self.assertIn("ann is not given", self.contest("computer:1", "--update", status=1))

        self.hand_in({"cy.py": RESTS})
        self.assertIn("Kept: ann", self.contest("computer:1", "--update", "--missing", "keep"))
        self.assertEqual(self.contest("computer:1"), "")
        self.assertEqual((self.report()["games"], self.report()["complete"]), (12, True))
        self.assertIn("nothing was handed in later", by_name(self.report())["ann"]["warning"])
        before = self.stored_games()

        said = self.contest("computer:1", "--update", "--missing", "withdraw")
        self.assertIn("Withdrawn: ann.", said)
        self.contest("computer:1", "--update")
        self.assertEqual((self.report()["games"], self.left_out()), (6, {"ann": "was withdrawn"}))

        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1", "--update")
        self.assertEqual((self.report()["games"], self.stored_games()), (12, before))

    def test_a_withdrawn_students_files_do_not_enter_again(self):
        self.hand_in({"Ann Lee.py": RESTS, "poebob_1002_500_bot.py": RESTS, "cy.py": RESTS})
        self.with_roster("name\nAnn Lee\nBob Poe\ncy\n")
        for _ in range(2):
            self.with_roster("name,folder\nAnn Lee,-\nBob Poe,-\ncy,\n", "--update")
            self.assertEqual(
                self.left_out(), dict.fromkeys(["Ann Lee", "Bob Poe"], "was withdrawn")
            )
            self.assertCountEqual(by_name(self.report()), ["computer:1", "cy"])

    def test_games_stay_with_the_id_in_the_roster(self):
        roster = "name,ID\nAnn Lee,41\nAnn Lee,42\n"
        self.hand_in({"41.py": RESTS})
        self.with_roster(roster)
        (self.folder / "class" / "41.py").unlink()
        self.hand_in({"42.py": "?"})
        self.assertIn("Ann Lee has no bot now", self.with_roster(roster, status=1))
        self.assertIn("not given", self.with_roster("name,ID\nAnn Lee,42\n", "--update", status=1))
        self.with_roster("name,ID\nAnn Lee,42\nAnn Ray,41\n", "--update", "--missing", "keep")
        self.assertEqual(
            {
                row["ID"]: (row["name"], row["bot"], bool(row["rank"]))
                for row in self.gradebook()[1:]
            },
            {"41": ("Ann Ray", "class/41.py", True), "42": ("Ann Lee #2", "class/42.py", False)},
        )

    def test_a_new_export_that_is_unpacked_over_the_old_one_is_pointed_out(self):
        self.hand_in({"leeann_1001_500_bot.py": RESTS})
        self.contest("computer:1")
        self.hand_in({"leeann_1001_600_week2.txt": "notes"})
        self.assertIn("mixes new uploads", self.contest("computer:1", "--update"))
        self.contest("computer:1")
        self.assertIn("mixes new uploads", by_name(self.report())["leeann"]["warning"])

    def test_an_update_leaves_the_builds_of_a_run_that_is_under_way(self):
        waits = "os.path.exists('../../../go') or (open('../../../asked', 'w'), time.sleep(1000))"
        self.hand_in({"ann.py": script(on_move=waits)})
        options = "computer:1", "--no-sandbox", "--jobs", 1
        self.start("arena", "run", FILE, "--submissions", "class", "--games", 2, *PATIENT, *options)
        self.assertTrue(wait_until((self.folder / "asked").exists))
        self.hand_in({"ann.py": RESTS})
        self.contest(*options, "--update")
        self.assertEqual(len(list((self.folder / f"{FILE}.builds").iterdir())), 2)

    def test_a_refused_command_does_not_migrate_a_released_file(self):
        released = TESTS / "fixtures" / "tournament-1-levels.arena"
        shutil.copyfile(released, self.folder / FILE)
        self.refused(
            "--games is 2. To change that, start a new file", "arena", "run", FILE, *LEVELS
        )
        self.assertEqual((self.folder / FILE).read_bytes(), released.read_bytes())

    def test_shards_of_a_command_must_have_had_the_same_update(self):
        command = "computer:1", python("bot.py"), "--games", 4, "--update", "--shard"
        for source, shard in ((RESTS, 1), (RESTS, 2), (RECRUITS, 1)):
            (self.folder / "bot.py").write_text(source)
            self.attempt("arena", "run", shard, *PATIENT, *command, f"{shard}/2", status=0)
        self.refused("another version of bot.py", "arena", "report", 1, 2)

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
        export("Ann Lee_4", "Bob Poe_5", "Ann Poe_6")
        self.assertIn("1 new, and 0 changed", self.contest("--update"))
        self.assertIn("Ann Lee_4", self.owners()["Ann Lee"])
        export("Ann Lee_7", "Ann Lee_8", "Bob Poe_9", "Ann Poe_10")
        self.assertRegex(self.contest("--update", status=1), "not clear which .* 'Ann Lee'")

    def test_addresses_tell_namesakes_apart_across_assignments_and_blind_marking_can_end(self):
        def export(names, first):
            shutil.rmtree(self.folder / "class", ignore_errors=True)
            for number, name in enumerate(names, first):
                self.hand_in({f"{name}_{number}_assignsubmission_file/bot.py": RESTS})

        header = "Identifier,Full name,Email address\n"
        export(["Participant"] * 2, 1)
        self.contest("computer:1")
        export(["Ann Lee"] * 2, 1)
        self.with_roster(
            header + "Participant 1,Ann Lee,a@x\nParticipant 2,Ann Lee,b@x", "--update"
        )
        export(["Ann Lee"] * 2, 3)
        self.with_roster(
            header + "Participant 3,Ann Lee,b@x\nParticipant 4,Ann Lee,a@x", "--update"
        )
        self.assertEqual(self.report()["games"], len(self.games("--all")))
        self.assertIn("Ann Lee_4", self.owners()["Ann Lee"])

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
