"""What the screens of all exercises do alike."""

from enum import StrEnum
from typing import TypeVar

from connect4.rules import Colour, Column
from connect4.ui.exercise.state import Exercise
from connect4.ui.shell.screen import BoardScreen

E = TypeVar("E", bound=Exercise)
A = TypeVar("A", bound=StrEnum)


class ExerciseScreen(BoardScreen[E, A]):
    @property
    def you(self) -> Colour | None:
        return self.state.colour

    def press_column(self, column: Column) -> None:
        """Drop a disc, or take back a move that was not the answer."""
        if self.state.trying and self.state.trying.feedback:
            self.apply(lambda exercise: exercise.again())
        else:
            super().press_column(column)
