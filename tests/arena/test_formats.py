"""One quick pass through what the slow tests of tournaments and updates cover in depth."""

from helpers.arena import FILE, LEVELS, by_name
from helpers.contest import RESTS, ContestTest, script


class Formats(ContestTest):
    def test_a_new_version_replaces_the_old_in_the_standings_and_no_game_is_lost(self):
        self.hand_in({"ann.py": RESTS})
        self.contest("computer:1")
        self.hand_in({"ann.py": script(move="'recruit' if ply < 2 else 'rest'")})
        self.assertIn("ann plays version 2", self.contest("computer:1", "--update"))
        games = self.json("arena", "games", FILE, "--all")
        self.assertEqual([game["counts"] for game in games], [False, False, True, True])

    def test_shards_add_up_to_the_whole(self):
        for shard in (1, 2):
            self.tournament(*LEVELS, "--games", 4, "--shard", f"{shard}/2", file=f"part{shard}")
        whole = self.tournament(*LEVELS, "--games", 4)
        self.assertEqual(self.json("arena", "report", "part1", "part2"), whole)

    def test_a_swiss_tournament_and_a_sequential_test_find_the_strongest(self):
        swiss = self.tournament(*LEVELS, "computer:4", "--format", "swiss", "--games", 4)
        self.assertEqual(by_name(swiss)["computer:4"]["rank"], 1)
        test = self.tournament("computer:3", "computer:1", "--sprt", file="test")
        self.assertEqual(test["sprt"]["result"], "stronger")
