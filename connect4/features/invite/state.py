"""What the invitation's form starts with, and what it makes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame, new_series, safe_names
from connect4.rules import Colour
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class Invite(State):
    own_name: str = ""  # the one that was used last
    friends: tuple[str, ...] = ()  # the latest first

    @classmethod
    def after(cls, games: Iterable[FriendGame]) -> Invite:
        latest = sorted(games, key=lambda game: game.changed, reverse=True)
        own = (game.shared.name_of(game.you) for game in latest if not game.is_side_guessed)
        friends = dict.fromkeys(game.friend for game in latest if game.friend)
        return cls(next(filter(None, own), ""), tuple(friends))


def invitation(own_name: str, friend: str, you: Colour) -> FriendGame:
    """Return a new game, from the names as typed. Raises `GameError`."""
    names = safe_names(own_name, friend) if you is Colour.RED else safe_names(friend, own_name)
    return FriendGame.invitation(SharedGame(new_series(), names=names), you)
