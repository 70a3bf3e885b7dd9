from helpers.matches import MatchTest


class Scoreboard(MatchTest):
    def test_a_new_one_prints_its_id_and_is_a_level_best_of_3(self):
        self.assertEqual(self.output("match", "new", "Ann", "Bob"), "1\n")
        match = self.show()
        self.assertEqual(
            [match[key] for key in ("id", "best_of", "finished", "leader", "games")],
            [1, 3, False, None, []],
        )
        self.assertIn("Same score! tied", self.output("match", "show", 1))

    def test_a_score_shows_who_leads(self):
        self.scoreboard()
        self.assertIn("Ann 0 - 1 Bob\nBob leads", self.output("match", "score", 1, "Bob"))
        self.assertEqual((self.scores(), self.show()["leader"]), ([0, 1], 1))

    def test_best_of_3_stops_at_two_wins(self):
        self.scoreboard(winners=["Ann", "Ann"])
        self.refused("the match is over", "match", "score", 1, "Bob")
        self.assertEqual((self.scores(), self.show()["finished"]), ([2, 0], True))
        self.assertIn("Ann has won", self.output("match", "show", 1))

    def test_an_even_match_can_end_level(self):
        self.scoreboard(best_of=2, winners=["Ann", "Bob"])
        self.refused("the match is over", "match", "score", 1, "Ann")
        self.assertIn("Same score! tied (the match is over)", self.output("match", "show", 1))

    def test_an_unknown_name_is_reported_even_when_the_match_is_over(self):
        self.scoreboard(best_of=1, winners=["Ann"])
        self.refused("unknown name 'Cy'.*Ann and Bob", "match", "score", 1, "Cy")

    def test_a_match_on_the_board_cannot_be_scored_by_hand(self):
        self.play()
        self.refused("played on the board", "match", "score", 1, "Ann")
        self.assertEqual(self.scores(), [0, 0])

    def test_new_and_score_give_the_match_as_json(self):
        self.assertEqual(self.json("match", "new", "Ann", "Bob"), self.show())
        self.assertEqual(self.json("match", "score", 1, "Ann"), self.show())


class Listing(MatchTest):
    def test_an_empty_list_says_how_to_start(self):
        self.assertIn("underboss play", self.output("match", "list"))
        self.assertEqual(self.json("match", "list"), [])

    def test_it_holds_each_match_without_its_games(self):
        self.scoreboard(winners=["Bob"])
        self.play("resign")
        expected = [self.show(1), self.show(2)]
        for match in expected:
            del match["games"]
        self.assertEqual(self.json("match", "list"), expected)
        self.assertRegex(self.output("match", "list"), r"\n +1 .*Bob leads\n +2 .*Bob has won\n")


class Deleting(MatchTest):
    def test_it_removes_that_match_alone(self):
        self.play("rest")
        self.scoreboard(winners=["Ann"])
        self.assertEqual(self.output("match", "delete", 1), "game deleted: id -> 1\n")
        self.assertEqual([match["id"] for match in self.json("match", "list")], [2])
        self.assertEqual(self.scores(2), [1, 0])

    def test_an_id_is_never_used_again(self):
        self.assertEqual(self.json("match", "delete", self.scoreboard())["id"], 1)
        self.assertEqual(self.scoreboard(), 2)

    def test_every_command_refuses_a_deleted_match(self):
        self.output("match", "delete", self.scoreboard())
        for line in ("show 1", "delete 1", "export 1", "score 1 Ann"):
            self.refused("there is no match 1", "match", *line.split())
        self.refused("there is no match 1", "play", "--resume", 1)
