"""What the screen offers."""

from enum import StrEnum, auto


class Action(StrEnum):
    PLAY_ONLINE = auto()
    BY_MESSAGE = auto()
    OPEN_LINK = auto()
