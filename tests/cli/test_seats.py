"""Who has a seat is stored, and not guessed from a name."""

from helpers.arena import puppet
from helpers.matches import MatchTest
from helpers.program import typed

BOT = ("--bot", puppet(), "--margin", 60000)


class Seats(MatchTest):
    def resume(self, *args):
        return self.attempt("play", "--resume", *args, status=0)

    def test_resuming_without_the_bot_warns_whatever_it_is_called(self):
        self.output("play", "Ann", "Zed", *BOT, stdin=typed("rest"))
        result = self.resume()
        self.assertIn("You will move for Zed too", result.stderr)
        self.assertIn("--resume 1 --bot COMMAND", result.stdout)
        self.assertEqual(self.resume(*BOT).stderr, "")

    def test_a_person_named_bot_is_a_person_until_a_bot_takes_over(self):
        self.output("play", "Ann", "Bot")
        self.assertEqual(self.resume().stderr, "")
        self.resume(*BOT)
        self.assertIn("You will move for Bot too", self.resume().stderr)

    def test_a_bots_seat_survives_an_export(self):
        self.output("play", "Ann", "Zed", *BOT)
        self.output("match", "import", "-", stdin=self.output("match", "export", 1))
        self.assertIn("You will move for Zed too", self.resume(2).stderr)
