"""What the start screen offers."""

from enum import StrEnum, auto


class Action(StrEnum):
    CONTINUE = auto()
    NEW_GAME = auto()
