"""docs/openapi.yaml describes the real routes, and no others."""

import re

from helpers.program import TESTS
from helpers.server import ServerTest

METHODS = ("GET", "POST", "DELETE", "PUT", "PATCH")
SPECIFICATION = (TESTS.parent / "docs" / "openapi.yaml").read_text()


def blocks(text, indent):
    """The keys of a YAML mapping at that indent, each with the text below it."""
    parts = re.split(rf"^ {{{indent}}}([^\s#:]+):", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


def documented_routes():
    return {
        (method.upper(), path): operation
        for path, item in blocks(blocks(SPECIFICATION, 0)["paths"], 2).items()
        for method, operation in blocks(item, 4).items()
        if method.upper() in METHODS
    }


def concrete(path):
    return path.format(id=1, game=1, seed=1, file="index.html")


class OpenApi(ServerTest):
    def test_it_lists_the_routing_table(self):
        source = (TESTS.parent / "src" / "server" / "routes.c").read_text()
        table = re.findall(r'\{METHOD_(\w+), [\w |]+, "(/[^"]*)", handle_', source)
        self.assertEqual(set(documented_routes()), set(table))

    def test_the_server_takes_just_those_methods_and_wants_just_those_tokens(self):
        self.create()
        routes = documented_routes()
        for path in {path for _, path in routes}:
            for method in METHODS:
                with self.subTest(method=method, path=path):
                    with self.send(method, concrete(path)).getresponse() as response:
                        status = response.status
                    operation = routes.get((method, path))
                    self.assertEqual(status == 405, operation is None)
                    if operation:
                        self.assertIn(f'"{status}"', blocks(operation, 8))
                        self.assertEqual(status == 401, "security" in blocks(operation, 6))

    def test_its_schemas_have_the_real_fields(self):
        match = self.create()
        schemas = blocks(blocks(blocks(SPECIFICATION, 0)["components"], 2)["schemas"], 4)

        def fields(name):
            return set(blocks(blocks(schemas[name], 6)["properties"], 8))

        board = self.get(f"{match.path}/games/1/board")
        self.assertEqual(set(self.get("/api/matches?ids=1")[0]), fields("Summary"))
        self.assertEqual(set(self.get(match.path)), fields("Summary") | fields("Match"))
        self.assertEqual(set(board), fields("Board"))
        self.assertEqual(set(board["mobs"][0]), fields("Mob"))
        self.assertEqual(set(board["moves"][0]), fields("Move"))
