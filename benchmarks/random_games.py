"""Prints the moves a second of random games in one library: `python random_games.py NAME`.

Each library has a process of its own. Each loop asks for the legal moves, plays one, and asks
whether the game is over.
"""

import sys
from collections.abc import Callable
from random import Random
from time import perf_counter

SECONDS = 1

choose = Random(1).choice


def ours() -> Callable[[], int]:
    from connect4 import Game

    def play() -> int:
        game = Game()
        while not game.outcome:
            game = game.play(choose(game.legal_moves))
        return len(game.moves)

    return play


def pettingzoo() -> Callable[[], int]:
    """Without the wrappers that check each action, which would slow it further."""
    from pettingzoo.classic.connect_four.connect_four import raw_env

    env = raw_env()

    def play() -> int:
        env.reset()
        moves = 0
        while not env.terminations[env.agent_selection]:
            env.step(choose(env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()))
            moves += 1
        return moves

    return play


def openspiel() -> Callable[[], int]:
    import pyspiel

    rules = pyspiel.load_game("connect_four")

    def play() -> int:
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
        return len(state.history())

    return play


def bitbully() -> Callable[[], int]:
    from bitbully import Board

    def play() -> int:
        board = Board()
        while not board.is_game_over():
            board.play(choose(board.legal_moves()))
        return int(board.count_tokens())

    return play


if __name__ == "__main__":
    sys.path[0] = "."
    play_one, moves = globals()[sys.argv[1]](), 0
    start = perf_counter()
    while (taken := perf_counter() - start) < SECONDS:
        moves += play_one()
    print(moves / taken)
