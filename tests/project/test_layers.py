"""Each layer uses only those below it, no files use each other, and the library keeps to itself."""

import graphlib
import re
import subprocess
import unittest
from collections import defaultdict

from helpers.program import BUILD, TESTS

SOURCE = TESTS.parent / "src"

# From the bottom up. Folders on one level do not use each other.
LIBRARY_LEVELS = [
    {"support"},
    {"core"},
    {"game", "json"},
    {"scenario", "words"},
    {"engine"},
    {"match"},
    {"coach"},
    {"views", "service"},
    {"api", "bots"},
]
PROGRAM_LEVELS = [
    {"system", "html"},
    {"store", "computer", "http"},
    {"referee", "ugi", "background"},
    {"sandbox"},
    {"submissions"},
    {"roster", "rating"},
    {"runner"},
    {"report"},
    {"course"},
    {"server", "site", "arena", "balance", "terminal"},
    {"cli"},
]
LEVELS = LIBRARY_LEVELS + PROGRAM_LEVELS
LEVEL = {folder: level for level, folders in enumerate(LEVELS) for folder in folders}
LIBRARY = set().union(*LIBRARY_LEVELS)

OWN_INCLUDE = r'^#include "([^"]+)\.h"'
SYSTEM_INCLUDE = r"^\s*#\s*include\s*<([^>]+?)(?:\.h)?>"
STANDARD = "assert inttypes limits math stdarg stdatomic stdbool stddef stdint stdio stdlib string"
PLAIN_C = {*STANDARD.split(), "emmintrin", "wasm_simd128", "utf8proc"}


def found_in_sources(pattern):
    """Each match of the pattern, after the folder and stem of its file, such as game/deal."""
    for path in sorted(SOURCE.rglob("*.[ch]")):
        for match in re.findall(pattern, path.read_text(), re.MULTILINE):
            yield f"{path.parent.name}/{path.stem}", match


def folder(module):
    return module.partition("/")[0]


def calls():
    """Which compiled file uses a symbol of which. A shared header would hide that from includes."""
    owners, uses = {}, []
    for source in SOURCE.rglob("*.c"):
        module = f"{source.parent.name}/{source.stem}"
        for built in list(BUILD.glob(f"src/CMakeFiles/*.dir/{source.relative_to(SOURCE)}.o"))[:1]:
            for line in subprocess.check_output(["nm", "-gP", built], text=True).splitlines():
                name, kind = line.split()[:2]
                if kind == "U":
                    uses.append((module, name))
                elif owners.setdefault(name, module) != module:
                    # From a static archive, the linker would silently take either.
                    raise AssertionError(f"{name} is in both {owners[name]} and {module}")
    return [(module, owners[name]) for module, name in uses if name in owners]


class Layers(unittest.TestCase):
    def test_every_folder_has_a_level(self):
        self.assertEqual({path.parent.name for path in SOURCE.rglob("*.[ch]")}, set(LEVEL))

    def test_the_groups_of_folders_follow_the_levels(self):
        groups = ["support", "core", "library", "platform", "contests", "programs"]
        placed = {
            (LEVEL[path.parent.name], groups.index(path.relative_to(SOURCE).parts[0]))
            for path in SOURCE.rglob("*.[ch]")
        }
        by_level = [group for _, group in sorted(placed)]
        self.assertEqual((by_level, len(placed)), (sorted(by_level), len(LEVELS)))

    def test_includes_point_downwards(self):
        pairs = {(folder(user), folder(used)) for user, used in found_in_sources(OWN_INCLUDE)}
        self.assertGreater(len(pairs), 50)
        self.assertEqual([(a, b) for a, b in pairs if a != b and LEVEL[b] >= LEVEL[a]], [])

    def test_http_knows_nothing_of_the_game(self):
        includes = found_in_sources(OWN_INCLUDE)
        used = {folder(used) for user, used in includes if folder(user) == "http"}
        self.assertEqual(used, {"http", "json", "support", "system"})

    def test_there_is_no_circle_of_files(self):
        linked = calls()
        self.assertGreater(len(linked), 500)
        graph = defaultdict(set)
        for user, used in [*linked, *found_in_sources(OWN_INCLUDE)]:
            graph[user] |= {used} - {user}
        graphlib.TopologicalSorter(graph).prepare()  # Raises an error that names any circle.

    def test_the_library_includes_only_plain_c_and_utf8proc_and_jansson(self):
        beyond = {
            (module, name)
            for module, name in found_in_sources(SYSTEM_INCLUDE)
            if folder(module) in LIBRARY and name not in PLAIN_C and folder(name) != "underboss"
        }
        self.assertEqual(
            beyond,
            {
                ("engine/forward", "cpuid"),
                ("json/value", "jansson"),
                ("json/value", "errno"),
                ("scenario/change", "jansson"),
                ("support/aligned", "malloc"),
            },
        )

    def test_that_check_sees_every_form_of_include(self):
        found = {name for _, name in found_in_sources(SYSTEM_INCLUDE)}
        self.assertLess({"sys/stat", "event2/event", "sqlite3"}, found - PLAIN_C)

    def test_the_folders_of_the_page_import_only_those_below(self):
        web, order = SOURCE.parent / "web", ["ui", "backend", "board", "screens", "course"]
        imports = {
            (path.relative_to(web), (path.parent / used).resolve().relative_to(web))
            for path in web.glob("*/**/*.js")
            for used in re.findall(r'^(?:import |}).*from "(.+)";', path.read_text(), re.MULTILINE)
        }
        upward = {a for a, b in imports if order.index(b.parts[0]) > order.index(a.parts[0])}
        entry_points = {"backend/local/main.js", "backend/local/report.js"}
        self.assertEqual({str(path) for path in upward}, entry_points)
        users = {str(user) for user, used in imports if used.name == "remote.js"}
        self.assertEqual(users, {"backend/follow.js"})

    def test_all_sql_is_in_the_store_and_the_course(self):
        users = found_in_sources(r"sqlite3_|database_(?:query|run)\(")
        self.assertEqual({folder(module) for module, _ in users}, {"store", "course"})

    def test_only_the_programs_and_the_servers_logs_print(self):
        users = found_in_sources(r"\b(?:f?printf|f?puts|putchar)\(|\bstd(?:out|err)\b")
        printers = {each for each, _ in users if folder(each) not in {"cli", "terminal", "site"}}
        # The unpacker is a program too, which runs in the sandbox.
        self.assertEqual(printers, {"http/http", "system/log", "submissions/unpack"})
