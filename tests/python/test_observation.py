"""Version 1 of the observation, and its bounds."""

import random
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from underboss import Game
from underboss.gym import UnderbossEnv

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/scenarios"
SCENARIOS = [None, "classic", "quick", "long", *sorted(FIXTURES.glob("*.json"))]
POWERS = {"A": 1, "S": 2, "C": 3, "U": 4}
SCORE, STRENGTH, MONEY, MEMBERS, POWER, WEALTH = 2, 3, 4, 8, 9, 11  # Indexes of my numbers.


def first_move(game):
    return game.legal_moves()[0]


def space_of(scenario):
    return UnderbossEnv(first_move, scenario=scenario, version=1).observation_space


def random_positions(scenario, games):
    """Each game prefers two kinds of move, so that the games reach different extremes."""
    chance = random.Random(1)
    kinds = ("recruit", "promote", "attack", "steal", "conquer", "eat", "rest")
    for deal in range(games):
        game, preferred = Game(deal, scenario=scenario), tuple(chance.sample(kinds, 2))
        yield game
        while moves := game.legal_moves():
            game.play(
                chance.choice([each for each in moves if each.startswith(preferred)] or moves)
            )
            yield game


def with_crew(index, letters):
    crews, rest = Game(0).position.split(" ", 1)
    return (
        "/".join([*crews.split("/")[:index], letters, *crews.split("/")[index + 1 :]]) + " " + rest
    )


@pytest.mark.parametrize("scenario", SCENARIOS, ids=str)
def test_version_1_adds_the_other_crews_to_version_0(scenario):
    places = Game(scenario=scenario).scenario["rules"]["crew_limit"]
    for game in random_positions(scenario, 3):
        for side, rival in ("ab", "ba"):
            expected = game.observation(side).tolist()
            for crew in [game.crews[rival], *list(game.crews.values())[2:]]:
                expected += [POWERS[letter] / 4 for letter in crew] + [0] * (places - len(crew))
            assert game.observation(side, version=1).tolist() == expected


@pytest.mark.parametrize("mob", range(1, 5))
@pytest.mark.parametrize(("name", "differs"), [("Underboss-v0", False), ("Underboss-v1", True)])
@pytest.mark.filterwarnings("ignore:.*out of date")
def test_only_version_1_shows_another_crews_order(name, differs, mob):
    env = gymnasium.make(name, side="a")
    one, other = (env.reset(options={"position": with_crew(mob, x)})[0] for x in ("SUA", "USA"))
    assert (one != other).any() == differs


@pytest.mark.parametrize("scenario", SCENARIOS, ids=str)
def test_no_dealt_game_passes_a_bound(scenario):
    space = space_of(scenario)
    seen = [
        np.asarray(game.observation(side, version=1))
        for game in random_positions(scenario, 100)
        for side in "ab"
    ]
    assert (np.min(seen, axis=0) >= space.low).all() and (np.max(seen, axis=0) <= space.high).all()
    assert (space.high > space.low).all()


def highest_of_b(index, preferred, deal):
    """The last value of one of b's numbers, if a rests and b makes the preferred moves."""
    scenario = {"format": 1, "deal": {"wealth": 100_000, "money": 500, **deal}}
    game = Game(scenario={**scenario, "rules": {"promote_price": 0, "recruit_price": 0}})
    while moves := game.legal_moves():
        wanted = [move for move in moves if move.startswith(preferred) and game.to_move == "b"]
        game.play(wanted[-1] if wanted else "rest")
    return game.observation("b", version=1)[index]


@pytest.mark.parametrize(
    ("index", "preferred", "deal"),
    [
        (STRENGTH, "eat:steak", {"strength": 7}),
        (MONEY, "rest", {}),
        (MEMBERS, "recruit", {}),
        (POWER, ("recruit", "promote"), {}),
    ],
)
def test_a_bound_can_be_reached_exactly(index, preferred, deal):
    assert highest_of_b(index, preferred, deal) == space_of(None).high[index]


def test_the_standard_bounds_of_score_and_wealth_are_as_the_manual_says():
    assert space_of(None).high[[SCORE, WEALTH]] == pytest.approx([155 / 50, 17.5])
    assert space_of(None).high.max() == 17.5


def test_a_made_up_position_is_clipped_to_the_bounds():
    crews, _, rest = Game(0).position.split(" ", 2)
    options = {"position": f"{crews} 400000000/0/0/0/0 {rest}"}
    old, new = (UnderbossEnv(side="a", version=version) for version in (0, 1))
    assert old.reset(options=options)[0][WEALTH] == pytest.approx(4000)
    assert new.reset(options=options)[0][WEALTH] == 17.5
    assert old.observation_space == gymnasium.spaces.Box(0, 50_000, (67,), np.float32)
