"""`underboss simulate`, and the cache of weights that it shares with the computer player."""

import html
import re
from pathlib import Path

from helpers.scenarios import ScenarioTest, mob, setup

FEW = ("--games", 4, "--jobs", 1)
SHORT = {"rules": {"weeks": 3}}
# The giant wipes out the other mob with its first attack.
GIANT = mob("Giants", "Underboss", "Underboss", "Underboss")
DWARF = mob("Dwarfs", "Associate")
ONE_WEEK = {"weeks": 1}


class SimulateTest(ScenarioTest):
    def sweep(self, file, sweep, *options):
        """A sweep leaves out the standard game, whose games are the slow part."""
        return self.json("simulate", "--scenario", file, "--sweep", sweep, *options)["sweep"]

    def test_a_plainly_unfair_scenario_is_flagged_whoever_it_favours(self):
        for mobs, wins, advice in (((GIANT, DWARF), 40, "more"), ((DWARF, GIANT), 0, "less")):
            file = self.trained(rules=ONE_WEEK, setup=setup(*mobs))
            (study,) = self.sweep(file, "weeks=1", "--games", 40)
            self.assertEqual((study["verdict"], study["first_mover_wins"]), ("unfair", wins))
            self.assertRegex(study["findings"][0], f"^Unfair: .* wins {wins * 5 // 2}%.*{advice}")
            self.assertIn("Nobody buys the bat, or hardly ever.", study["findings"])
            self.assertIn("100% of games end early, in a wipe-out.", study["findings"])
        self.assertIsNone(study["measures"]["margin"]["value"])
        # Wilson's interval for 0 of 40.
        self.assertEqual(study["measures"]["first_mover"], {"value": 0, "low": 0, "high": 0.0876})

    def test_the_seed_decides_the_result_and_the_jobs_do_not(self):
        file = self.trained(**SHORT)
        one, three, other = (
            self.sweep(file, "weeks=3", "--games", 12, "--jobs", jobs, "--seed", seed)
            for jobs, seed in ((1, 5), (3, 5), (1, 6))
        )
        self.assertEqual(one, three)
        self.assertNotEqual(one, other)

    def test_worth_is_measured_for_the_kinds_of_move_that_there_are(self):
        file = self.trained(**SHORT, weapons=[])
        (study,) = self.sweep(file, "weeks=3", "--worth", *FEW)
        kinds = [key[len("without_") :] for key in study["measures"] if key.startswith("without_")]
        self.assertEqual(kinds, ["recruit", "promote", "attack", "steal", "conquer", "eat"])

    def test_a_scenario_is_set_beside_the_standard_game(self):
        report = self.json("simulate", "--scenario", self.trained(**SHORT), *FEW)
        alone = self.json("simulate", *FEW)
        self.assertEqual({**report["standard"], "standard": None, "seed": 1}, alone)
        self.assertEqual((report["games"], report["verdict"]), (4, "unclear"))
        for study, weeks in ((report, 3), (alone, 20)):
            uses = [m["value"] for key, m in study["measures"].items() if key.startswith("uses_")]
            self.assertEqual((study["measures"]["weeks"]["value"], sum(uses)), (weeks, 2 * weeks))

    def test_the_table_starts_with_the_verdict_and_names_each_games_own_first_move(self):
        file = self.trained(rules=ONE_WEEK, setup=setup(GIANT, DWARF))
        report = self.json("simulate", "--scenario", file, *FEW)
        ours, theirs = report["commonest_first_move"], report["standard"]["commonest_first_move"]
        self.assertNotEqual(ours, theirs)
        table = self.output("simulate", "--scenario", file, *FEW)
        self.assertRegex(table, rf"The commonest first move .*\n +{ours} +{theirs}\n")
        self.assertLess(table.index("Findings"), table.index("The first mover wins"))

    def test_a_sweep_studies_each_value(self):
        self.trained(rules={"weeks": 2})
        file = self.trained(**SHORT)
        points = self.sweep(file, "weeks=2, 3", *FEW)
        self.assertEqual(
            [(p["value"], p["measures"]["weeks"]["value"]) for p in points], [(2, 2), (3, 3)]
        )
        table = self.output("simulate", "--scenario", file, "--sweep", "weeks=2,3", *FEW)
        self.assertRegex(table, r"The first mover wins\n +2 +\d+% \(.*O.*\n +3 .*O")
        self.assertLessEqual(max(map(len, table.splitlines())), 80)
        self.assertIn("- Too few games to tell whether skill counts: ", table)
        page = self.output("simulate", "--scenario", file, "--sweep", "weeks=2,3", "--html", *FEW)
        self.assertIn("Length in weeks", page)
        self.assertEqual(page.count('<th scope="row">3</th>'), page.count("<svg") / 2)
        self.assertIn("<h2>Findings at 3</h2>", page)

    def test_a_balance_that_cannot_be_tried_is_refused_before_any_training(self):
        self.refused("did you mean 'wage'", "simulate", "--balance", "wages")
        self.refused("only a whole number", "simulate", "--balance", "heat")
        self.refused("not one number", "simulate", "--balance", "deal.wealth")
        self.assertEqual(list(self.folder.glob("**/*.weights")), [])

    def test_a_bad_sweep_is_refused_before_any_training(self):
        self.misused("KEY=A,B,C", "simulate", "--sweep", "weeks")
        self.misused("1 to 12 values", "simulate", "--sweep", "weeks=" + "1," * 12 + "1")
        self.refused("weeks=0: .*from 1 to 100", "simulate", "--sweep", "weeks=5,0")
        self.refused("did you mean 'wage'", "simulate", "--sweep", "wages=5")
        self.assertEqual(list(self.folder.glob("**/*.weights")), [])

    def test_a_name_stays_text_in_the_table_and_the_page(self):
        command = ("simulate", "--scenario", self.trained(name="<b>%s & Co", **SHORT), "--games", 1)
        self.assertRegex(self.output(*command), "\n +<b>%s & Co +Standard\n")
        page = self.output(*command, "--html")
        self.assertNotIn("<b>", page)
        self.assertIn("<th><b>%s & Co</th>", html.unescape(page))
        self.assertIn("<svg", page)


class CacheTest(ScenarioTest):
    def weights_of(self, file):
        return Path(self.json("scenario", "check", file)["weights"])

    def opinion(self, file):
        report = self.output("engine", "--scenario", file, stdin="go depth 1\n")
        return re.search(r"score cp \S+", report)[0]

    def test_the_computer_uses_the_cached_weights_whatever_things_are_called(self):
        before = self.opinion(self.trained(games=20, **SHORT))
        file = self.trained(games=400, **SHORT)
        self.assertNotEqual(self.opinion(file), before)
        renamed = self.write("other.json", name="Other", **SHORT)
        self.assertEqual(self.opinion(renamed), self.opinion(file))
        weights = self.weights_of(file)
        self.assertEqual(list((self.folder / "home/.cache/underboss").iterdir()), [weights])

    def test_damaged_weights_are_passed_over_and_made_again(self):
        # Games that end at once keep the program's own training short.
        file = self.trained(rules={"weeks": 100}, setup=setup(GIANT, DWARF))
        weights = self.weights_of(file)
        sound = weights.read_bytes()
        quick = weights.with_name(f"{weights.stem}-quick.weights")
        weights.write_bytes(sound[:-9] + bytes([sound[-9] ^ 1]) + sound[-8:])
        quick.write_bytes(sound[:100])
        self.opinion(file)
        self.assertEqual(quick.stat().st_size, len(sound))

    def test_the_standard_game_has_no_place_in_the_cache(self):
        self.assertIsNone(self.json("scenario", "check", self.write())["weights"])
        self.misused("needs FILE", "train")

    def test_training_for_the_cache_needs_a_home(self):
        self.refused("no cache folder", "train", "--scenario", "quick", env={"HOME": None})
