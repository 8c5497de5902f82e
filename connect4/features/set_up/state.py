"""The discs that have been placed, and the game that they make, if they make one."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property

from connect4.language import _
from connect4.rules import COLUMNS, HEIGHT, Cell, Colour, Column, Game, GameError, Position
from connect4.rules.move_order import Discs, ImpossibleBoard, find_game
from connect4.rules.notation import from_digits
from connect4.ui.loop import State
from connect4.ui.routes.route import Route

_STACKS = re.compile(rf"[ry]{{0,{HEIGHT}}}(?:-[ry]{{0,{HEIGHT}}}){{{len(COLUMNS) - 1}}}")


@dataclass(frozen=True)
class SetUp(State):
    stacks: tuple[str, ...] = ("",) * len(COLUMNS)  # each from the bottom, in "r" and "y"
    colour: Colour | None = Colour.RED  # of the next disc; None takes discs away
    yellow_began: bool = False  # as the person said. It matters only while the numbers are equal

    @classmethod
    def open(cls, route: Route) -> SetUp:
        """Place the address's own discs, or else those of its game."""
        set_up, yellow_began = cls(), route.colour("began") is Colour.YELLOW
        for index, column in enumerate(from_digits(route.details.get("game", "")).moves):
            set_up = set_up.choose(Colour.of_move(index + yellow_began)).press(column)
        if route.subject and not _STACKS.fullmatch(route.subject):
            raise GameError(_("it does not hold the discs of a board"))
        return cls(
            tuple(route.subject.split("-")) if route.subject else set_up.stacks,
            None if route.details.get("disc") == "none" else route.colour("disc") or Colour.RED,
            yellow_began,
        )

    @property
    def discs(self) -> Discs:
        cells = [(Cell(c, r), disc) for c in COLUMNS for r, disc in enumerate(self.stacks[c])]
        return Discs(*(sum(cell.bit for cell, disc in cells if disc == own) for own in "ry"))

    @property
    def position(self) -> Position:
        """For drawing only, as it may be none that the rules allow."""
        occupied = sum(self.discs)
        return Position(self.discs.of(Colour.of_move(occupied.bit_count())), occupied)

    @property
    def lead(self) -> int:
        """How many more discs red has."""
        return self.discs.red.bit_count() - self.discs.yellow.bit_count()

    @property
    def first(self) -> Colour:
        is_yellow = self.lead < 0 if self.lead else self.yellow_began
        return Colour.YELLOW if is_yellow else Colour.RED

    @cached_property
    def found(self) -> Game | ImpossibleBoard:
        try:
            return find_game(self.discs, self.first)
        except ImpossibleBoard as error:
            return error

    @property
    def needs_other_first(self) -> bool:
        """Whether no game leads to the board, though one would if the other colour had begun."""
        return not isinstance(self.found, Game) and isinstance(self.switch_first().found, Game)

    def press(self, column: Column) -> SetUp:
        stack = self.stacks[column]
        stack = (stack + self.colour[0])[:HEIGHT] if self.colour else stack[:-1]
        return replace(self, stacks=(*self.stacks[:column], stack, *self.stacks[column + 1 :]))

    def choose(self, colour: Colour | None) -> SetUp:
        return replace(self, colour=colour)

    def switch_first(self) -> SetUp:
        return replace(self, yellow_began=not self.yellow_began)

    def clear(self) -> SetUp:
        return SetUp(yellow_began=self.yellow_began)
