import contextlib
import sqlite3

from helpers.matches import MatchTest


class Names(MatchTest):
    def test_they_are_trimmed_and_composed(self):
        self.scoreboard(names=("  Jose\u0301\t", "\u00a0李雷"))
        self.assertEqual(self.names(), ["Jos\u00e9", "李雷"])

    def test_they_match_in_any_case_and_normal_form(self):
        self.scoreboard(5, names=("José", "Ömer"), winners=["JOSE\u0301", " josé ", "ömer"])
        self.assertEqual(self.scores(), [2, 1])

    def test_two_that_differ_only_by_case_or_form_are_refused(self):
        for pair in (("Ann", "Ann"), ("Ann", "aNN "), ("É", "e\u0301")):
            self.refused("same name", "match", "new", *pair)
        self.refused("same name", "play", "Ann", "ann")

    def test_the_limit_is_64_characters_of_any_size(self):
        self.scoreboard(names=("🍎" * 64, "e\u0301" * 64))
        self.assertEqual(self.names(), ["🍎" * 64, "é" * 64])
        for name in ("a" * 65, "李" * 65, "李" * 5000):
            self.refused("limit is 64 characters", "match", "new", name, "Bob")

    def test_a_bad_one_is_refused_with_its_fault(self):
        cases = {
            "": "empty",
            " \t": "empty",
            "A\nB": "U.000A",
            "A\033[31m": "U.001B",
            "A\x7f": "U.007F",
            "A\x9b": "U.009B",
            "A\u202eB": "U.202E",
            "A\u2066B": "U.2066",
            "Jos\udce9": "not valid UTF-8",
        }
        for name, reason in cases.items():
            with self.subTest(ascii(name)):
                self.refused(reason, "match", "new", "Ann", name)
        self.assertEqual(self.json("match", "list"), [])

    def test_text_that_looks_like_code_is_only_a_name(self):
        for pair in (["'); DROP TABLE matches; --", '"\\%s%n'], ["--json", "NULL"], ["007", "7"]):
            with self.subTest(pair):
                match_id = self.scoreboard(names=pair, winners=pair[:1])
                self.assertEqual((self.names(match_id), self.scores(match_id)), (pair, [1, 0]))
                self.assertIn(f"{pair[0]} 1 - 0 {pair[1]}", self.output("match", "list"))

    def test_a_player_named_like_a_tie_can_lead(self):
        self.scoreboard(names=("Ann", "Same score! tied"), winners=["Same score! tied"])
        self.assertEqual(self.show()["leader"], 1)

    def test_they_do_not_depend_on_the_locale(self):
        self.output("match", "new", "José", "李雷", env={"LANG": "C"})
        self.assertIn("José leads", self.output("match", "score", 1, "JOSÉ", env={"LANG": "C"}))


class StoredNames(MatchTest):
    def test_names_that_a_release_took_still_open_score_and_import(self):
        self.refused("invisible", "match", "new", "\u2060", "Bob")
        self.refused("same name", "play", "Ann", "A\u200bnn")
        for names in (["\u3164", "\u2060"], ["Ann", "A\u200bnn"]):
            match_id = self.scoreboard()
            with contextlib.closing(sqlite3.connect(self.database)) as database, database:
                rows = [(name, match_id, seat) for seat, name in enumerate(names)]
                database.executemany("UPDATE seats SET name=? WHERE match_id=? AND seat=?", rows)
            self.output("match", "score", match_id, names[1])
            export = self.output("match", "export", match_id)
            copy = int(self.output("match", "import", "-", stdin=export))
            self.assertEqual((self.names(copy), self.scores(copy)), (names, [0, 1]))
