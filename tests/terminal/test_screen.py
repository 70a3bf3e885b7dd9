"""What each turn shows, and that it fits an ordinary window."""

import random
import re

from helpers.matches import MatchTest
from helpers.program import typed
from helpers.terminal import COLUMNS, ROWS, width
from helpers.vectors import moves_of, recorded_game

SEEDS = 12
NAMES = [("Ann", "Bob"), ("José", "李雷"), ("Salvatore Maranzano", "Arnold the Brain")]
LONGEST_NAMES = [("W" * 64, "李" * 64), ("Al " * 21, "é" * 64)]


def random_lines(seed):
    """Resting at first lets riches pile up, which makes the longest menus."""
    chance = random.Random(seed)
    rests = chance.choice((0, 0, 10, 20, 30))
    return ["rest"] * rests + [chance.randint(1, 33) for _ in range(300)]


def screens(text):
    """Each turn's rows: the last move's story, the board and the menu, which ends in `rest`."""
    rows = []
    for row in text.splitlines():
        rows.append(row)
        if re.match(r"Type a move|Game \d+: ", row) or (len(rows) == 1 and row[:1].islower()):
            rows = []
        elif re.search(r"\d rest  ", row):
            yield "\n".join(rows).strip("\n")
            rows = []


class Screen(MatchTest):
    def test_the_first_turn_shows_all_that_a_player_must_see(self):
        text = self.play().stdout
        for pattern in (
            r"Type a move's number",
            r"Week 1 of 20, 20 left",
            r"Score +With bonus +Strength +Money +Weapons",
            r"b Bob +3 +4 +6 +200 +-",
            r"a Hairy Giants +5 SSA +46,000 +San Francisco 3 +income 3,000",
            r"Night Owls +7 SUA .* 3 attacks, 12 strength, 16 points",
            r"attack:c +4 str +you LOSE 5 to 7, \w+ falls",
            r"conquer:7 +40k wealth, 2 str \+4 pts",
        ):
            self.assertRegex(text, pattern)

    def test_the_next_turn_shows_the_last_move_and_who_is_hot(self):
        *_, screen = screens(self.play("steal d").stdout)
        self.assertIn("Ann stole 20,000 from the Wharf Dogs", screen)
        self.assertIn("Hot: a and d cannot be robbed", screen)

    def play_at_random(self, names, seed):
        command = ("play", *names, "--deal", seed, "--best-of", 2)
        result = self.attempt(*command, stdin=typed(*random_lines(seed)), status=0)
        self.assertIn("\nGame 1: ", result.stdout)
        return result

    def assert_narrow(self, text):
        widest = max(text.splitlines(), key=width)
        self.assertLessEqual(width(widest), COLUMNS, widest)

    def assert_fits(self, text):
        self.assert_narrow(text)
        tallest = max(screens(text), key=lambda screen: screen.count("\n"))
        self.assertLess(len(tallest.splitlines()), ROWS, tallest)  # The prompt takes a row.

    def test_every_turn_of_whole_games_fits_the_window(self):
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                result = self.play_at_random(NAMES[seed % len(NAMES)], seed)
                self.assert_fits(result.stdout)
                self.assert_narrow(result.stderr)

    def test_the_longest_names_make_no_line_too_wide(self):
        for seed, names in enumerate(LONGEST_NAMES):
            self.assert_narrow(self.play_at_random(names, seed).stdout)

    def test_every_menu_of_a_recorded_game_numbers_each_legal_move(self):
        rows = recorded_game(1)
        shown = list(screens(self.play(*moves_of(rows)).stdout))
        self.assertEqual(len(shown), len(rows) - 1)
        for row, screen in zip(rows, shown):
            for number, move in enumerate(row["legal"].split(), 1):
                self.assertIn(f"{number:2} {move} ", screen)

    def test_a_crowded_menu_fits_and_keeps_each_cost_and_outcome(self):
        down_to_one_member = ["attack e", "rest", "rest", "rest"] * 2
        *_, screen = screens(self.play(*down_to_one_member, *["rest"] * 4).stdout)
        self.assert_fits(screen)
        for pattern in (
            r"attack:e +4 str +you LOSE 2 to 11, and the GAME",
            r"steal:e +\+20k +4 str",
            r"conquer:7 +40k \+4 .*\+pts, 2 str",
            r"eat:apple +100 \+4 .*money, \+str",
        ):
            self.assertRegex(screen, pattern)
