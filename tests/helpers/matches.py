"""Short ways to make and read stored matches."""

from helpers.program import ProgramTest, typed

TWO_PEOPLE = ("play", "Ann", "Bob", "--deal", 0)


class MatchTest(ProgramTest):
    def scoreboard(self, best_of=3, names=("Ann", "Bob"), winners=()):
        match_id = int(self.output("match", "new", "--best-of", best_of, "--", *names))
        for name in winners:
            self.output("match", "score", match_id, "--", name)
        return match_id

    def play(self, *lines, best_of=1):
        """Ann and Bob type these lines on deal 0."""
        return self.attempt(*TWO_PEOPLE, "--best-of", best_of, stdin=typed(*lines), status=0)

    def show(self, match_id=1):
        return self.json("match", "show", match_id)

    def names(self, match_id=1):
        return [player["name"] for player in self.show(match_id)["players"]]

    def scores(self, match_id=1):
        """The score, which must agree with the games."""
        match = self.show(match_id)
        winners = [game["winner"] for game in match["games"]]
        scores = [player["score"] for player in match["players"]]
        self.assertEqual(scores, [winners.count(0), winners.count(1)])
        return scores

    def moves(self, match_id=1):
        return [move for game in self.show(match_id)["games"] for move in game["moves"]]

    def read_until(self, process, start):
        """Reads a running game's lines, up to one that starts so."""
        for line in process.stdout:
            if line.startswith(start):
                return
        self.fail(f"the output ended before {start!r}: {process.stderr.read()}")
