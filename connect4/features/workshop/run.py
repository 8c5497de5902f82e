"""One press of Run, and all that has come of it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import assert_never

from connect4.api.grading import Grade
from connect4.features.workshop import tasks
from connect4.features.workshop.runner import SHOWN, Fault
from connect4.features.workshop.tasks import Answer, Climbed, Faulted, Loaded, Printed
from connect4.players.opponent import Decision
from connect4.players.registry import MEDIUM
from connect4.rules import Colour, Column, Game
from connect4.worker.protocol import Task
from connect4.worker.tasks import ChooseMove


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
