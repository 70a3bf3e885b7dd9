"""Each limit of docs/limits.md, at it and past it, under a cap on memory and time."""

import json
import resource

from helpers.matches import TWO_PEOPLE, MatchTest
from helpers.program import TESTS, typed

MEGABYTES, CPU_SECONDS = 2500, 60
MIB = 1 << 20
FINISHED = "SSA/SSA/SUA/SCC/CCCS 1/1/1/1/1 3a/3b/9c/9d/7e/7-/4-/6-/6-/6- 6,100,3,-/6,200,3,- 40 -"


class Limits(MatchTest):
    megabytes = MEGABYTES

    def setUp(self):
        super().setUp()
        self.sanitized = b"__asan_init" in self.program.read_bytes()
        self.environment["ASAN_OPTIONS"] += f":hard_rss_limit_mb={MEGABYTES}"

    def cap(self):
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        if not self.sanitized:  # ASan reserves far more than it uses, and has its own cap above.
            resource.setrlimit(resource.RLIMIT_DATA, (self.megabytes * MIB,) * 2)

    def start(self, *args, **options):
        return super().start(*args, preexec_fn=self.cap, **options)

    def file(self, text):
        (self.folder / "input").write_text(text)
        return "input"

    def test_numbers_on_the_command_line(self):
        for limit, command in [
            (65535, "match new Ann Bob --best-of {}"),
            (2**32 - 1, "position --deal {}"),
            (2**32 - 1, "simulate --games 1 --seed {}"),
            (256, "simulate --games 2 --jobs {}"),
            (3600000, "arena check computer:1 --movetime {0} --margin {0} --startup {0}"),
            (1 << 20, "arena check computer:1 --memory {}"),
            (400, "arena run a computer:3 computer:1 --sprt-elo {}"),
            (10000, "arena run b computer:1 computer:1 --shard 1/{}"),
            (1000, "arena run c computer:1 computer:1 --games 2 --format swiss --rounds {} --sprt"),
            (10**8, "arena run d computer:3 computer:1 --sprt --games {}"),
        ]:
            with self.subTest(command):
                self.misused(str(limit), *command.format(limit + 1).split())
                self.output(*command.format(limit).split())

    def test_jobs_too_long_to_run_get_past_their_limit_to_the_next_check(self):
        self.refused("cannot write", "train", "missing/file", "--games", 10**9)
        self.misused("1000000000", "train", "file", "--games", 10**9 + 1)
        self.refused("cannot read", "simulate", "--scenario", "missing", "--games", 10**6)
        self.misused("1000000", "simulate", "--games", 10**6 + 1)
        self.refused("weeks=0", "simulate", "--sweep", "weeks=" + "1," * 11 + "0")
        self.misused("12", "simulate", "--sweep", "weeks=" + "1," * 12 + "0")

    def test_perft_depth(self):
        self.assertEqual(self.output("perft", 12, "--from", FINISHED), "0\n")
        self.misused("12", "perft", 13)

    def test_a_line_to_play(self):
        result = self.attempt(*TWO_PEOPLE, stdin=typed("recruit".ljust(1025), "rest".ljust(1024)))
        self.assertIn("1024 bytes", result.stderr)
        self.assertEqual(self.moves(), ["rest"])

    def test_a_line_to_the_engine(self):
        lines = typed("isready".ljust(65536), "isready".ljust(65537))
        self.assertRegex(
            self.output("engine", stdin=lines), r"\Areadyok\ninfo string .*65536 bytes\n\Z"
        )

    def test_the_size_of_files(self):
        export = self.output("match", "export", self.scoreboard())
        roster = "Ann,computer:1\nBob,computer:1\n"
        for megabytes, text, command in [
            (512, export, ("match", "import")),
            (1, '{"format": 1}', ("scenario", "check")),
            (16, roster, ("arena", "run", "cup.arena", "--roster")),
        ]:
            self.output(*command, self.file(text.ljust(megabytes * MIB)))
            with (self.folder / "input").open("a") as file:
                file.write(" ")
            self.refused(f"{megabytes} MiB", *command, "input")
            self.refused(f"{megabytes} MiB", *command, "/dev/zero")

    def test_the_shape_of_json(self):
        def nested(levels):
            return "[" * levels + "]" * levels

        def commas(count):
            return "[" + "null," * count + "null]"

        def lists(count):
            return "[" + "[]," * (count - 2) + "[]]"

        for make, limit, complaint in [
            (nested, 2048, "depth"),
            (commas, 14_000_000, "14000000 commas"),
            (lists, 400_000, "400000 opening"),
        ]:
            self.refused("not an Underboss match", "match", "import", self.file(make(limit)))
            self.refused(complaint, "match", "import", self.file(make(limit + 1)))

    def test_the_longest_match_imports_whole(self):
        export = json.loads(self.output("match", "export", self.scoreboard(65535)))
        export["games"] = [
            {"moves": [], "winner": game % 2, "ending": "played"} for game in range(65535)
        ]
        export["players"] = [{"name": "Ann"}, {"name": "Bob"}]
        match_id = int(self.output("match", "import", self.file(json.dumps(export))))
        self.assertIn("Ann 32768 - 32767 Bob", self.output("match", "show", match_id))

    def test_the_limits_on_an_import_hold_the_longest_export(self):
        """Two games of the longest moves are exported, and what one adds is scaled up."""
        dish = "d" * 16
        scenario = json.loads((TESTS / "fixtures/scenarios/most.json").read_text())
        scenario["rules"].update(weeks=100, hunger_limit=255)
        scenario["menu"] = [{"name": dish, "price": 0, "fruit": {"weight_in_kg": 0.25}}]
        scenario["deal"]["strength"] = 0
        command = ("play", "A", "B", "--best-of", 9, "--scenario", self.file(json.dumps(scenario)))
        self.output(*command, stdin=typed(*[f"eat:{dish}"] * 200))
        one = self.output("match", "export", 1)
        self.output("play", "--resume", stdin=typed(*[f"eat:{dish}"] * 200))
        two = self.output("match", "export", 1)
        self.assertEqual(two.count(f'"eat:{dish}"'), 400)
        for measure, limit in [
            (len, 512 * MIB),
            (lambda text: text.count(","), 14_000_000),
            (lambda text: text.count("[") + text.count("{"), 400_000),
        ]:
            self.assertLess(measure(one) + 65535 * (measure(two) - measure(one)), limit)

    def test_no_memory_for_an_import_is_called_that(self):
        self.environment["ASAN_OPTIONS"] += (
            ":allocator_may_return_null=1:max_allocation_size_mb=100"
        )
        self.megabytes = 150
        result = self.attempt("match", "import", self.file("[" + "true," * 13_000_000 + "true]"))
        self.assertIn("underboss: input: out of memory", result.stderr)

    def test_a_bots_command(self):
        for at_limit, more, complaint in [
            ("missing".ljust(4096), " ", "4096"),
            ("missing" + " x" * 255, " x", "256"),
        ]:
            self.refused("could not be started", "arena", "check", at_limit)
            self.refused(complaint, "arena", "check", at_limit + more)

    def test_bots_and_columns_in_a_roster(self):
        def roster(bots, columns):
            lines = [
                "name,command" + ",x" * (columns - 2),
                *(f"{n},computer:1" for n in range(bots)),
            ]
            return ("arena", "run", "cup.arena", "--roster", self.file(typed(*lines)))

        self.misused("even", *roster(1024, 1000), "--games", 3)
        self.refused("limit is 1024", *roster(1025, 64))
        self.refused("too many bots: the limit is 1024", *roster(1024, 2), "computer:2")
        self.refused("limit is 1000", *roster(2, 1001))
