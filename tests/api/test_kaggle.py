"""Kaggle's conditions. tests/ecosystem holds them against Kaggle's own package."""

import numpy as np
import pytest

import connect4
from connect4 import Game
from connect4.api.bots import kaggle, loading
from connect4.api.bots.time_limit import Usual
from connect4.api.entrants import BotWarning

FREE = "next(c for c in (3, 2, 4, 1, 5, 0, 6) if not obs.board[c])"
PLAIN = f"def agent(obs, config): return {FREE}"


def test_a_long_move_draws_on_the_bank_until_it_is_empty(monkeypatch):
    now, seen, limits = [0.0], [], []
    monkeypatch.setattr(kaggle, "perf_counter", lambda: now[0])

    def agent(obs):
        seen.append(obs.remainingOverageTime)
        now[0] += [1, 32, 12, 1][len(seen) - 1]
        return 3

    bot = kaggle.Agent(agent, lambda work, seconds: limits.append(seconds) or work())
    assert [bot.move(Game(), Usual.LIMIT) for _ in range(3)] == [3, 3, 3]
    bot.begin("")
    bot.move(Game(), 7)
    assert (seen, limits) == ([60, 60, 30, 60], [62, 62, 32, 7])


def test_an_agent_that_outlasts_its_bank_forfeits(monkeypatch):
    monkeypatch.setattr(kaggle, "FREE_SECONDS", 0.01)
    monkeypatch.setattr(kaggle, "BANK", 0.05)

    def loops(obs, config):
        while True:
            pass

    forfeit = connect4.match(loops, "easy", 1).forfeits[0]
    assert forfeit.reason == "used up its 0.05 s of overage time"


def test_each_game_starts_from_the_empty_board_with_new_globals(write):
    write("helper.py", "steps = []")
    source = f"""import helper
steps = []
def agent(obs, config):
    steps.append(obs.step)
    helper.steps.append(obs.step)
    assert steps == helper.steps == [*range(obs.mark - 1, obs.step + 1, 2)]
    return {FREE}"""
    assert connect4.match(write("main.py", source), "easy", 4).forfeits == {}


def test_an_agents_own_seed_holds_in_every_game(write):
    source = "import random\nrandom.seed(4)\ndef agent(obs): return random.randrange(7)"
    result = connect4.match(write("main.py", source), lambda game: game.legal_moves[-1], 6)
    assert result.different == 2


def test_games_that_repeat_count_once_unless_there_are_openings(write):
    a, b = write("a.py", PLAIN), write("b.py", "def agent(obs): return obs.board.index(0)")
    few, many = connect4.match(a, b, 2), connect4.match(a, b, 40)
    assert (many.different, many.low, many.high) == (2, few.low, few.high)
    assert ("only 2 different games" in str(many), "repeat" in str(few)) == (True, False)
    varied = connect4.match(a, b, 40, 1, openings=True)
    assert (varied.different, varied.margin < many.margin) == (40, True)


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (f"import numpy\ndef agent(obs): return numpy.int64({FREE})", "returned a numpy.int64"),
        ("def agent(obs): pass", "Kaggle takes as column 0"),
        (f"import connect4\n{PLAIN}", "Kaggle does not have"),
        (f"here = __file__\n{PLAIN}", "uses __file__"),
        (f"\ufeff{PLAIN}", "byte-order mark"),
        (f"def agent(obs):\n    import helper\n    return {FREE}", "only at its top level"),
        (f"{PLAIN}\ndef score(board, mark): return 1", "its last callable, score,"),
        (f"{PLAIN}\nfrom random import choice", "its last callable, choice,"),
        ("def move(board, player): return board[3]", "its last callable, move,"),
        (f"def move(game): return game.legal_moves[0]\n{PLAIN}", "Kaggle would call agent"),
    ],
)
def test_what_would_go_otherwise_on_kaggle_gives_one_warning(write, source, warning):
    write("helper.py", "")
    with pytest.warns(BotWarning, match=f"main.py: .*{warning}") as caught:
        connect4.match(write("main.py", source), "easy", 2, 1)
    assert len(caught) == 1


def test_a_numpy_integer_is_a_legal_move_here():
    bot = kaggle.Agent(lambda obs: np.int64(3))
    assert bot.move(Game(), None) == 3
    assert loading.from_source(PLAIN, "bot.py").warnings == []


@pytest.mark.parametrize(
    ("observation", "error", "cause"),
    [
        ({"observation": np.zeros((3, 3, 2))}, connect4.GameError, r"not \(3, 3, 2\)"),
        ({"observation": np.zeros((7, 6, 2))}, connect4.GameError, r"not \(7, 6, 2\)"),
        ({"observation": np.zeros(84)}, connect4.GameError, r"not \(84,\)"),
        (np.zeros((6, 7, 2)), TypeError, "the dictionary of env.last"),
    ],
)
def test_a_policy_names_a_wrong_shape(observation, error, cause):
    with pytest.raises(error, match=cause):
        connect4.pettingzoo_policy("easy")(observation)
