"""One press of Run: what was asked for, who plays, and all that has come of it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import assert_never

from connect4.api.grading import Grade
from connect4.features.workshop import tasks
from connect4.features.workshop.runner import SHOWN, BotSource, Fault
from connect4.features.workshop.tasks import Answer, BotReady, Climbed, Faulted, Printed
from connect4.players.opponent import Decision
from connect4.players.registry import MEDIUM
from connect4.rules import Colour, Column, Game
from connect4.worker.protocol import Task
from connect4.worker.tasks import ChooseMove


class Mode(StrEnum):
    PLAY = auto()  # the person against the bot
    WATCH = auto()  # an opponent, or another bot, against the bot
    CLIMB = auto()


@dataclass(frozen=True, slots=True)
class Plan:
    """What Run will do."""

    mode: Mode = Mode.PLAY
    opponent: str = MEDIUM.id  # the id of an opponent, or of one of the person's bots
    bot_colour: Colour = Colour.YELLOW


@dataclass(frozen=True, slots=True)
class Run:
    plan: Plan
    bot: BotSource  # as it was when Run was pressed
    rival: BotSource | None  # the other bot, if two play each other
    seed: int
    game: Game = Game()  # noqa: RUF009  (it is immutable)
    is_going: bool = True
    loaded: int = 0  # how many of the sources have had their top level run
    output: str = ""
    fault: Fault | None = None
    climbed: Climbed | None = None
    is_graded: bool = False

    @property
    def sources(self) -> tuple[BotSource, ...]:
        return (self.bot, self.rival) if self.rival else (self.bot,)

    @property
    def is_loaded(self) -> bool:
        return self.loaded == len(self.sources)

    @property
    def is_persons_turn(self) -> bool:
        is_other_sides = self.is_going and self.game.to_move is not self.plan.bot_colour
        return is_other_sides and self.is_loaded and self.plan.mode is Mode.PLAY

    @property
    def task(self) -> Task[object] | None:
        if not self.is_going or self.is_persons_turn:
            return None
        if not self.is_loaded:
            return tasks.Load(self.sources[self.loaded])
        if self.plan.mode is Mode.CLIMB:
            return tasks.Climb(self.bot, self.seed)
        if source := self.source_of(self.game.to_move):
            return tasks.BotMove(source, self.game)
        return ChooseMove(self.game, self.plan.opponent, self.seed + len(self.game.moves))

    def source_of(self, colour: Colour) -> BotSource | None:
        """Return the bot that plays a colour, or None if a person or an opponent does."""
        return self.bot if colour is self.plan.bot_colour else self.rival

    def receive(self, answer: Answer | Decision) -> Run:
        match answer:
            case BotReady():
                return replace(self, loaded=self.loaded + 1)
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
                return replace(self, is_graded=True, is_going=False)
            case _:
                assert_never(answer)

    def drop(self, column: Column) -> Run:
        return self.receive(self.game.play(column))

    def stop(self) -> Run:
        return replace(self, is_going=False)

    def fail(self, why: str) -> Run:
        """Stop because the worker has failed. `why` may have `{bot}` for the bot that was busy."""
        busy = self.task.source if isinstance(self.task, tasks.BotTask) else self.bot
        return replace(self, is_going=False, fault=Fault(why.replace("{bot}", busy.name)))

    def from_rivals_side(self, bot_id: str) -> Run:
        """Return a game between two bots as the rival's run, against the bot with this id."""
        assert self.rival, "only a game between two bots has two sides"
        plan = Plan(Mode.WATCH, bot_id, self.plan.bot_colour.other)
        return replace(self, plan=plan, bot=self.rival, rival=self.bot)
