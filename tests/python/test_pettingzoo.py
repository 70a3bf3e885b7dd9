"""The PettingZoo environment. Only the last two tests need PettingZoo, which conda-forge lacks."""

import pickle
import random
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from underboss import Game
from underboss._turns import Turns
from underboss.gym import UnderbossEnv

AGENTS = {"a": "player_0", "b": "player_1"}
REST, ATTACK_A = 59, 13


def started(**options):
    env = Turns()
    env.reset(seed=1, options=options)
    return env


def check_ending(env, winner):
    """Each agent is selected once more, sees its reward, and leaves by stepping with None."""
    expected = {agent: 1 if agent == winner else -1 for agent in AGENTS.values()}
    assert env.rewards == expected
    while expected:
        agent = env.agent_selection
        assert (env.terminations[agent], env.truncations[agent]) == (True, False)
        assert env._cumulative_rewards[agent] == expected.pop(agent)
        assert not env.observe(agent)["action_mask"].any()
        with pytest.raises(ValueError, match="must be None, not 59"):
            env.step(REST)
        env.step(None)
        assert env.rewards == dict.fromkeys(expected, 0)
        assert (
            env.agents == [*env.terminations] == [*env.truncations] == [*env.infos] == [*expected]
        )
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(None)


@pytest.mark.parametrize("scenario", [None, "classic"])
def test_it_shows_and_plays_what_a_game_does(scenario):
    env, chance, winners = Turns(scenario), random.Random(1), set()
    for deal in range(12):
        game = Game(deal, scenario=scenario)
        env.reset(options={"deal": deal})
        while game.to_move:
            assert env.agent_selection == AGENTS[game.to_move]
            assert not any([*env.rewards.values(), *env.terminations.values()])
            for side, agent in AGENTS.items():
                seen = env.observe(agent)
                assert seen in env.observation_space(agent)
                assert seen["observation"].tolist() == game.observation(side, version=1).tolist()
                moves = tuple(game.actions[each] for each in np.flatnonzero(seen["action_mask"]))
                assert moves == (game.legal_moves() if side == game.to_move else ())
            game.play(chance.choice(game.legal_moves()))
            env.step(game.actions.index(game.moves[-1]))
        check_ending(env, AGENTS[game.winner])
        winners.add(game.winner)
    assert winners == {"a", "b"}


def test_an_illegal_action_loses():
    env = started()
    env.step(ATTACK_A)
    assert env.infos == {"player_0": {"illegal": True}, "player_1": {"illegal": False}}
    check_ending(env, "player_1")


def test_a_seed_repeats_its_deals_and_the_first_is_gymnasiums():
    def deals(seed):
        env = Turns()
        return [env.reset(each) or env.game.position for each in (seed, None, None)]

    single = UnderbossEnv(side="a")
    single.reset(seed=1)
    assert deals(1) == deals(1) and len({*deals(1), *deals(2)}) == 6
    assert deals(1)[0] == single.game.position


def test_a_position_can_start_with_the_second_player():
    game = Game(3)
    game.play("rest")
    env = pickle.loads(pickle.dumps(started(position=game.position)))
    assert (env.agent_selection, env.game.position) == ("player_1", game.position)


def test_an_unknown_option_is_only_a_warning():
    with pytest.warns(UserWarning, match="no option 'dael'"):
        assert started(dael=7).game.position == started().game.position


def test_the_human_render_mode_prints_each_board(capsys):
    env, game = Turns(render_mode="human"), Game(3)
    env.reset(options={"deal": 3})
    env.step(REST)
    game.play("rest")
    assert capsys.readouterr().out == f"{Game(3)}\n{game}\n"


def finished_position():
    game = Game()
    while game.to_move:
        game.play("rest")
    return game.position


@pytest.mark.parametrize(
    ("kind", "reason", "misuse"),
    [
        (ValueError, "from 0 to 59, not 60", lambda env: env.step(60)),
        (TypeError, "player_0 needs an action", lambda env: env.step(None)),
        (ValueError, "the agents are .*, not 'a'", lambda env: env.observe("a")),
        (ValueError, "is over", lambda env: env.reset(options={"position": finished_position()})),
        (ValueError, "render mode .*, not 'rgb'", lambda _: Turns(render_mode="rgb")),
        (gymnasium.error.ResetNeeded, "call reset", lambda _: Turns().step(REST)),
    ],
)
def test_a_misuse_is_named_and_changes_nothing(kind, reason, misuse):
    env = started()
    with pytest.raises(kind, match=reason):
        misuse(env)
    assert (env.agent_selection, env.game.position) == ("player_0", started().game.position)


# api_test passes an unknown option, and warns about a dict in any environment but PettingZoo's own.
@pytest.mark.filterwarnings(
    "error",
    "ignore:reset has no option 'options'",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)
@pytest.mark.parametrize("scenario", [None, "classic", "quick", "long"])
def test_it_passes_pettingzoos_own_tests(scenario):
    checks = pytest.importorskip("pettingzoo.test")
    from underboss.pettingzoo import env

    checks.api_test(env(scenario))
    checks.seed_test(lambda: env(scenario))
    checks.render_test(lambda render_mode="ansi": env(scenario, render_mode))


def test_the_manuals_loop_plays_a_whole_game():
    pytest.importorskip("pettingzoo")
    page = (Path(__file__).resolve().parents[2] / "docs/learning.md").read_text(encoding="utf-8")
    (source,) = re.findall(r"(?s)```python\n(import underboss.pettingzoo.*?)```", page)
    exec(source, names := {})
    assert names["env"].game.winner and not names["env"].agents
