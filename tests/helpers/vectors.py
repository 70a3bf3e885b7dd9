"""The cases in tests/vectors."""

import csv

from helpers.program import TESTS


def read_vectors(name):
    with open(TESTS / "vectors" / f"{name}.tsv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def recorded_game(number):
    """A game's rows: one for each position, the last being its end."""
    return [row for row in read_vectors("games") if row["game"] == str(number)]


def moves_of(rows):
    return [row["move"] for row in rows[:-1]]
