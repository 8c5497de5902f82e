"""The two settings of the drop that can be tried out."""

from dataclasses import dataclass

from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class Physics(State):
    gravity: float
    bounce: float
