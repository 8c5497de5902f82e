"""Gives `connect4.rollouts` its translated kernel, in the bot's worker."""

from collections.abc import Callable

from pyodide.ffi import JsBigInt

from connect4.api import random_games


def install(play_out: Callable[..., int]) -> None:
    """The kernel's integers have 64 bits, so JavaScript wants each as a BigInt."""
    random_games.play_out = lambda *integers: int(play_out(*map(JsBigInt, integers)))
