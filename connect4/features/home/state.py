"""The start screen: the latest game, friends who wait, today's puzzle and the next lesson."""

from dataclasses import dataclass

from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame
from connect4.ui.loop import State
from connect4.ui.routes.offers import Offer


@dataclass(frozen=True, slots=True)
class Home(State):
    latest: LocalGame | None
    puzzle: Offer
    lesson: Offer
    with_friends: tuple[FriendGame, ...]  # those that are not over, the most pressing first
