import copy
import json

from helpers.matches import MatchTest
from helpers.vectors import moves_of, recorded_game


def changed(document, path, value):
    result = holder = copy.deepcopy(document)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return result


class ExportAndImport(MatchTest):
    def export(self, match_id=1):
        return self.output("match", "export", match_id)

    def export_of_every_ending(self):
        self.play(*moves_of(recorded_game(1)), "rest", "resign", "recruit", "rest", best_of=5)
        return self.export()

    def assert_imports_as_match_1(self, contents):
        (self.folder / "match.json").write_bytes(contents)
        match_id = int(self.output("match", "import", "match.json"))
        self.assertEqual(self.show(match_id), {**self.show(1), "id": match_id})
        self.assertEqual(self.export(match_id), self.export(1))

    def test_played_resigned_and_unfinished_games_survive_the_round_trip(self):
        text = self.export_of_every_ending()
        endings = [game["ending"] for game in json.loads(text)["games"]]
        self.assertEqual(endings, ["played", "resigned", None])
        self.assert_imports_as_match_1(text.encode())

    def test_a_scoreboard_survives_the_round_trip_and_goes_on(self):
        self.scoreboard(names=("José", "李雷"), winners=["李雷"])
        self.assert_imports_as_match_1(self.export().encode())
        self.output("match", "score", 2, "José")
        self.assertEqual((self.scores(1), self.scores(2)), ([0, 1], [1, 1]))

    def test_an_imported_match_goes_on_against_the_same_computer(self):
        self.output("play", "Ann", "computer:1", "--deal", 0, stdin="rest\n")
        self.assertEqual(self.output("match", "import", "-", stdin=self.export()), "2\n")
        self.output("play", "--resume", 2, stdin="rest\n")
        self.assertEqual(len(self.moves(2)), 4)

    def test_a_file_saved_on_windows_is_read(self):
        self.scoreboard(names=("José", "🍎"), winners=["🍎"])
        text = self.export().replace("\n", "\r\n")
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
            with self.subTest(encoding):
                self.assert_imports_as_match_1(text.encode(encoding))

    def test_a_bad_import_names_the_fault_and_stores_nothing(self):
        document = json.loads(self.export_of_every_ending())
        first = document["games"][0]
        cases = [
            (("games", 2, "moves", 1), "attack:b", "game 3, move 2: attack:b .*own mob"),
            (("games", 0, "moves", 4), "recriut", "game 1, move 5: .*recruit"),
            (("games", 1, "moves", 0), 7, "game 2, move 1: expected text"),
            (("games", 0, "moves"), first["moves"] + ["rest"], r"game 1, move \d+: .*over"),
            (("games", 0, "moves"), first["moves"][:-1], "game 1: .*do not finish it"),
            (("games", 0, "winner"), 1 - first["winner"], "game 1: .*winner"),
            (("games", 1, "ending"), "drawn", "game 2: 'drawn' is not an ending"),
            (("games", 1, "first"), 0, "game 2: first: expected 1"),
            (("games", 2, "start"), first["start"], "game 3: .*deal 1"),
            (("players", 0, "score"), 5, r"players\[0\].score"),
            (("players", 0, "level"), 7, r"players\[0\].level"),
            (("players", 1, "name"), "ANN", "same name"),
            (("players", 1, "name"), "B\033[2J", "control"),
            (("best_of",), 1, "game 2.*already over"),
            (("best_of",), 0, "best_of"),
            (("bestof",), 5, "did you mean 'best_of'"),
            (("deal",), -1, "deal"),
            (("format",), 999, "upgrade Underboss"),
            (("rules_version",), 999, "rules_version.*upgrade Underboss"),
        ]
        before = self.database.read_bytes()
        for path, value, reason in cases:
            with self.subTest(path=path, value=value):
                text = json.dumps(changed(document, path, value))
                self.refused(f"standard input: .*{reason}", "match", "import", "-", stdin=text)
        self.assertEqual(self.database.read_bytes(), before)

    def test_a_file_that_is_no_export_is_refused_by_name(self):
        cases = {
            b"": "empty",
            b'{\n"format": 1,': "line 2",
            b'{"format": 1, "format": 1}': "duplicate",
            b'["\\u0000"]': "text cannot hold",
            b"[]": "not an Underboss match export",
            b"[" * 100_000: "not valid JSON",
            bytes(range(255)): "UTF",
        }
        for contents, reason in cases.items():
            with self.subTest(reason):
                (self.folder / "bad.json").write_bytes(contents)
                self.refused(f"bad.json: .*{reason}", "match", "import", "bad.json")
        self.refused("absent.json: cannot read it", "match", "import", "absent.json")
        self.refused("cannot read it", "match", "import", self.folder)
        self.assertFalse(self.database.exists())
