from helpers.program import BUILD, TESTS, ProgramTest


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
