"""A game with a friend, and any link that contradicts it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from connect4.friends import links
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.ui.loop import State
from connect4.ui.routes import friend_routes
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class Friends(State):
    held: FriendGame
    others: tuple[FriendGame, ...] = ()  # every other game with a friend
    disputed: SharedGame | None = None  # a state that cannot be true if the held one is
    shows_disputed: bool = False  # on the large board
    receipt: str = ""  # what came of the last press, such as a copy
    unsaved: str = ""  # the held game's stored form, while only the address can keep it

    @property
    def route(self) -> Route:
        link = self.disputed
        return friend_routes.to_game(
            self.held,
            disputed=link and f"{links.tag_of(link)}.{link.game}",
            look="disputed" if link and self.shows_disputed else None,
            unsaved=self.unsaved or None,
        )

    def change(self, event: Callable[[FriendGame], FriendGame]) -> Friends:
        return replace(self, held=event(self.held), receipt="")

    def look_at(self, *, disputed: bool) -> Friends:
        return replace(self, shows_disputed=disputed)

    def keep_held(self) -> Friends:
        return replace(self, disputed=None, receipt="Your friend needs a link to this game.")

    def take_disputed(self) -> Friends:
        held = self.held.go_on_from(self.disputed) if self.disputed else self.held
        return replace(self, held=held, disputed=None)

    def sent(self, state: SharedGame, receipt: str = "") -> Friends:
        return replace(self, held=self.held.sent(state), receipt=receipt)
