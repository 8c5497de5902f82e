"""Our players in other people's environments. Neither package is imported."""

from collections.abc import Callable, Mapping
from operator import index
from typing import Any

from connect4.api.game import Game
from connect4.api.players import Entrant, as_player
from connect4.rules import Column
from connect4.text.reading import check_size


def kaggle_agent(player: Entrant) -> Callable[[Mapping[str, Any], Mapping[str, Any]], Column]:
    """An agent for Kaggle's ConnectX. The player gets the board with a made-up order of moves."""
    move = as_player(player)

    def agent(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> Column:
        check_size({name: str(value) for name, value in configuration.items()})
        return index(move(Game.from_grid(observation["board"])))

    return agent


def pettingzoo_policy(player: Entrant) -> Callable[[Mapping[str, Any]], Column]:
    """A function from an observation of PettingZoo's Connect Four to the action to take."""
    move = as_player(player)

    def policy(observation: Mapping[str, Any]) -> Column:
        # Each cell has two numbers: one for the disc of the side to move, and one for the other's.
        cells = [cell for row in observation["observation"] for cell in row]
        discs = sum(int(own + other) for own, other in cells)
        mine, theirs = (2, 1) if discs % 2 else (1, 2)
        return index(move(Game.from_grid(int(mine * own + theirs * other) for own, other in cells)))

    return policy
