"""A game with a friend, what is known of the line, and any state that contradicts it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from connect4.friends import links
from connect4.friends.contact import Contact
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.language import _
from connect4.ui.loop import State
from connect4.ui.routes import friend_routes, sent_links
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class Friends(State):
    held: FriendGame
    others: tuple[FriendGame, ...] = ()  # the rest of its series, and all against the same name
    link: SharedGame | None = None  # a link's state that cannot be true if the held one is
    shows_disputed: bool = False  # on the large board
    receipt: str = ""  # what came of the last press, such as a copy
    may_be_sent: bool = False  # the link was handed over, and only the person knows if it left
    unsaved: str = ""  # the held game's stored form, while only the address can keep it
    contact: Contact = field(default_factory=Contact)
    declined: SharedGame | None = None  # the friend's online state, which the person would not have
    is_muted: bool = False

    @property
    def disputed(self) -> SharedGame | None:
        online = self.contact.disputed
        is_settled = online and self.declined and online.is_level_with(self.declined)
        return self.link or (None if is_settled else online)

    @property
    def is_at_odds(self) -> bool:
        """Whether the person has kept their own game, though the friend's contradicts it."""
        return self.contact.disputed is not None and self.disputed is None

    @property
    def later_rounds(self) -> list[FriendGame]:
        series, number = self.held.shared.series, self.held.shared.round
        later = (g for g in self.others if g.shared.series == series and g.shared.round > number)
        return sorted(later, key=lambda game: game.shared.round)

    @property
    def open_rematch(self) -> FriendGame | None:
        """The latest game of the series, if that is a later one and it goes on."""
        going_on = (game for game in self.later_rounds[-1:] if not game.shared.outcome)
        return next((g for g in going_on if g.shared.round != self.contact.deleted_round), None)

    @property
    def is_abandoned(self) -> bool:
        """Whether the friend has deleted this game before its end."""
        return self.contact.deleted_round == self.held.shared.round and not self.held.shared.outcome

    @property
    def route(self) -> Route:
        return friend_routes.to_game(
            self.held,
            disputed=self.link and links.as_word(self.link),
            look="disputed" if self.link and self.shows_disputed else None,
            unsaved=self.unsaved or None,
        )

    @property
    def link_to_send(self) -> Route:
        """The game's link. A rematch brings our result of the game before, which may be unknown."""
        shared = self.held.shared
        before = (
            game.shared
            for game in self.others
            if (game.shared.series, game.shared.round) == (shared.series, shared.round - 1)
            and game.shared.recipient is not game.you
        )
        is_unanswered = self.held.you.other not in shared.movers_after(0)
        return sent_links.link_to(shared, next(before, None) if is_unanswered else None)

    def change(self, event: Callable[[FriendGame], FriendGame]) -> Friends:
        return self.with_held(event(self.held))

    def with_held(self, held: FriendGame) -> Friends:
        """Return the state with the game as it now is. A receipt lasts until the game goes on."""
        was_joined = self.held.is_inviting and not held.is_inviting
        if held.shared.is_level_with(self.held.shared) and not was_joined:
            return replace(self, held=held)
        receipt = ""
        if held.shared.takebacks > self.held.shared.takebacks:
            receipt = _("The move was taken back.")
        elif self.held.shared.is_lost_on_time and not held.shared.outcome:
            receipt = _("That move had been made in time, so the game goes on.")
        elif held.is_seated and self.held.is_unsent and not held.shared.merge(self.held.shared):
            receipt = _("You had already moved on another device.") if held.shared.live else ""
        return replace(self, held=held, receipt=receipt, may_be_sent=False)

    def show_held(self) -> Friends:
        return replace(self, shows_disputed=False)

    def show_disputed(self) -> Friends:
        return replace(self, shows_disputed=True)

    def keep_held(self) -> Friends:
        if self.link is None:
            return replace(self, declined=self.disputed)
        return replace(self, link=None, receipt=_("Your friend needs a link to this game."))

    def take_disputed(self) -> Friends:
        held = self.held.go_on_from(self.disputed) if self.disputed else self.held
        return replace(self.with_held(held), link=None)

    def toggle_mute(self) -> Friends:
        return replace(self, is_muted=not self.is_muted)

    def sent(self, state: SharedGame, receipt: str = "") -> Friends:
        return replace(self, held=self.held.sent(state), receipt=receipt, may_be_sent=False)

    def handed_over(self) -> Friends:
        return replace(self, may_be_sent=True)
