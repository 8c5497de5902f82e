"""What the start screen offers."""

from collections.abc import Sequence
from enum import StrEnum, auto

from connect4.friends.kept import FriendGame, Stage
from connect4.players.local_game import LocalGame
from connect4.ui.routes import friend_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words import friend_words


class Action(StrEnum):
    CONTINUE = auto()
    NEW_GAME = auto()


def saved(latest: LocalGame | None) -> str:
    """Return the page's `data-saved`, by which the styles choose the main button."""
    return "none" if latest is None else "finished" if latest.is_over else "unfinished"


def waiting_for_you(games: Sequence[FriendGame]) -> list[FriendGame]:
    return [game for game in games if game.stage is not Stage.WAITING]


def friends_note(games: Sequence[FriendGame]) -> tuple[Route, str, str]:
    """Return where the note leads, and its two parts, for one or more games that go on."""
    yours = waiting_for_you(games)
    first, *more = yours or games
    if not more:
        route = friend_routes.to_game(first)
        return route, friend_words.summary(first), friend_words.title(first)
    whom = "you" if yours else "friends"
    return Route(ScreenId.RECORDS), f"{1 + len(more)} games wait for {whom}", ""
