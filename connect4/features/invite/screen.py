"""Inviting a friend. An installed app has no address bar, so a link can also be pasted here."""

from collections.abc import Callable
from typing import assert_never

from connect4 import words
from connect4.features.invite.state import Invite
from connect4.features.invite.view import Action
from connect4.language import Message, _, ngettext
from connect4.rules import GameError
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Field
from connect4.ui.routes import friend_routes, sent_links
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen
from connect4.ui.words import friend_words


class InviteScreen(Screen[Invite, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Invite.open(route, context.friends.all()))
        self._own, self._friend = dom.by_id("own-name", Field), dom.by_id("friend-name", Field)
        self._link = dom.by_id("friend-link", Field)
        self._own.value = self._own.value or self.state.own_name
        options = (dom.create("option", value=name) for name in self.state.friends)
        dom.by_id("known-friends").replaceChildren(*options)
        dom.fill(self.root, ".error", ("", ""))
        discs = len(self.state.position.moves)
        note = ngettext(
            "The game goes on from the position with {n} disc.",
            "The game goes on from the position with {n} discs.",
            discs,
        )
        dom.show_text(dom.by_id("invite-position"), note if discs else "")
        dom.by_id("friend-starts" if discs else "inviter-starts", Field).checked = True

    def render(self) -> str:
        only_paste = dom.by_id("invitation").hidden = self.route == friend_routes.PASTE
        return _("Paste a link") if only_paste else _("Play a friend")

    def focus(self) -> None:
        if self.route == friend_routes.PASTE:
            self._link.focus()
        else:
            super().focus()

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.PLAY_ONLINE:
                minutes = int(dom.by_id("online-clock", Field).value)
                self._go(lambda: self._invite(minutes), self._friend, "invite-error")
            case Action.BY_MESSAGE:
                self._go(self._invite, self._friend, "invite-error")
            case Action.OPEN_LINK:
                self._go(self._pasted, self._link, "link-error")
            case _:
                assert_never(action)

    def _invite(self, minutes: int | None = None) -> Route:
        names = self._own.value, self._friend.value
        you_start = dom.by_id("inviter-starts", Field).checked
        game = self.state.invitation(*names, you_start=you_start, minutes=minutes)
        local_storage.ask_to_persist()
        return friend_routes.to_game(self.context.friends.save(game))

    def _pasted(self) -> Route:
        route = sent_links.pasted(self._link.value)
        state = sent_links.state_in(route)
        held = state and self.context.friends.find(state.id)
        if (
            state
            and not state.live
            and held
            and held.shared.is_level_with(state)
            and state.recipient is not held.you
        ):
            named = Message("that is your own link. It is for {name} to open")
            unnamed = Message("that is your own link. It is for your friend to open")
            raise GameError(friend_words.of_friend(held, named, unnamed))
        return route

    def _go(self, make_route: Callable[[], Route], used: Field, error_id: str) -> None:
        """Open the route, or show why there is none and leave the text in its field."""
        try:
            route = make_route()
        except GameError as error:
            dom.set_text(dom.by_id(error_id), words.sentence(str(error)))
        else:
            used.value = ""
            self.context.navigation.go(route, replace=True)
