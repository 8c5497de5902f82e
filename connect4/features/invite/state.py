"""What the invitation's form starts with, and what it makes."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from connect4.friends import seating
from connect4.friends.kept import FriendGame, Role, last_own_name
from connect4.friends.shared import SharedGame, new_series, safe_names
from connect4.language import _
from connect4.rules import Colour, Game, GameError, notation
from connect4.ui.loop import State
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class Invite(State):
    own_name: str = ""  # the one that was used last
    friends: tuple[str, ...] = ()  # the latest first
    position: Game = field(default_factory=Game)  # the moves that are on the board already

    @classmethod
    def open(cls, route: Route, games: Collection[FriendGame]) -> Invite:
        """Return the form at an address. Raises `GameError`."""
        position = notation.from_digits(route.details.get("start", ""))
        if position.outcome:
            raise GameError(_("that game is over, so nobody can be invited to go on with it"))
        latest = sorted(games, key=lambda game: game.changed, reverse=True)
        friends = dict.fromkeys(g.friend for g in latest if g.friend and g.role is Role.PLAYER)
        return cls(last_own_name(games), tuple(friends), position)

    def invitation(
        self, own_name: str, friend: str, *, you_start: bool, minutes: int | None = None
    ) -> FriendGame:
        """Return a new game, from the names as typed. Raises `GameError`.

        It is online if `minutes` is given, where 0 stands for no clock.
        """
        you = self.position.to_move if you_start else self.position.to_move.other
        names = safe_names(own_name, friend) if you is Colour.RED else safe_names(friend, own_name)
        shared = SharedGame(new_series(), names=names, game=self.position)
        if minutes is None:
            return FriendGame.invitation(shared, you)
        return seating.host(shared, you, minutes)
