"""Playing with moves from a pipe."""

import re

from helpers.matches import TWO_PEOPLE, MatchTest
from helpers.program import typed
from helpers.vectors import moves_of, read_vectors, recorded_game


class Moves(MatchTest):
    def test_a_whole_game_is_stored_with_its_winner(self):
        rows = recorded_game(1)
        winner = "ab".index(rows[-1]["winner"])
        text = self.play(*moves_of(rows)).stdout
        game = self.show()["games"][0]
        self.assertEqual(game["moves"], moves_of(rows))
        self.assertEqual((game["winner"], game["ending"]), (winner, "played"))
        self.assertIn(f"{self.names()[winner]} has won", text)

    def test_a_number_picks_from_the_legal_moves_in_order(self):
        rows = recorded_game(1)
        self.play(*(row["legal"].split().index(row["move"]) + 1 for row in rows[:-1]))
        self.assertEqual(self.moves(), moves_of(rows))

    def test_a_move_may_be_typed_in_any_case_and_with_a_space(self):
        self.play("STEAL D", "", "  Promote:1\t", "eat   Apple")
        self.assertEqual(self.moves(), ["steal:d", "promote:1", "eat:apple"])

    def test_a_move_may_name_what_is_on_the_board(self):
        self.play("rob the wharf dogs", "conquer Austin")
        self.assertEqual(self.moves(), ["steal:d", "conquer:7"])
        self.assertEqual(
            self.json("position", "rob", "the", "wharf", "dogs", "conquer", "Austin", "rest"),
            self.json("position", "steal:d", "conquer:7", "rest"),
        )

    def test_help_does_not_call_resigning_free(self):
        free, _, final = self.play("help").stdout.partition("To stop playing:")
        self.assertRegex(free, r"(?s)do\s+not\s+cost\s+your\s+turn.*  hint ")
        self.assertEqual(("resign" in free, "  resign " in final), (False, True))

    def test_a_windows_file_without_a_last_line_break_is_read(self):
        self.output(*TWO_PEOPLE, stdin="\ufeffrecruit\r\n1\r\nrest")
        self.assertEqual(self.moves(), ["recruit", "recruit", "rest"])

    def test_a_bad_line_gets_its_reason_and_costs_no_turn(self):
        cases = {
            "stael c": "did you mean steal:c",
            "hnit": "did you mean hint",
            "conquer 8": "costs 60,000 wealth and you have 46,000",
            "attack a": "your own mob",
            "0": "choose from 1 to 15",
            "16": "choose from 1 to 15",
            "4294967297": "choose from 1 to 15",
            "rest\0": "not a move",
            "x" * 100_000: "too long",
        }
        for match_id, (line, reason) in enumerate(cases.items(), 1):
            with self.subTest(line[:30]):
                self.assertIn(reason, self.play(line, "recruit").stderr)
                self.assertEqual(self.moves(match_id), ["recruit"])

    def test_a_losing_attack_is_played_without_a_question(self):
        self.assertIn("lost 5 to 11", self.play("attack e", "rest").stdout)
        self.assertEqual(self.moves(), ["attack:e", "rest"])


class Requests(MatchTest):
    def test_a_hint_is_not_played_and_its_first_sentence_can_be_typed(self):
        order = re.search(r"Hint: ([^.]+)\.", self.play("hint").stdout)[1]
        self.assertEqual(self.moves(), [])
        self.output("play", "--resume", stdin=typed(order))
        self.assertEqual(self.moves(), [self.json("hint", "--deal", self.show()["deal"])["move"]])

    def test_a_hint_is_shown_and_explained_only_once_it_is_asked_for(self):
        result = self.play("show", "details", "hint", "details", "show", "", "q", "rest")
        self.assertEqual(result.stderr.count("type 'hint' first"), 2)
        words = " ".join(result.stdout.split())
        self.assertRegex(words, "Details: .*With best play.*At stake.*With the hint. Week 1: you ")
        self.assertEqual((self.moves(), self.show()["games"][0]["hints"]), (["rest"], [0]))

    def test_asking_for_information_costs_no_turn(self):
        text = self.play("HELP", "moves", "rules", "board", "rest").stdout
        self.assertRegex(text, r"\n  resign +gives up")
        self.assertIn("an Associate joins", text)
        self.assertIn(self.output("rules"), text)
        self.assertEqual(self.moves(), ["rest"])

    def test_quitting_saves_and_reads_no_further(self):
        self.assertIn("underboss play --resume 1", self.play("rest", "quit", "rest").stdout)
        self.assertEqual(self.moves(), ["rest"])

    def test_the_end_of_input_saves_like_quitting(self):
        self.assertIn("underboss play --resume 1", self.play("rest").stdout)
        self.assertFalse(self.show()["finished"])

    def test_resigning_loses_that_game_only(self):
        self.assertIn("Bob resigned", self.play("rest", "resign", best_of=3).stdout)
        self.assertEqual([game["ending"] for game in self.show()["games"]], ["resigned", None])
        self.assertEqual(self.scores(), [1, 0])


class Series(MatchTest):
    def test_each_deal_is_played_from_both_sides_and_deals_wrap(self):
        last_deal = 2**32 - 1
        self.output("play", "Ann", "Bob", "--best-of", 4, "--deal", last_deal, stdin="resign\n" * 4)
        starts = [self.json("position", "--deal", last_deal), read_vectors("deals")[0]]
        self.assertEqual(
            [(game["start"], game["first"]) for game in self.show()["games"]],
            [(start["position"], first) for start in starts for first in (0, 1)],
        )
        self.assertEqual((self.scores(), self.show()["finished"]), ([2, 2], True))

    def test_a_match_stops_once_it_is_decided(self):
        self.play("resign", "rest", "resign", "recruit", best_of=3)
        self.assertEqual((self.scores(), self.moves()), ([0, 2], ["rest"]))


class Resuming(MatchTest):
    def test_it_takes_the_latest_unfinished_match_that_play_started(self):
        self.play()
        self.play("recruit")
        self.play("resign")
        self.scoreboard()
        self.output("match", "import", "-", stdin=self.output("match", "export", 1))
        self.assertIn("Ann recruited", self.output("play", "--resume", stdin="rest\n"))
        self.assertEqual(self.moves(2), ["recruit", "rest"])

    def test_it_takes_the_match_that_is_named(self):
        self.play()
        self.play()
        self.output("play", "--resume", 1, stdin="rest\n")
        self.assertEqual((self.moves(1), self.moves(2)), (["rest"], []))

    def test_it_refuses_when_there_is_nothing_to_play(self):
        self.play("resign")
        self.scoreboard()
        self.refused("no unfinished match", "play", "--resume")
        self.refused("match 1 is over", "play", "--resume", 1)
        self.refused("match 2 is a scoreboard", "play", "--resume", 2)


class Computers(MatchTest):
    def test_by_default_the_user_plays_one_game_against_level_2(self):
        self.output("play", stdin="rest\n")
        match = self.show()
        self.assertEqual([player["level"] for player in match["players"]], [None, 2])
        self.assertEqual((self.names()[0], match["best_of"], len(self.moves())), ("tester", 1, 2))

    def test_a_computer_named_alone_moves_first_against_the_user(self):
        self.output("play", "computer:1", env={"USER": None})
        self.assertEqual((self.names()[1], len(self.moves())), ("Player", 1))

    def test_the_default_deal_is_random(self):
        for _ in range(3):
            self.output("play")
        self.assertGreater(len({match["deal"] for match in self.json("match", "list")}), 1)

    def test_two_of_one_level_get_distinct_names_and_finish_the_match(self):
        self.output("play", "computer:1", "computer:1", "--best-of", 3, "--deal", 5)
        self.assertNotEqual(*self.names())
        self.assertEqual(max(self.scores()), 2)

    def test_the_same_deal_and_moves_get_the_same_replies_even_after_resuming(self):
        half = typed(*["rest"] * 5)
        for level, match_id in ((1, 1), (2, 3)):
            command = ("play", "Ann", f"computer:{level}", "--deal", 9)
            self.output(*command, stdin=half * 2)
            self.output(*command, stdin=half)
            self.attempt("play", "--resume", match_id + 1, stdin=half)
            self.assertGreater(len(self.moves(match_id)), 2)
            self.assertEqual(self.moves(match_id), self.moves(match_id + 1))
