"""What someone who wants only the three rule sets does first, in a copy that has nothing else."""

import re
import shutil
import subprocess

from helpers.program import TESTS, ProgramTest

ROOT = TESTS.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")


class FirstSteps(ProgramTest):
    def run_beside_the_core(self, line):
        for part in ("src/core", "src/support", "include", "examples", "tools"):
            shutil.copytree(ROOT / part, self.folder / part)
        shutil.copy(ROOT / "dev", self.folder)
        result = subprocess.run(line, shell=True, cwd=self.folder, capture_output=True, check=False)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout

    def test_the_readmes_example_and_cc_line_print_what_it_says(self):
        (source,) = re.findall(r"^```c\n(.*?)^```", README, re.DOTALL | re.MULTILINE)
        (line,) = re.findall(r"^cc .*", README, re.MULTILINE)
        (promised,) = re.findall(r"^It prints `(.*?)`", README, re.MULTILINE)
        (self.folder / "hello.c").write_text(source)
        self.assertEqual(self.run_beside_the_core(line).decode(), promised + "\n")

    def test_dev_examples_prints_the_three_examples(self):
        expected = [TESTS / f"cli/expected/{name}.txt" for name in ("mobs", "food", "match")]
        printed = self.run_beside_the_core("./dev examples")
        self.assertEqual(printed, b"".join(path.read_bytes() for path in expected))
