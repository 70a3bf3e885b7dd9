import copy
import csv
import json
import pickle
import random
import signal
from pathlib import Path

import pytest
from underboss import City, Cost, Game

VECTORS = Path(__file__).resolve().parents[1] / "vectors"


def after(*moves, **start):
    game = Game(**start)
    for move in moves:
        game.play(move)
    return game


def perft(game, depth):
    if depth == 0:
        return 1
    count = 0
    for move in game.legal_moves():
        game.play(move)
        count += perft(game, depth - 1)
        game.undo()
    return count


def test_a_walk_counts_what_the_program_counts(program):
    game = Game(deal=7)
    assert perft(game, 3) == int(program("perft", 3, "--deal", 7).split()[-1])
    assert game.position == Game(7).position


def test_the_recorded_games_have_the_same_legal_moves():
    with open(VECTORS / "games.tsv") as file:
        rows = list(csv.DictReader((x for x in file if x[0] != "#"), delimiter="\t"))
    assert len(rows) > 400
    for row in rows:
        expected = tuple(move for move in row["legal"].split() if move != "-")
        assert Game(position=row["position"]).legal_moves() == expected


def test_the_state_by_name():
    game = after("steal:c")
    assert game.crews == {"a": "SSA", "b": "SSA", "c": "SUA", "d": "SCC", "e": "CCCS"}
    assert list(game.power.values()) == [5, 5, 7, 8, 11]
    assert (game.wealth["a"], game.wealth["c"], game.city_value["e"]) == (69_000, 19_000, 7)
    assert (game.scores, game.scores_with_bonus) == ({"a": 3, "b": 3}, {"a": 4, "b": 4})
    assert (game.strength, game.money) == ({"a": 2, "b": 6}, {"a": 200, "b": 200})
    assert (game.week, game.weeks_left, game.to_move, game.winner) == (1, 20, "b", None)
    assert (game.safe_from["c"], game.safe_from["d"], game.income["b"]) == ("steal", None, 3000)
    assert game.cities[0] == City(1, "San Francisco", 3, "a") and game.cities[5].owner is None
    assert (game.mobs["c"].power, game.players["b"].money) == (7, 200)


def test_an_offer_has_its_cost_and_effects_or_its_reason():
    game = Game()
    heist, bat = game.offer("Steal:C"), game.offer("buy:bat")
    assert (heist.legal, heist.cost, heist.loot) == (True, Cost(0, 0, 4), 20_000)
    assert (game.offer("attack:e").loser, game.offer("conquer:7").points["a"]) == ("a", 4)
    assert (bat.legal, bat.reason) == (False, "it costs 400 money and you have 100")
    assert tuple(offer.move for offer in game.offers()) == game.legal_moves()


def test_a_finished_game():
    game = after(*["rest"] * 40)
    assert (game.to_move, game.winner, game.legal_moves(), game.weeks_left) == (None, "b", (), 0)
    assert "Player b wins" in game.result
    assert game.playouts(3) == {"a": 0, "b": 3}
    with pytest.raises(ValueError, match="over"):
        game.play("rest")


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
@pytest.mark.parametrize(
    "start", [{"deal": 9, "scenario": "quick"}, {"position": after("rest").position}]
)
def test_a_copy_keeps_its_rules_names_and_moves_and_goes_its_own_way(clone, start):
    game = after("recruit", **start)
    other = clone(game)
    assert (str(other), other.scenario, other.key) == (str(game), game.scenario, game.key)
    other.undo()
    assert (other.position, game.moves) == (Game(**start).position, ("recruit",))


def test_the_key_is_of_the_position_alone():
    assert after("rest", "rest", "recruit").key == after("recruit", "rest", "rest").key
    games = [after(move, deal=deal) for deal in range(200) for move in Game(deal).legal_moves()]
    assert len({game.key for game in games}) == len({game.position for game in games})


def test_playouts_repeat_with_a_seed_and_agree_with_random_play():
    game = after("recruit")
    wins = game.playouts(4000, seed=1)
    assert wins == game.playouts(4000, seed=1) != game.playouts(4000, seed=2)
    chance, won = random.Random(1), 0
    for _ in range(1000):
        other = game.copy()
        while other.to_move:
            other.play(chance.choice(other.legal_moves()))
        won += other.winner == "a"
    assert won / 1000 == pytest.approx(wins["a"] / 4000, abs=0.05)


def test_it_prints_as_the_program_draws_it(program):
    assert str(after("recruit", deal=7)) in program("position", "--deal", 7, "recruit")


def test_names_stay_text_in_a_notebook():
    scenario = Game(scenario="classic").scenario
    scenario["setup"]["mobs"][0]["name"] = "<i>Mob"
    page = Game(scenario=scenario)._repr_html_()
    assert "&lt;i&gt;Mob" in page and "<i>" not in page and "Week 1 of" in page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_scenario_is_a_file_its_text_or_a_dict(tmp_path, encoding):
    scenario = {"format": 1, "name": "Café", "rules": {"weeks": 3}}
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(scenario, ensure_ascii=False), encoding)
    for given in (path, str(path), json.dumps(scenario), scenario):
        game = Game(scenario=given)
        assert (game.weeks_left, game.scenario["name"]) == (3, "Café")


@pytest.mark.parametrize("name", ["Zoë".encode() + b"\xe9", "Zoë".encode("windows-1252")])
def test_a_scenario_with_a_stray_byte_is_refused(tmp_path, name):
    path = tmp_path / "mine.json"
    path.write_bytes(b'{"format": 1, "name": "%s"}' % name)
    with pytest.raises(ValueError, match=r"mine.json: .*byte 0xe[9b] in position 2\d.*as UTF-8"):
        Game(scenario=path)


class Noted(Game):
    """It has a __dict__."""


class Slotted(Game):
    __slots__ = ("note", "unset")


class Both(Slotted):
    """It has slots and a __dict__."""


@pytest.mark.parametrize("kind", [Noted, Slotted, Both])
@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_keeps_the_attributes_of_a_subclass(kind, duplicate):
    game = kind(3)
    game.note = "mine"
    made = duplicate(game)
    assert (type(made), made.note, made.position) == (kind, "mine", game.position)
    made.note = "changed"
    assert game.note == "mine"


def test_a_long_run_of_playouts_gives_what_the_library_does_in_one_call():
    assert Game().playouts(25_000, seed=1) == {"a": 11844, "b": 13156}


@pytest.mark.posix(reason="Windows has no interval timers")
def test_a_signal_ends_a_long_run_of_playouts():
    """A handler can run twice only if the run looks at signals before it ends."""
    calls = []

    def interrupt_at_the_second(*_):
        calls.append(1)
        if len(calls) == 2:
            raise KeyboardInterrupt

    earlier = signal.signal(signal.SIGVTALRM, interrupt_at_the_second)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02, 0.02)
            Game().playouts(10_000_000)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)
