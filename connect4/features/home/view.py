"""What the start screen offers."""

from enum import StrEnum, auto

from connect4.players.match import Match


class Action(StrEnum):
    CONTINUE = auto()
    NEW_GAME = auto()


def saved(latest: Match | None) -> str:
    """The page's `data-saved`, by which the styles choose the main button."""
    return "none" if latest is None else "finished" if latest.is_over else "unfinished"
