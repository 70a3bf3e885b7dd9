"""What the library offers to other programs, and what it asks of them."""

import re
import subprocess
import unittest

from helpers.program import BUILD, TESTS

INCLUDE = TESTS.parent / "include"
HEADERS = sorted(INCLUDE.glob("underboss/*.h"))
RELEASED = set((TESTS / "project/exported_symbols.txt").read_text().split())
FORBIDDEN = (
    r"^_*(f?open|f?write|f?read|f?puts|f?printf|exit|getenv|time|clock\w*|pthread_\w+)(_chk)?$"
)


def symbols(library, *options):
    listing = subprocess.check_output(["nm", "--portability", *options, BUILD / library], text=True)
    names = {line.split()[0].split("@")[0] for line in listing.splitlines() if " " in line}
    return {name for name in names if "san" not in name}  # Sanitizers add their own.


class Library(unittest.TestCase):
    def test_both_libraries_export_exactly_the_listed_symbols(self):
        """A symbol may be added to the list, but never taken out."""
        self.assertEqual(symbols("libunderboss.so", "--dynamic", "--defined-only"), RELEASED)
        self.assertEqual(symbols("libunderboss.a", "--extern-only", "--defined-only"), RELEASED)

    def test_the_rules_library_is_the_same_without_the_engine(self):
        rules = {name for name in RELEASED if not re.match("ub_(engine|search)_", name)}
        self.assertEqual(symbols("libunderboss-rules.so", "--dynamic", "--defined-only"), rules)
        self.assertEqual(symbols("libunderboss-rules.a", "--extern-only", "--defined-only"), rules)
        for library, has_weights in (("libunderboss.a", True), ("libunderboss-rules.a", False)):
            self.assertEqual(b"UBWEIGH" in (BUILD / library).read_bytes(), has_weights)

    def test_the_headers_declare_the_same(self):
        text = "".join(header.read_text() for header in HEADERS)
        self.assertEqual(set(re.findall(r"^UB_API [^(]*?(\w+)\(", text, re.MULTILINE)), RELEASED)

    def test_it_uses_no_files_clocks_threads_or_exit(self):
        used = symbols("libunderboss.so", "--dynamic", "--undefined-only")
        self.assertIn("malloc", used)
        self.assertEqual([name for name in used if re.match(FORBIDDEN, name)], [])

    def test_the_call_that_the_header_shows_for_conquering_compiles(self):
        shown = re.findall(
            r"^ \*     (.*)", (INCLUDE / "underboss/mob.h").read_text(), re.MULTILINE
        )
        self.assertIn("ub_mob_conquer_city", "".join(shown))
        source = "#include <underboss/mob.h>\nvoid f(ub_mob giants, ub_mob thorns) {%s}"
        command = ["cc", "-xc", "-Wall", "-Werror", "-fsyntax-only", f"-I{INCLUDE}", "-"]
        subprocess.run(command, input=source % "".join(shown), text=True, check=True)
