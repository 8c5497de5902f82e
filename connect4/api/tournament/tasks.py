"""A tournament's two kinds of task. Each starts its bots afresh, so their order cannot matter."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from connect4.api import entrants, grading, matches
from connect4.api.bots import kaggle
from connect4.api.bots.contestant import BotError, Contestant
from connect4.api.bots.failures import BotFailure, Cause
from connect4.api.bots.loading import RunError
from connect4.api.bots.time_limit import Limit
from connect4.api.entrants import Found
from connect4.api.game import Game
from connect4.api.grading import ClimbStep, Grade
from connect4.api.referee import PlayedGame
from connect4.engine.pausable import run_to_end
from connect4.rules import Column

# A bot is retired for so many overruns in so many games in a row.
OVERRUNS, STRETCH = 3, 10
_OVERRUN = Cause.TIME, Cause.BANK, Cause.MEMORY_LIMIT


@dataclass(frozen=True)
class Rules:
    games: int  # for each pair
    seed: int
    limit: Limit
    openings: bool | None
    with_grades: bool


@dataclass(frozen=True)
class Record:
    """What one player did in one task."""

    games: tuple[PlayedGame, ...] = ()
    warnings: tuple[str, ...] = ()
    uses_engine: bool = False


@dataclass(frozen=True)
class Trial:
    """A bot's games against the ladder."""

    record: Record = Record()
    error: str = ""  # why its file did not load
    estimate: tuple[int, int] | None = None  # its rating and margin, if it finished a game
    grade: Grade | None = None


@dataclass(frozen=True)
class Pairing:
    """The games of two players. There are too few if one of them has to retire."""

    records: tuple[Record, Record]
    has_openings: bool


def must_retire(games: Sequence[PlayedGame]) -> bool:
    """Return whether a player's latest games show that it keeps overrunning its time or memory.

    One move that takes a whole minute is enough, as a Kaggle agent that loops does in every game.
    """
    forfeits = (each.own_forfeit for each in games[-STRETCH:])
    seconds = [each.seconds for each in forfeits if each and each.failure.cause in _OVERRUN]
    return len(seconds) >= OVERRUNS or max(seconds, default=0) >= kaggle.BANK


def try_out(name: str, player: Found, rules: Rules) -> Trial:
    seed = _seed(rules, name)
    try:
        bot = entrants.start(player, str(seed), rules.limit, is_quiet=True)
    except BotError as error:
        return Trial(error=str(error))
    steps: list[ClimbStep] = []
    with bot:
        for step in filter(None, grading.climb(bot, seed, grading.MARGIN, rules.limit)):
            steps.append(step)
            if must_retire(games := [each.played for each in steps]):
                return Trial(_record(bot, games))
    if all(each.forfeit for each in games):
        return Trial(_record(bot, games))
    grade = run_to_end(grading.report(steps, seed)) if rules.with_grades else None
    return Trial(_record(bot, games), "", (steps[-1].rating, steps[-1].margin), grade)


def pair(names: tuple[str, str], players: tuple[Found, Found], rules: Rules) -> Pairing:
    seed, games, turned = _seed(rules, *names), list[PlayedGame](), list[PlayedGame]()
    with ExitStack() as running:
        first, second = (
            running.enter_context(_start(player, f"{seed} {side}", rules.limit))
            for side, player in zip("ab", players, strict=True)
        )
        openings = matches.has_openings(first, second, rules.openings)
        for game in matches.play(first, second, rules.games, seed, rules.limit, openings=openings):
            games.append(game)
            turned.append(game.turned())
            if must_retire(games) or must_retire(turned):
                break
    return Pairing((_record(first, games), _record(second, turned)), openings)


class _NotLoaded(Contestant):
    """Stands in for a file that loaded in its trial but not now, and forfeits for it."""

    def __init__(self, failure: BotFailure) -> None:
        super().__init__()
        self._failure = failure

    def move(self, game: Game, limit: Limit) -> Column | BotFailure:
        return self._failure


def _start(player: Found, seed: str, limit: Limit) -> Contestant:
    try:
        return entrants.start(player, seed, limit, is_quiet=True)
    except RunError as error:
        return _NotLoaded(error.failure)
    except BotError as error:
        return _NotLoaded(BotFailure(Cause.ERROR, type(error).__name__, str(error)))


def _record(player: Contestant, games: Sequence[PlayedGame]) -> Record:
    return Record(tuple(games), tuple(player.warnings), player.uses_engine)


def _seed(rules: Rules, *names: str) -> int:
    return Random(repr((rules.seed, *names))).getrandbits(48)
