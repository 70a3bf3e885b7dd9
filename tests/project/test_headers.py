"""The public headers, under the C and C++ compilers that their users have."""

import subprocess
import unittest

from helpers.program import TESTS

INCLUDE = TESTS.parent / "include"
HEADERS = sorted(INCLUDE.glob("underboss/*.h"))


class Headers(unittest.TestCase):
    def test_each_header_compiles_alone_as_c_and_as_cpp(self):
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only", f"-I{INCLUDE}"]
        for compiler in (["cc", "-xc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]):
            result = subprocess.run([*compiler, *strict, *HEADERS], capture_output=True, text=True)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
