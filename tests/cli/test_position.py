"""The commands that need no database: position, perft and rules."""

from helpers.program import ProgramTest
from helpers.terminal import COLUMNS, ROWS, width
from helpers.vectors import moves_of, read_vectors, recorded_game


class Position(ProgramTest):
    def test_it_starts_from_deal_0_unless_told_another(self):
        deals = read_vectors("deals")
        self.assertEqual(self.json("position")["position"], deals[0]["position"])
        last = self.json("position", "--deal", deals[-1]["deal"])
        self.assertEqual(last["position"], deals[-1]["position"])
        self.assertFalse(self.database.exists())

    def test_json_gives_the_position_and_its_legal_moves(self):
        rows = recorded_game(1)
        shown = self.json("position", "--from", rows[3]["position"], *moves_of(rows[3:9]))
        self.assertEqual(shown["position"], rows[8]["position"])
        self.assertEqual(shown["legal"], rows[8]["legal"].split())
        self.assertIsNone(shown["winner"])

    def test_a_finished_game_has_a_winner_and_takes_no_move(self):
        rows = recorded_game(1)
        shown = self.json("position", *moves_of(rows))
        self.assertEqual((shown["legal"], shown["winner"]), ([], rows[-1]["winner"]))
        self.assertIn(f"Player {rows[-1]['winner']} wins", self.output("position", *moves_of(rows)))
        self.refused("over", "position", "--from", rows[-1]["position"], "rest")

    def test_the_text_names_each_legal_move_and_ends_with_the_position(self):
        row = recorded_game(1)[1]
        text = self.output("position", "steal", "D")
        for number, move in enumerate(row["legal"].split(), 1):
            self.assertIn(f"\n{number:2} {move} ", text)
        self.assertEqual(text.splitlines()[-1], row["position"])

    def test_an_illegal_move_is_refused_with_its_number_and_reason(self):
        self.refused("move 2: steal:d .* hot", "position", "steal:d", "steal:d")

    def test_a_bad_position_is_refused_with_its_field(self):
        for row in read_vectors("refused"):
            with self.subTest(row["position"]):
                self.refused(row["field"], "position", "--from", row["position"])


class Perft(ProgramTest):
    def test_it_counts_under_each_move_and_ends_with_the_total(self):
        row = read_vectors("perft")[2]
        command = ("perft", 3, "--from", row["position"])
        *lines, total = self.output(*command).splitlines()
        counts = {move: int(count) for move, count in map(str.split, lines)}
        self.assertEqual(total, row["3"])
        self.assertEqual((len(counts), sum(counts.values())), (int(row["1"]), int(total)))
        self.assertEqual(self.json(*command), {"depth": 3, "moves": counts, "total": int(total)})

    def test_depth_0_counts_the_empty_sequence(self):
        self.assertEqual(self.output("perft", 0), "1\n")


class Rules(ProgramTest):
    def test_they_cover_every_kind_of_move_on_about_two_screens(self):
        text = self.output("rules")
        for verb in ("recruit", "promote", "attack", "steal", "conquer", "eat", "buy", "rest"):
            self.assertIn(verb, text)
        self.assertLess(len(text.splitlines()), 2.5 * ROWS)
        self.assertLessEqual(max(map(width, text.splitlines())), COLUMNS)
