"""What the workshop asks of the bot's worker. A bot may call the solver, so each waits for it."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import connect4
from connect4.api import grading, referee
from connect4.api.bots.contestant import Contestant
from connect4.api.bots.time_limit import MOVE_TIME
from connect4.api.grading import Grade
from connect4.api.referee import Forfeit
from connect4.engine import shared
from connect4.features.workshop import runner
from connect4.features.workshop.runner import BotSource, Fault
from connect4.rules import Game
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class BotReady:
    """The code's top level has run, and has defined a bot."""


@dataclass(frozen=True, slots=True)
class Printed:
    text: str


@dataclass(frozen=True, slots=True)
class Faulted:
    fault: Fault
    game: Game  # the game that the bot was given


@dataclass(frozen=True, slots=True)
class Climbed:
    """A game of the climb has ended."""

    game: Game
    games: int
    rival: str  # an id
    rating: int
    margin: int


Answer: TypeAlias = BotReady | Game | Printed | Faulted | Climbed | Grade


@dataclass(frozen=True, slots=True)
class BotTask(SolverTask[Answer]):
    source: BotSource

    @abstractmethod
    def use(self, bot: Contestant) -> Iterator[Answer | None]:
        """Yield the answers. Pause after each of the bot's moves, so its output is passed on."""

    def run(self, tools: Tools) -> Iterator[Answer | None]:
        shared.provide(tools.solver)
        with runner.capturing():
            bot = runner.load(self.source)
            answers = [Faulted(bot, Game())] if isinstance(bot, Fault) else self.use(bot)
            for answer in answers:
                if text := runner.take_output(self.source, bot):
                    yield Printed(text)
                yield answer

    def faulted(self, forfeit: Forfeit) -> Faulted:
        return Faulted(runner.explain(forfeit.failure, self.source), forfeit.game)


@dataclass(frozen=True, slots=True)
class Load(BotTask):
    def use(self, bot: Contestant) -> Iterator[Answer]:
        yield BotReady()


@dataclass(frozen=True, slots=True)
class BotMove(BotTask):
    game: Game

    def use(self, bot: Contestant) -> Iterator[Answer]:
        after = referee.take_turn(bot, connect4.Game(self.game), MOVE_TIME)
        yield self.faulted(after) if isinstance(after, Forfeit) else after


@dataclass(frozen=True, slots=True)
class Climb(BotTask):
    """Grades the bot as `connect4.grade` does, but stops at the first forfeit to show it."""

    seed: int

    def use(self, bot: Contestant) -> Iterator[Answer | None]:
        steps = []
        for step in grading.climb(bot, self.seed, grading.MARGIN, MOVE_TIME):
            if step is None:
                yield None
            elif step.played.forfeit:
                yield self.faulted(step.played.forfeit)
                return
            else:
                steps.append(step)
                yield Climbed(step.played.game, len(steps), step.rival, step.rating, step.margin)
        yield (yield from grading.report(steps, self.seed))
