from helpers.program import BUILD, TESTS, ProgramTest, typed


class Examples(ProgramTest):
    def test_each_example_prints_its_expected_output_byte_for_byte(self):
        names = sorted(source.stem for source in (TESTS.parent / "examples").glob("*.c"))
        self.assertLessEqual({"food", "match", "mobs", "turf_war"}, set(names))
        for name in names:
            with self.subTest(name), open(self.folder / name, "w+b") as printed:
                self.program = BUILD / "examples" / name
                self.output(stdout=printed)
                printed.seek(0)
                self.assertEqual(printed.read(), (TESTS / f"cli/expected/{name}.txt").read_bytes())

    def test_the_front_end_plays_undoes_hints_and_ends_under_a_scenario(self):
        """The scenario only renames a gang, so the engine needs no training."""
        self.program = BUILD / "examples/front_end"
        scenario = '{"format": 1, "deal": {"gangs": [{"name": "Mud Larks"}, {}, {}]}}'
        lines = typed("undo", "recruit", "undo", "moves", "hint", "buy shotgun", *["rest"] * 20)
        said = self.output(scenario, stdin=lines)
        self.assertIn("Mud Larks", said)
        self.assertEqual(said.count("Week 1 of 20"), 2)
        self.assertRegex(said, r"(?s)Player recruited .*\nTry .*costs 600 money.* wins? ")
