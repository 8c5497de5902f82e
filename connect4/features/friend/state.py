"""A game with a friend, and any link that contradicts it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class Friends(State):
    held: FriendGame
    others: tuple[FriendGame, ...] = ()  # every other game with a friend
    disputed: SharedGame | None = None  # a state that cannot be true if the held one is
    shows_disputed: bool = False  # on the large board
    receipt: str = ""  # what came of the last press, such as a copy

    def look_at(self, *, disputed: bool) -> Friends:
        return replace(self, shows_disputed=disputed)

    def keep_held(self) -> Friends:
        return Friends(self.held, self.others, receipt="Your friend needs a link to this game.")

    def take_disputed(self) -> Friends:
        return Friends(self.held.go_on_from(self.disputed), self.others) if self.disputed else self

    def sent(self, state: SharedGame, receipt: str = "") -> Friends:
        return replace(self, held=self.held.sent(state), receipt=receipt)
