"""Our players in other people's environments. Neither package is imported."""

import random
from collections.abc import Callable, Mapping, Sized
from operator import index
from typing import Any

from connect4.api import entrants
from connect4.api.bots import shapes
from connect4.api.bots.contestant import BotError, Contestant
from connect4.api.bots.failures import BotFailure
from connect4.api.bots.files import BotFile
from connect4.api.entrants import Entrant
from connect4.api.game import Game
from connect4.api.referee import Forfeit
from connect4.rules import HEIGHT, WIDTH, Column, GameError
from connect4.text.reading import check_size

PLANES = HEIGHT, WIDTH, 2  # the shape of PettingZoo's observation


def kaggle_agent(player: Entrant) -> Callable[[Mapping[str, Any], Mapping[str, Any]], Column]:
    """An agent for Kaggle's ConnectX. The player gets the board with a made-up order of moves."""
    return _KaggleAgent(player)


def pettingzoo_policy(player: Entrant) -> Callable[[Mapping[str, Any]], Column]:
    """A function from an observation of PettingZoo's Connect Four to the action to take."""
    return _PettingZooPolicy(player)


class _Adapter:
    """A player whose time the environment keeps. It can be pickled if its function can."""

    def __init__(self, player: Entrant) -> None:
        self._found = entrants.find(player)
        self._contestant: Contestant | None = None
        self._discs = WIDTH * HEIGHT  # at its last move
        if isinstance(self._found, BotFile):
            self._started()  # so that a file with no bot is refused now

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_contestant": None, "_discs": WIDTH * HEIGHT}

    def _started(self) -> Contestant:
        self._contestant = self._contestant or entrants.start(self._found, _seed(), None)
        return self._contestant

    def _move(self, game: Game) -> Column:
        if callable(self._found) and not shapes.is_agent(self._found):
            return index(self._found(game))
        if len(game.moves) <= self._discs:
            self._started().begin(_seed())
        self._discs = len(game.moves)
        answer = self._started().move(game, None)
        if isinstance(answer, BotFailure):
            raise BotError(f"{entrants.name_of(self._found)} failed. {Forfeit(game, answer)}")
        return answer


class _KaggleAgent(_Adapter):
    def __call__(self, observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> Column:
        check_size({name: str(value) for name, value in configuration.items()})
        return self._move(Game.from_grid(observation["board"]))


class _PettingZooPolicy(_Adapter):
    def __call__(self, observation: Mapping[str, Any]) -> Column:
        if not (isinstance(observation, Mapping) and "observation" in observation):
            raise TypeError('a policy takes the dictionary of env.last(), with its "observation"')
        if (shape := _shape(observation["observation"])) != PLANES:
            raise GameError(f"PettingZoo's Connect Four has the shape {PLANES}, not {shape}")
        # Each cell has two numbers: one for the disc of the side to move, and one for the other's.
        cells = [cell for row in observation["observation"] for cell in row]
        discs = sum(int(own + other) for own, other in cells)
        mine, theirs = (2, 1) if discs % 2 else (1, 2)
        return self._move(Game.from_grid(int(mine * own + theirs * other) for own, other in cells))


def _shape(array: Any) -> tuple[int, ...]:
    if isinstance(array, str) or not (isinstance(array, Sized) and len(array)):
        return ()
    return len(array), *_shape(next(iter(array)))  # type: ignore[call-overload]


def _seed() -> str:
    """Return a seed from `random`, so that the caller's own seed repeats a file's choices."""
    return str(random.getrandbits(64))
