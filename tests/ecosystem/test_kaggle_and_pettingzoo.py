"""Against the real packages, which `.ci/extras` installs."""

import inspect
import random

import pytest

import connect4
from connect4.players.registry import OPPONENTS

pytestmark = pytest.mark.ecosystem

AGENT = """
def my_agent(obs, config):
    import numpy as np
    from kaggle_environments.envs.connectx.connectx import is_win

    assert obs.step == np.count_nonzero(obs.board) and obs["mark"] == 1 + obs.step % 2
    free = [c for c in range(config.columns) if not obs.board[c]]
    wins = [c for c in free if is_win(obs.board, c, obs.mark, config, has_played=False)]
    return wins[0] if wins else free[obs.step % len(free)]
"""


def connectx(**configuration):
    import kaggle_environments

    return kaggle_environments.make("connectx", configuration, debug=True)


def pettingzoo_game(red, yellow):
    import pettingzoo

    env, game, rewards = pettingzoo.make("aec", "classic/connect_four_v3"), connect4.Game(), {}
    env.reset()
    policies = {
        "player_0": connect4.pettingzoo_policy(red),
        "player_1": connect4.pettingzoo_policy(yellow),
    }
    for name in env.agent_iter():
        observation, rewards[name], is_over, _, _ = env.last()
        action = None if is_over else policies[name](observation)
        game = game if is_over else game.play(action)
        env.step(action)
    return game, rewards


@pytest.mark.parametrize("name", OPPONENTS)
def test_every_opponent_plays_both_sides_in_both(name):
    agent = connect4.kaggle_agent(connect4.player(name, seed=1))
    assert [side.status for side in connectx().run([agent, agent])[-1]] == ["DONE", "DONE"]
    game, rewards = pettingzoo_game(connect4.player(name, seed=1), name)
    assert rewards["player_0"] == {"red": 1, "yellow": -1, None: 0}[game.outcome.winner]


def test_perfect_beats_kaggles_negamax_from_either_side():
    random.seed(1)
    perfect = connect4.kaggle_agent("perfect")
    assert connectx().run([perfect, "negamax"])[-1][0].reward == 1
    assert connectx().run(["negamax", perfect])[-1][1].reward == 1


def test_a_pettingzoo_policy_sees_the_true_board_from_either_side():
    seen, easy = [], connect4.player("easy", seed=1)

    def watcher(game):
        seen.append(game.grid)
        return easy(game)

    game, _ = pettingzoo_game(watcher, watcher)
    assert seen == [connect4.Game(game.moves[:n]).grid for n in range(len(game.moves))]


def test_another_size_of_board_is_refused():
    with pytest.raises(connect4.GameError, match="inarow 5"):
        connectx(inarow=5).run([connect4.kaggle_agent("hard"), "random"])


def test_an_agents_file_makes_the_same_moves_here_as_on_kaggle(tmp_path):
    path = tmp_path / "submission.py"
    path.write_text(AGENT)
    for side in 0, 1:
        boards = []
        for agent in str(path), connect4.kaggle_agent(path):
            rival = connect4.kaggle_agent(connect4.player("easy", seed=2))
            steps = connectx().run([rival, agent] if side else [agent, rival])
            boards.append([step[0].observation.board for step in steps])
        assert boards[0] == boards[1]
        assert len(boards[0]) > 7


def test_kaggles_own_negamax_plays_a_match_from_a_file(tmp_path):
    from kaggle_environments.envs.connectx import connectx as source

    functions = source.play, source.is_win, source.negamax_agent
    header = "from random import choice\nEMPTY = 0\n"
    (tmp_path / "main.py").write_text(header + "\n".join(map(inspect.getsource, functions)))
    result = connect4.match(tmp_path / "main.py", "easy", games=6, seed=1)
    assert (result.wins >= 5, result.forfeits) == (True, {})
