import doctest
import pickle
import random
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from underboss import Game
from underboss.batch import Batch
from underboss.gym import UnderbossEnv

pytestmark = pytest.mark.filterwarnings("ignore:.*Underboss-v0 is out of date")

ROOT = Path(__file__).resolve().parents[2]
SCENARIOS = ROOT / "tests/fixtures/scenarios"
# It plays like the standard game, so its engine needs no training.
RENAMED = {"format": 1, "deal": {"gangs": [{"name": "Mud Larks"}, {}, {}]}}


def as_the_manual_says(game, last_move):
    rules, me, mobs = game.scenario, game.to_move, game.mobs
    sides = [me, "ab"[me == "a"]]
    job, _, target = last_move.partition(":")
    numbers = [game.weeks_left / rules["rules"]["weeks"], me == "b"]
    for side in sides:
        numbers += game.scores[side] / 50, game.strength[side] / 10, game.money[side] / 1000
    for letter in [*sides, *list(mobs)[2:]]:
        crew = [member.role.power for member in mobs[letter].members]
        numbers += len(crew) / 10, sum(crew) / 10, (crew or [0])[-1] / 4
        numbers += game.wealth[letter] / 100_000, game.city_value[letter] / 10
        numbers += (job == kind and letter in (target, sides[1]) for kind in ("attack", "steal"))
    for side in sides:
        numbers += (each["name"] in game.players[side].weapons for each in rules["weapons"])
    crew = [member.role.power / 4 for member in mobs[me].members]
    numbers += crew + [0] * (rules["rules"]["crew_limit"] - len(crew))
    return numbers + [0 if city.owner else city.value / 10 for city in game.cities]


@pytest.mark.parametrize("scenario", [None, SCENARIOS / "most.json", SCENARIOS / "fewest.json"])
def test_a_batch_shows_and_plays_what_games_do(scenario):
    batch, chance = Batch(3, first_deal=5, scenario=scenario), random.Random(1)
    games = [Game(deal, scenario=scenario) for deal in (5, 6, 7)]
    observations, next_deal = batch.observations, 8
    for _ in range(210):
        moves = []
        for game, seen, mask in zip(games, observations, batch.masks):
            expected = as_the_manual_says(game, ("", *game.moves)[-1])
            np.testing.assert_allclose(seen, expected, rtol=1e-5)
            assert seen.tolist() == game.observation().tolist()
            assert tuple(batch.actions[i] for i in np.flatnonzero(mask)) == game.legal_moves()
            moves.append(chance.choice(game.legal_moves()))
        batch.step([batch.actions.index(move) for move in moves])
        for i, (game, move) in enumerate(zip(games, moves)):
            mover = game.to_move
            game.play(move)
            assert batch.endings[i] == (game.winner is not None)
            assert batch.rewards[i] == (0 if not game.winner else 1 if game.winner == mover else -1)
            if game.winner:
                games[i], next_deal = Game(next_deal, scenario=scenario), next_deal + 1
    assert next_deal > 10


@pytest.mark.parametrize(
    ("kind", "reason", "actions"),
    [
        (ValueError, "game 1, action 55: .*costs 400 money", [59, 55]),
        (ValueError, "game 1, action -1: .*no such move", [59, -1]),
        (ValueError, "expected 2 actions", [59]),
        (TypeError, "integers", [59.0, 59.0]),
    ],
)
def test_a_refused_step_changes_nothing(kind, reason, actions):
    batch, untouched = Batch(2, first_deal=2**32 - 1), Batch(2, first_deal=2**32 - 1)
    with pytest.raises(kind, match=reason):
        batch.step(actions)
    for each in (batch, untouched):
        each.step(np.array([59, 59], np.uint8))
    assert (batch.observations == untouched.observations).all()


@pytest.mark.parametrize("scenario", [None, SCENARIOS / "most.json", SCENARIOS / "fewest.json"])
def test_a_batch_that_is_pickled_at_every_step_goes_on_alike(scenario):
    batch, twin = (Batch(3, first_deal=5, scenario=scenario) for _ in range(2))
    chance = np.random.default_rng(1)
    twin.note = "mine"
    for _ in range(210):
        actions = (chance.random(batch.masks.shape) + batch.masks).argmax(axis=1)
        batch.step(actions)
        twin.step(actions)
        twin = pickle.loads(pickle.dumps(twin))
        for name in ("observations", "masks", "rewards", "endings"):
            np.testing.assert_array_equal(getattr(twin, name), getattr(batch, name))
    assert twin.note == "mine"


@pytest.mark.parametrize("name", ["Underboss-v0", "Underboss-v1"])
@pytest.mark.parametrize("opponent", [2, lambda game: game.legal_moves()[0]])
def test_the_environment_passes_gymnasiums_check(name, opponent):
    env = gymnasium.make(name, opponent=opponent)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


def episode(seed):
    env = UnderbossEnv(opponent=3)
    env.action_space.seed(seed)
    (_, info), is_over = env.reset(seed=seed), False
    while not is_over:
        _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert reward == (1 if env.game.winner == env.side else -1) and not info["illegal"]
    return env.side, env.game.moves


def test_a_seed_repeats_a_run():
    runs = [episode(seed) for seed in range(8)]
    assert runs == [episode(seed) for seed in range(8)]
    assert len(set(runs)) == 8 and {side for side, _ in runs} == {"a", "b"}


def test_a_pickled_environment_goes_on_alike():
    env = gymnasium.make("Underboss-v0", opponent=2.5, scenario=RENAMED)
    env.reset(seed=1)
    env.step(59)
    twin = pickle.loads(pickle.dumps(env))
    np.testing.assert_equal(twin.step(59), env.step(59))
    np.testing.assert_equal(twin.reset(), env.reset())
    assert twin.unwrapped.game.mobs["c"].name == "Mud Larks"


def test_every_mask_of_a_vector_environment_can_be_sampled():
    envs, chance = gymnasium.make_vec("Underboss-v0", 2, opponent=1), np.random.default_rng(1)
    (_, info), endings = envs.reset(seed=1), 0
    for _ in range(50):
        actions = [chance.choice(len(mask), p=mask / mask.sum()) for mask in info["action_mask"]]
        _, _, is_over, _, info = envs.step(np.array(actions))
        endings += is_over.sum()
    assert endings >= 4


@pytest.mark.parametrize(
    ("kind", "reason", "misuse"),
    [
        (TypeError, "the opponent must be a level .*'hard'", lambda: UnderbossEnv("hard")),
        (TypeError, "the opponent must be a level .*None", lambda: UnderbossEnv(None)),
        (ValueError, "from 1 to 6, in tenths, not 7", lambda: UnderbossEnv(7)),
        (ValueError, "from 1 to 6, in tenths, not 2.55", lambda: UnderbossEnv(2.55)),
        (ValueError, "version is 0 or 1, not 2", lambda: UnderbossEnv(version=2)),
        (ValueError, "no option 'seed'", lambda: UnderbossEnv().reset(options={"seed": 1})),
        (TypeError, "the options must be a dict", lambda: UnderbossEnv().reset(options=7)),
        (TypeError, "a deal must be", lambda: UnderbossEnv().reset(options={"deal": "7"})),
    ],
)
def test_the_environment_names_a_wrong_argument(kind, reason, misuse):
    with pytest.raises(kind, match=reason):
        misuse()


def test_an_illegal_action_loses():
    env = UnderbossEnv(side="a")
    env.reset(options={"deal": 0})
    _, reward, is_over, _, info = env.step(env.game.actions.index("buy:bat"))
    assert (reward, is_over, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(59)


def test_the_manuals_examples_run_as_shown():
    results = doctest.testfile(str(ROOT / "docs/learning.md"), module_relative=False)
    assert (results.failed, results.attempted > 5) == (0, True)
