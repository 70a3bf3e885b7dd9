"""Each layer includes only those below it, and the library keeps to itself."""

import re
import unittest

from helpers.program import TESTS

SOURCE = TESTS.parent / "src"

# From the bottom up. Folders on one level do not use each other.
LEVELS = [
    {"support"},
    {"core"},
    {"game"},
    {"engine"},
    {"system", "html"},
    {"json"},
    {"store"},
    {"referee"},
    {"ugi"},
    {"server", "arena", "balance"},
    {"cli"},
]
LEVEL = {folder: level for level, folders in enumerate(LEVELS) for folder in folders}
LIBRARY = {"support", "core", "game", "engine"}
SYSTEM_INCLUDE = r"^\s*#\s*include\s*<([^>]+?)(?:\.h)?>"
PLAIN_C = {
    "emmintrin",
    "inttypes",
    "limits",
    "math",
    "stdarg",
    "stdbool",
    "stddef",
    "stdint",
    "stdio",
    "stdlib",
    "string",
    "utf8proc",
}


def found_in_sources(pattern):
    """Each match of the pattern, with its file and that file's folder."""
    for path in sorted(SOURCE.glob("*/*.[ch]")):
        for match in re.findall(pattern, path.read_text(), re.MULTILINE):
            yield path.name, path.parent.name, match


class Layers(unittest.TestCase):
    def test_every_folder_has_a_level(self):
        self.assertEqual({path.name for path in SOURCE.iterdir() if path.is_dir()}, set(LEVEL))

    def test_includes_point_downwards(self):
        includes = list(found_in_sources(r'^#include "([^/"]+)/'))
        upwards = [
            each for each in includes if each[2] != each[1] and LEVEL[each[2]] >= LEVEL[each[1]]
        ]
        self.assertGreater(len(includes), 300)
        self.assertEqual(upwards, [])

    def test_the_library_includes_only_plain_c_and_utf8proc(self):
        headers = {
            name
            for _, folder, name in found_in_sources(SYSTEM_INCLUDE)
            if folder in LIBRARY and not name.startswith("underboss/")
        }
        self.assertEqual(headers - PLAIN_C, set())
        self.assertIn("utf8proc", headers)

    def test_that_check_sees_every_form_of_include(self):
        found = {name for _, _, name in found_in_sources(SYSTEM_INCLUDE)}
        self.assertLess({"sys/stat", "event2/event", "sqlite3"}, found - PLAIN_C)

    def test_all_sql_is_in_the_store(self):
        folders = {
            folder for _, folder, _ in found_in_sources(r"sqlite3_|database_(?:query|run)\(")
        }
        self.assertEqual(folders, {"store"})
