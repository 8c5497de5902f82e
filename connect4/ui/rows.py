"""One game or study in a list: what it says, and where it leads."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, TypeAlias

from connect4 import words
from connect4.friends.kept import FriendGame, RunningScores
from connect4.language import Message, day
from connect4.rules import Game
from connect4.ui.routes import friend_routes
from connect4.ui.routes.route import Route
from connect4.ui.words import friend_words, game_words

DayOf: TypeAlias = Callable[[int], date]
"""Gives the local date of a time in seconds since 1970."""


class Way(NamedTuple):
    """Where a press leads: to an address, or else to the screen's action "reopen" with a value."""

    route: Route | None = None
    reopens: str = ""


class Row(NamedTuple):
    id: str
    heading: str
    facts: str
    game: Game  # for its small board
    way: Way
    others: tuple[tuple[str, Way], ...] = ()  # the copies that went another way, with their labels
    delete_label: Message = Message("Delete this game")


def of_friend_game(game: FriendGame, scores: RunningScores, day_of: DayOf) -> Row:
    discs = "" if game.friend else game_words.discs(game.game)
    score = friend_words.running_score(game, scores)
    return Row(
        f"friend-{game.id}",
        friend_words.summary(game),
        words.facts(friend_words.title(game), discs, score, day(day_of(game.changed))),
        game.game,
        Way(friend_routes.to_game(game)),
    )
