"""The workshop: the bot that is open, and its last run. Only `start` makes any code run."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple, assert_never

from connect4.api.grading import Grade
from connect4.features.workshop import tasks
from connect4.features.workshop.runner import SHOWN, Fault
from connect4.features.workshop.tasks import Answer, Climbed, Faulted, Loaded, Printed
from connect4.players.opponent import Decision
from connect4.players.registry import MEDIUM, OPPONENTS
from connect4.rules import Colour, Column, Game, GameError
from connect4.storage.bots import Bot
from connect4.ui.loop import State
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.protocol import Task
from connect4.worker.tasks import ChooseMove

PACE = 0.5  # seconds from move to move, so that each can be seen to land


class Example(NamedTuple):
    name: str
    file: str  # in examples/


EXAMPLES = {
    "random": Example("Random", "random_bot.py"),
    "blocking": Example("Blocking", "blocking.py"),
    "windows": Example("Window scoring", "windows.py"),
    "minimax": Example("Minimax", "minimax.py"),
}
"""The bots to start from, by their ids in an address. Each builds on the one before."""


class Mode(StrEnum):
    PLAY = auto()  # the person against the bot
    WATCH = auto()  # an opponent against the bot
    CLIMB = auto()


@dataclass(frozen=True, slots=True)
class Plan:
    """What Run will do."""

    mode: Mode = Mode.PLAY
    opponent: str = MEDIUM.id
    bot_colour: Colour = Colour.YELLOW


@dataclass(frozen=True, slots=True)
class Run:
    """One press of Run, and all that has come of it."""

    plan: Plan
    code: str  # as it was when Run was pressed
    seed: int
    game: Game = Game()  # noqa: RUF009  (it is immutable)
    is_going: bool = True
    is_loaded: bool = False
    output: str = ""
    fault: Fault | None = None
    climbed: Climbed | None = None
    grade: Grade | None = None

    @property
    def is_persons_turn(self) -> bool:
        is_other_sides = self.is_going and self.game.to_move is not self.plan.bot_colour
        return is_other_sides and self.is_loaded and self.plan.mode is Mode.PLAY

    @property
    def task(self) -> Task[object] | None:
        if not self.is_going or self.is_persons_turn:
            return None
        if not self.is_loaded:
            return tasks.Load(self.code)
        if self.plan.mode is Mode.CLIMB:
            return tasks.Climb(self.code, self.seed)
        if self.game.to_move is self.plan.bot_colour:
            return tasks.BotMove(self.code, self.game)
        return ChooseMove(self.game, self.plan.opponent, self.seed + len(self.game.moves))

    def receive(self, answer: Answer | Decision) -> Run:
        match answer:
            case Loaded():
                return replace(self, is_loaded=True)
            case Game():
                return replace(self, game=answer, is_going=not answer.outcome)
            case Decision(column):
                return self.drop(column)
            case Printed(text):
                return replace(self, output=(self.output + text)[-SHOWN:])
            case Faulted(fault, game):
                return replace(self, fault=fault, game=game, is_going=False)
            case Climbed():
                return replace(self, climbed=answer, game=answer.game)
            case Grade():
                return replace(self, grade=answer, is_going=False)
            case _:
                assert_never(answer)

    def drop(self, column: Column) -> Run:
        return self.receive(self.game.play(column))

    def stop(self, why: str = "") -> Run:
        return replace(self, is_going=False, fault=Fault(why) if why else self.fault)


@dataclass(frozen=True)
class Workshop(State):
    bots: Mapping[str, Bot]  # by id: the examples, and the person's own
    bot_id: str
    plan: Plan
    run: Run | None = None

    @classmethod
    def open(cls, route: Route, bots: Mapping[str, Bot]) -> Workshop:
        """Open the bot that an address names. An address never holds code."""
        if route.subject and route.subject not in bots:
            raise GameError("that bot is not on this device, and code does not travel in links")
        return cls(bots, route.subject or _latest(bots), _plan(route))

    @property
    def route(self) -> Route:
        plan = self.plan
        return Route.to(
            ScreenId.WORKSHOP,
            self.bot_id,
            mode=plan.mode,
            against=plan.opponent,
            bot=plan.bot_colour,
        )

    @property
    def bot(self) -> Bot:
        return self.bots[self.bot_id]

    @property
    def own_bots(self) -> list[Bot]:
        own = (bot for bot in self.bots.values() if bot.id not in EXAMPLES)
        return sorted(own, key=lambda bot: (bot.name, bot.id))

    @property
    def is_example(self) -> bool:
        return self.bot_id in EXAMPLES

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_going

    @property
    def task(self) -> Task[object] | None:
        return self.run.task if self.run else None

    @property
    def answer_delay(self) -> float:
        run = self.run
        return PACE if run and run.is_loaded and run.plan.mode is not Mode.CLIMB else 0

    def receive(self, answer: Answer | Decision) -> Workshop:
        return self.with_run(lambda run: run.receive(answer))

    def with_run(self, event: Callable[[Run], Run]) -> Workshop:
        return replace(self, run=event(self.run)) if self.run and self.is_running else self

    def start(self, seed: int) -> Workshop:
        return replace(self, run=Run(self.plan, self.bot.code, seed))

    def choose(self, bot_id: str) -> Workshop:
        return self if bot_id == self.bot_id else replace(self, bot_id=bot_id, run=None)

    def edit(self, code: str, now: int, new_id: str) -> Workshop:
        """Change the open bot's code. The first change to an example makes a new bot from it."""
        if code == self.bot.code:
            return self
        bot = self.bot._replace(code=code, changed=now)
        if self.is_example:
            first, taken = f"My {bot.name.lower()} bot", {own.name for own in self.own_bots}
            names = (f"{first} {number}" if number > 1 else first for number in count(1))
            bot = bot._replace(id=new_id, name=next(name for name in names if name not in taken))
        return replace(self, bots={**self.bots, bot.id: bot}, bot_id=bot.id)

    def with_bots(self, bots: Mapping[str, Bot]) -> Workshop:
        """Take in the stored bots, and open another if the open one is gone."""
        changed = replace(self, bots=bots)
        return changed if self.bot_id in bots else changed.choose(_latest(bots))


def _latest(bots: Mapping[str, Bot]) -> str:
    """Return the id of the bot that was changed last, or else of the first example."""
    return max(bots.values(), key=lambda bot: bot.changed).id


def _plan(route: Route) -> Plan:
    usual, opponent = Plan(), route.details.get("against", "")
    return Plan(
        next((mode for mode in Mode if mode == route.details.get("mode")), usual.mode),
        opponent if opponent in OPPONENTS else usual.opponent,
        route.colour("bot") or usual.bot_colour,
    )
