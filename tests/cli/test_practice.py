"""Hints, puzzles, takebacks, starting anywhere, and the record."""

import datetime
import json

from helpers.matches import MatchTest
from helpers.program import typed
from helpers.terminal import Terminal

CITIES = "3a/3b/9c/9d/7e/7-/4-/6-/6-/6-"
WEALTH = "46000/56000/39000/45000/44000"
LAST_MAN = f"S/C/SUA/SCC/CCCS {WEALTH} {CITIES} 6,100,3,-/6,200,3,- 10 -"
LAST_MOVE = f"SSA/SSA/SUA/SCC/CCCS {WEALTH} {CITIES} 6,100,5,-/6,200,3,- 39 -"


class HintTest(MatchTest):
    def test_its_line_can_be_played(self):
        hint = self.json("hint", "--deal", 25, "recruit")
        self.assertEqual(hint["line"][0], hint["move"])
        self.assertEqual(self.json("position", "--deal", 25, "recruit", *hint["line"])["ply"], 17)

    def test_the_reason_is_folded_away(self):
        hint = self.json("hint", "--deal", 42)
        brief, full = (
            " ".join(self.output("hint", "--deal", 42, *more).split())
            for more in ((), ("--details",))
        )
        self.assertTrue(brief.startswith(f"Hint: {hint['headline']} --details"))
        for part in (hint["headline"], hint["show"][-1]["caption"], hint["reason"]):
            self.assertIn(part, full)

    def test_its_scenes_can_be_played_and_end_on_what_is_at_stake(self):
        hint = self.json("hint", "--deal", 42)
        self.assertEqual(
            (hint["theme"], hint["stake"]), ("the race for a gang", {"mobs": ["d"], "city": None})
        )
        self.assertEqual([scene["moves"] for scene in hint["show"][:2]], [[], [hint["move"]]])
        end = self.json("position", "--deal", 42, *hint["show"][-1]["moves"])
        self.assertEqual(end["position"].split()[0].split("/")[3], "-")

    def test_it_sees_a_wipe_out_coming(self):
        self.assertIn("win the game by a wipe-out", self.json("hint", "--from", LAST_MAN)["reason"])

    def test_a_finished_game_has_none(self):
        self.refused("the game is over", "hint", "--from", LAST_MOVE, "rest")


class PuzzleTest(MatchTest):
    def test_a_wrong_move_is_refuted_and_the_right_ones_solve_it(self):
        puzzle = self.json("puzzle", "--seed", 1)
        self.assertEqual((puzzle["goal"], puzzle["solutions"]), ("win", ["attack:d"]))
        told = self.output("puzzle", "--seed", 1, stdin=typed("rest", "hint", *["attack:d"] * 2))
        self.assertRegex(
            " ".join(told.split()),
            "After your try.*your rival attacked the Night Owls.*at best you lose by 6 points"
            ".*Hint: attack the Night Owls.*Right so far.*Solved! The key was to attack",
        )

    def test_solved_ones_are_remembered(self):
        self.output("puzzle", "--seed", 1, stdin=typed("rest", "help"))
        self.assertFalse(self.database.exists())
        first, again = (
            self.output("puzzle", "--seed", 1, stdin=typed(*["attack:d"] * 2)) for _ in range(2)
        )
        self.assertEqual(
            ["solved this puzzle before" in each for each in (first, again)], [False, True]
        )
        self.assertIn("You have solved 1 puzzle.", again)
        self.assertNotIn("before", self.output("puzzle", "--seed", 3))

    def test_the_daily_puzzle_and_deal_follow_the_date(self):
        def today():
            return int(datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d"))

        before = today()
        self.output("play", "--daily")
        seeds = {self.json("puzzle", "--daily")["seed"], self.show()["deal"]}
        self.assertLessEqual(seeds, {before, today()})
        self.misused("--seed.*--daily", "puzzle", "--seed", 1, "--daily")


class TakebackTest(MatchTest):
    def test_undo_is_stored_and_cannot_hide_a_hint(self):
        lines = typed("rest", "recruit", "hint", "undo", "steal:c", "history")
        told = " ".join(self.output("play", "--deal", 0, stdin=lines).split())
        self.assertIn("Taken back: it is week 2 again.", told)
        self.assertRegex(told, r"2 steal:c tester stole .*\[after a takeback] \[after a hint]")
        game = self.show()["games"][0]
        self.assertEqual(game["moves"][::2], ["rest", "steal:c"])
        self.assertEqual((game["hints"], game["takebacks"]), ([2], [2]))
        self.assertIn("(with hints and takebacks)", self.output("match", "show", 1))

    def test_there_must_be_a_move_to_take_back(self):
        self.assertIn("no move in this game to take back", self.play("rest", "undo").stderr)
        self.assertEqual(self.moves(), ["rest"])

    def test_a_move_chosen_before_a_takeback_is_stale(self):
        self.play("rest", "rest")
        waiting = self.start("play", "--resume")
        self.read_until(waiting, "Week 2")
        self.output("play", "--resume", stdin=typed("undo", "recruit", "rest"))
        self.assertIn("somebody else moved first", self.finish(waiting, typed("rest")).stderr)
        self.assertEqual(self.moves(), ["recruit", "rest"])


class FromTest(MatchTest):
    def test_the_user_takes_the_side_to_move_and_the_ending_says_why(self):
        told = self.output("play", "--from", LAST_MOVE, stdin=typed("conquer:7"))
        self.assertIn("tester wins 7 to 5: 7 points and 0 for wealth, against 5 and 0.", told)
        review = self.json("review", 1)
        self.assertEqual((review["first_ply"], review["moves"][0]["ply"]), (39, 39))
        self.assertEqual(review["margins"], [-2, -2])

    def test_everything_survives_an_export(self):
        lines = typed("hint", "promote:1", "undo", "promote:1")
        self.output("play", "Ann", "computer:2.5", "--from", LAST_MAN, stdin=lines)
        exported = self.output("match", "export", 1)
        self.output("match", "import", "-", stdin=exported)
        self.assertEqual(self.output("match", "export", 2), exported)
        match = json.loads(exported)
        self.assertEqual((match["from"], match["games"][0]["hints"]), (LAST_MAN, [10]))
        self.assertEqual(
            (match["players"][1]["level"], match["players"][1]["exact_level"]), (2, 2.5)
        )

    def test_a_bad_or_finished_position_stores_nothing(self):
        self.refused("the game is over", "play", "--from", LAST_MOVE.replace(" 39 ", " 40 "))
        self.refused("bad position", "play", "--from", "SSA")
        self.assertFalse(self.database.exists())

    def test_a_wipe_out_is_warned_of_and_confirmed(self):
        terminal = Terminal(self, "play", "--from", LAST_MAN)
        terminal.wait_for("Press Enter")
        terminal.enter()
        screen = terminal.wait_for(r"Danger: Computer \(level 2\) can wipe.*your move>")
        self.assertIn("Week 6 of 20", screen)
        terminal.enter("rest")
        terminal.wait_for(r"can wipe you out and win.*Play it anyway\?")
        terminal.enter()
        terminal.enter("promote:1")
        terminal.wait_for("promoted Sticks")
        self.assertEqual(self.moves()[0], "promote:1")


class RecordTest(MatchTest):
    def test_it_counts_by_level_and_suggests_an_opponent(self):
        self.output("play", "Ann", "computer:2", "--best-of", 3, stdin=typed("resign", "resign"))
        self.output("play", "computer:1,5", "ANN", stdin=typed("resign"))
        self.output("play", "Bob", stdin=typed("resign"))
        record = self.json("record", "ann")
        counts = [(each["level"], each["won"], each["lost"]) for each in record["levels"]]
        self.assertEqual(counts, [(1.5, 0, 1), (2, 0, 2)])
        self.assertLess(record["next_level"], 1.5)
        self.assertIn(f"play computer:{record['next_level']:g}\n", self.output("record", "Ann"))
        self.assertEqual(self.json("review", 1)["levels"], [2, 2])
        self.assertEqual(self.json("review", 2)["levels"], [1.5, 1.4])

    def test_it_names_the_commonest_theme(self):
        self.assertIsNone(self.json("record", "Ann")["theme"])
        for _ in range(2):
            self.output("play", "Ann", "computer:1", "--deal", 0, stdin=typed("attack:e", "resign"))
        self.assertEqual(self.json("record", "Ann")["theme"], "fights that cannot be won")
        self.assertIn(
            "fights that cannot be won: 2 mistakes in your last 2 games.",
            " ".join(self.output("record", "Ann").split()),
        )

    def test_a_level_goes_in_tenths(self):
        for level in ("2.55", "6.1", "0.9", "2.", ".5"):
            self.misused("is no level", "play", f"computer:{level}")
