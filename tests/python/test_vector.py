"""Our vector environment must behave as Gymnasium's loop over single environments does."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import underboss
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import TransformReward
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from underboss import Game
from underboss.vector import UnderbossVectorEnv

pytestmark = pytest.mark.filterwarnings("ignore:.*Underboss-v0 is out of date")

REST = 59
# Its wealth is far beyond version 1's bound.
RICH = "S/S/S/S/S 9000000/9000000/0/0/0 3a/3b/5c/5d/5e/2-/2-/2-/2-/2- 8,0,3,-/8,0,3,- 0 -"


class Twins:
    """Makes each call on our environment and on Gymnasium's loop, and compares the answers."""

    def __init__(self, name="Underboss-v1", count=5, **arguments):
        self.ours = gymnasium.make_vec(name, count, **arguments)
        self.loop = gymnasium.make_vec(name, count, "sync", **arguments)
        assert (type(self.ours), type(self.loop)) == (UnderbossVectorEnv, SyncVectorEnv)
        self.chance = np.random.default_rng(1)
        self.wins = self.losses = self.faults = 0

    def both(self, call):
        ours, expected = call(self.ours), call(self.loop)
        np.testing.assert_equal(ours, expected)
        assert data_equivalence(ours, expected, exact=True)  # This compares the types too.
        return ours

    def reset(self, seed=None, **options):
        self.both(lambda envs: envs.reset(seed=seed, options=dict(options) or None))

    def play(self, steps, blind_share=0.0):
        """Random legal actions, with a share of actions that ignore the mask."""
        for _ in range(steps):
            masks = np.array(self.both(lambda envs: envs.call("action_masks")))
            is_careful = self.chance.random((len(masks), 1)) >= blind_share
            actions = (self.chance.random(masks.shape) + masks * is_careful).argmax(axis=1)
            _, rewards, _, _, infos = self.both(lambda envs, actions=actions: envs.step(actions))
            self.wins += (rewards > 0).sum()
            self.losses += (rewards < 0).sum()
            self.faults += np.sum(infos.get("illegal", 0))
        self.both(lambda envs: [game.moves for game in envs.get_attr("game")])


@pytest.mark.parametrize("name", ["Underboss-v0", "Underboss-v1"])
@pytest.mark.parametrize(("level", "side"), [(1, None), (2, "a"), (2.5, "b"), (4, None)])
def test_it_plays_the_same_episodes(name, level, side):
    twins = Twins(name, opponent=level, side=side)
    for space in ("observation_space", "action_space"):
        for each in (space, f"single_{space}"):
            assert getattr(twins.ours, each) == getattr(twins.loop, each)
    twins.reset(seed=3)
    twins.play(45)
    assert twins.losses >= 5 and twins.faults == 0
    twins.play(25, blind_share=0.2)
    assert twins.faults > 0


def test_it_rewards_wins_alike():
    twins = Twins(count=40, opponent=1)
    twins.reset(seed=3)
    twins.play(42)
    assert twins.wins > 0


def test_a_level_that_lets_other_threads_run_plays_alike():
    twins = Twins(count=2, opponent=4.5)
    twins.reset(seed=3)
    twins.play(24)
    assert twins.losses >= 2


@pytest.mark.parametrize("count", [1, 4])
def test_every_kind_of_reset_gives_the_same(count):
    twins = Twins(count=count, opponent=1)
    resets = [
        {"seed": 7},
        {},
        {"seed": 7},
        {"seed": [9, None, 0, 9][:count]},
        {"deal": 12},
        {"position": RICH},
        {"reset_mask": np.arange(count) % 2 == 0},
        {"reset_mask": np.arange(count) == count - 1, "seed": 4},
    ]
    for arguments in resets * 3:
        twins.reset(**arguments)
        twins.play(4, blind_share=0.4)
    twins.both(lambda envs: envs.np_random_seed)
    assert twins.faults > 0


def test_the_opponents_first_move_can_end_every_game():
    scenario = Game(scenario="classic").scenario
    scenario["rules"]["weeks"] = 1
    del scenario["setup"]["mobs"][1]["members"][1:]
    twins = Twins(opponent=4, side="b", scenario=scenario)
    twins.reset(seed=1)
    for _ in range(3):
        assert {game.winner for game in twins.ours.get_attr("game")} == {"a"}
        twins.play(2, blind_share=1)
    assert (twins.losses, twins.faults) == (15, 0)


def test_the_action_after_an_episode_is_ignored_whatever_it_is():
    twins = Twins(count=2, side="a")
    twins.reset(seed=1)
    twins.both(lambda envs: envs.step([13, REST]))  # Nobody may attack their own mob.
    twins.both(lambda envs: envs.step([-1, REST]))


def test_it_renders_and_takes_vector_wrappers():
    twins = Twins(opponent=1, render_mode="ansi")
    recorder = RecordEpisodeStatistics(twins.ours)
    assert twins.ours.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    recorder.reset(seed=1)
    twins.loop.reset(seed=1)
    for _ in range(21):
        recorder.step([REST] * 5)
        twins.loop.step([REST] * 5)
    assert "Week" in twins.both(lambda envs: envs.render())[0]
    assert list(recorder.return_queue)[:5] == [-1] * 5


def test_a_pickled_one_goes_on_alike():
    twins = Twins(opponent=1)
    twins.reset(seed=1)
    for _ in range(8):
        twins.play(3, blind_share=0.3)
        twins.ours = pickle.loads(pickle.dumps(twins.ours))


def test_a_later_step_leaves_earlier_answers_alone():
    envs = gymnasium.make_vec("Underboss-v1", 3)
    envs.reset(seed=1)
    answer = envs.step([REST] * 3)
    kept = pickle.dumps(answer)
    envs.step([13] * 3)
    assert pickle.dumps(answer) == kept


def doubled(env):
    return TransformReward(env, lambda reward: 2 * reward)


@pytest.mark.parametrize(("name", "size"), [("Underboss-v0", 67), ("Underboss-v1", 99)])
@pytest.mark.parametrize(
    ("arguments", "check"),
    [
        (
            {"opponent": lambda game: "rest"},
            lambda envs, _: {*envs.call("game")[0].moves} == {"rest"},
        ),
        ({"wrappers": [doubled]}, lambda _, answer: answer[1][1] == -2),
        (
            {"vector_kwargs": {"autoreset_mode": "SameStep"}},
            lambda _, answer: "final_obs" in answer[4],
        ),
        ({"max_episode_steps": 1}, lambda _, answer: answer[3][0]),
        ({"disable_env_checker": True}, lambda envs, _: "Checker" not in str(envs.envs[0])),
        ({"render_mode": "ansi_list"}, lambda envs, _: len(envs.render()[0]) == 2),
    ],
)
def test_make_vec_gives_gymnasiums_loop_for_what_only_that_can_do(name, size, arguments, check):
    envs = gymnasium.make_vec(name, 2, side="a", **arguments)
    assert envs.reset(seed=1)[0].shape == (2, size)
    assert check(envs, envs.step([REST, 13]))
    assert type(gymnasium.make_vec(name, 2)) is UnderbossVectorEnv


def test_make_vec_takes_a_spec():
    wrapped = gymnasium.wrappers.ClipReward(gymnasium.make("Underboss-v0"), -0.5, 0.5)
    envs = gymnasium.make_vec(wrapped.spec, 2, side="a")
    envs.reset(seed=1)
    assert envs.step([REST, 13])[1].tolist() == [0, -0.5]
    again = gymnasium.make_vec(gymnasium.make_vec("Underboss-v1", 3).spec)
    assert (type(again), again.observation_space.shape) == (UnderbossVectorEnv, (3, 99))


def test_a_function_can_be_the_opponent_in_a_package_without_the_engine(tmp_path):
    (tmp_path / "underboss").mkdir()
    for path in Path(underboss.__file__).parent.glob("*.*"):
        if "engine" not in path.name:
            (tmp_path / "underboss" / path.name).write_bytes(path.read_bytes())
    program = """import gymnasium, underboss.gym
envs = gymnasium.make_vec("Underboss-v1", 2, opponent=lambda game: "rest")
print(envs.reset()[0].shape)"""
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert output == "(2, 99)\n"


@pytest.mark.parametrize(
    ("kind", "reason", "arguments"),
    [
        (ValueError, "from 1 to 6, in tenths, not 7", {"opponent": 7}),
        (TypeError, "the opponent must be a level .*'hard'", {"opponent": "hard"}),
        (ValueError, "num_envs must be from 1 to 65,536, not 0", {"num_envs": 0}),
        (ValueError, "num_envs must be from 1 to 65,536, not 65537", {"num_envs": 65_537}),
        (ValueError, "num_envs must be from", {"num_envs": 10**9, "opponent": print}),
        (TypeError, "num_envs must be an integer, not 2.5", {"num_envs": 2.5}),
        (TypeError, "'level'", {"level": 2}),
    ],
)
def test_a_wrong_argument_is_named(kind, reason, arguments):
    with pytest.raises(kind, match=reason):
        gymnasium.make_vec("Underboss-v1", **arguments)


@pytest.mark.parametrize(
    ("kind", "reason", "actions"),
    [
        (ValueError, "game 2: an action is from 0 to 59, not 60", [REST, REST, 60]),
        (ValueError, "game 1: an action is from 0 to 59, not -1", [REST, -1, REST]),
        (ValueError, "not 315", [REST, REST, 256 + REST]),
        (ValueError, r"expected 3 actions in one row, not the shape \(3, 1\)", [[REST]] * 3),
        (ValueError, r"not the shape \(\)", REST),
        (TypeError, "must be integers, not float64", [59.0] * 3),
    ],
)
def test_a_refused_step_changes_nothing(kind, reason, actions):
    twins = Twins(count=3, side="a")
    with pytest.raises(gymnasium.error.ResetNeeded):
        twins.ours.step([REST] * 3)
    twins.reset(seed=1)
    twins.both(lambda envs: envs.step([13, REST, REST]))
    with pytest.raises(kind, match=reason):
        twins.ours.step(actions)
    twins.play(2)


@pytest.mark.parametrize(
    ("kind", "reason", "game"),
    [
        (TypeError, "environment 1 is not a Game", None),
        (ValueError, "game 1 has other rules", Game(scenario="long")),
    ],
)
def test_a_game_that_was_replaced_is_checked(kind, reason, game):
    envs = gymnasium.make_vec("Underboss-v1", 2)
    envs.reset(seed=1)
    envs.envs[1].game = game
    with pytest.raises(kind, match=reason):
        envs.step([REST] * 2)


def test_ctrl_c_ends_a_long_step():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    envs = gymnasium.make_vec("Underboss-v1", 200, opponent=6, side="a")
    envs.reset(seed=1)
    first, last = envs.envs[0].game, envs.envs[-1].game

    def interrupt():
        while not first.moves:  # This thread can only see the move if the step lets it run.
            time.sleep(0.01)
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        envs.step([REST] * 200)
    assert (len(first.moves), len(last.moves)) == (2, 0)
