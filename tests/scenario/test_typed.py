"""Scenarios as people type them."""

from helpers.scenarios import ScenarioTest

LOOSE = """// Twelve weeks, and a rich gang.
{
  "Format": 1,
  "name": "a // b /* c */",
  "Rules": { "WEEKS": 12, "City Price": "8k", "recruit_price": "4,000", }, /* cheap
  cities */
  "menu": { "pie": { "price": 150, "strength": 5 } },
  "deal": { "strength": [4, 8], "gangs": [{ "name": "Owls", "wealth": "1.5m" },] },
}
"""


class TypedTest(ScenarioTest):
    def saved(self, text):
        (self.folder / "mine.json").write_text(text)
        return "mine.json"

    def complaint(self, text):
        return self.attempt("scenario", "check", self.saved(text), status=1).stderr

    def test_the_loose_forms_mean_what_the_strict_ones_do(self):
        full = self.json("scenario", "new", self.saved(LOOSE))
        strict = self.write(
            "strict.json",
            name="a // b /* c */",
            rules={"weeks": 12, "city_price": 8000, "recruit_price": 4000},
            menu={"pie": {"price": 150, "fruit": {"weight_in_kg": 1.25}}},
            deal={"strength": {"min": 4, "max": 8}, "gangs": [{"name": "Owls", "wealth": 1500000}]},
        )
        self.assertEqual(full, self.json("scenario", "new", strict))

    def test_a_named_gang_is_on_the_board_in_every_deal(self):
        for deal in (1, 2):
            board = self.json("position", "--scenario", self.saved(LOOSE), "--deal", deal)
            self.assertEqual(board["mobs"][2]["name"], "Owls")

    def test_every_wrong_key_and_value_is_reported_in_one_run(self):
        complaint = self.complaint(
            """{"format": 1, "rules": {"weeks": 0, "wages": -1, "heat": "hot"},
            "weapons": {"bat": {"cost": 1}}, "deal": {"money": [500, 100], "crew": "SSX"}}"""
        )
        for path in ("weeks", "wages", "wage", "heat", "bat.cost", "deal.money", "deal.crew"):
            self.assertIn(f"{path}: ", complaint)

    def test_a_comma_in_a_bare_number_is_explained(self):
        self.assertIn("write 4000", self.complaint('{"format": 1, "rules": {"wage": 4,000}}'))

    def test_an_open_comment_is_named_with_its_line(self):
        self.assertRegex(self.complaint('{"format": 1\n/* note }'), "line 2.*comment")

    def test_a_key_in_two_spellings_is_refused(self):
        self.assertIn("twice", self.complaint('{"format": 1, "rules": {"wage": 1, "Wage": 2}}'))
