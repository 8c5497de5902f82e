"""A game with a friend.

A link acts once, as it arrives. The game's own address then takes its place in the history, so that
Back, a reload and a new tab only show the game.
"""

import time
from collections.abc import Callable
from functools import cache, partial

from connect4 import words
from connect4.features.friend import inbox, view
from connect4.features.friend.sender import Sender
from connect4.features.friend.session import FriendSession
from connect4.features.friend.state import Friends
from connect4.features.friend.view import Action, actions, dispute, online, sentences
from connect4.friends import seating, takebacks, timing
from connect4.friends.arrival import Finding
from connect4.friends.contact import Reaction
from connect4.friends.kept import FriendGame, Role, Stage, last_own_name
from connect4.friends.shared import safe_names
from connect4.language import _, pgettext
from connect4.rules import Colour, Column, GameError
from connect4.ui.board.thumbnail import Thumbnail
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Canvas, Dialog, Field
from connect4.ui.routes import friend_routes, sent_links
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.linked import linked_game
from connect4.ui.shell.notices import Topic
from connect4.ui.shell.screen import BoardScreen
from connect4.ui.words import friend_words


def _changing(event: Callable[[FriendGame], FriendGame]) -> Callable[[Friends], Friends]:
    return lambda state: state.change(event)


def _off_the_clock(event: Callable[[FriendGame], FriendGame]) -> Callable[[Friends], Friends]:
    """Return the event for something that ends the person's turn, unless their time is up."""
    return _changing(lambda held: event(timing.stopped(held, int(time.time() * 1000))))


class FriendScreen(BoardScreen[Friends, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.SENT_BY_HAND: lambda state: state.sent(state.held.shared),
        Action.TAKE_BACK: _changing(FriendGame.take_back),
        Action.SWITCH_SIDES: _changing(FriendGame.switch_sides),
        Action.ASK_BACK: _off_the_clock(takebacks.ask),
        Action.ALLOW: _off_the_clock(partial(takebacks.answer, allows=True)),
        Action.REFUSE: _changing(partial(takebacks.answer, allows=False)),
        Action.CLAIM: _changing(timing.claim),
        Action.MUTE: Friends.toggle_mute,
        Action.SHOW_HELD: Friends.show_held,
        Action.SHOW_DISPUTED: Friends.show_disputed,
        Action.KEEP_HELD: Friends.keep_held,
    }

    def __init__(self, context: Context, route: Route) -> None:
        self._online = context.start_online()
        self._session = FriendSession(context.friends, self._online)
        if route.is_friends_link:
            link = sent_links.state_in(route)
            if link:
                received = inbox.receive(context.friends, link, sent_links.earlier_in(route))
            else:
                received = inbox.receive_plain(context.friends, linked_game(context, route))
            super().__init__(context, route, self._session.show(received.game, link), self._session)
            self._tell_of(received)
        else:
            super().__init__(context, route, self._session.open(route), self._session)
        self._sender, self._last = Sender(self.apply), self.state.held
        self._name = dom.by_id("guest-name", Field)
        if (held := self.state.held).role is Role.INVITED:
            self._name.value = held.shared.name_of(held.you) or last_own_name(context.friends.all())
        dom.set_text(dom.by_id("guest-error"), "")

    @property
    def you(self) -> Colour | None:
        return self.state.held.you if self.state.held.role is Role.PLAYER else None

    def opened(self) -> None:
        super().opened()
        self._online.show(self.state.held)
        self.loop.refresh()

    def close(self) -> None:
        super().close()
        self._online.hide()

    def saves_changed(self) -> None:
        self._session.forget_others()
        super().saves_changed()

    def focus(self) -> None:
        if self.state.held.role is Role.INVITED:
            dom.by_id("join").focus()
        elif online.shows_seats(self.state.held):
            self.context.board.focus()  # so that it is there when the friend's move comes
        else:
            super().focus()

    def render(self) -> str:
        state, held, title = self.state, self.state.held, super().render()
        self.root.setAttribute("data-main", actions.main_button(held, self.display().actions))
        self.root.classList.toggle("online", bool(held.shared.live))
        if state.disputed:
            _thumbnail("held").show(held.game)
            _thumbnail("disputed").show(state.disputed.game)
        self._sender.show(state)
        self._show_seats()
        has_free_seat = held.shared.live and held.shared.live.free_seat
        dom.by_id("guest").hidden = not (held.role is Role.INVITED and has_free_seat)
        for button in dom.find_all(self.root, "[data-action=react]"):
            dom.enable(button, state.contact.is_friend_here)
        dom.by_id("nobody-to-react-to").hidden = state.contact.is_friend_here
        before, self._last = self._last, held
        self._follow(before, held)
        return title

    def drop(self, column: Column) -> None:
        local_storage.ask_to_persist()
        self.context.notices.withdraw(Topic.LINK)
        self.apply(_off_the_clock(lambda held: held.play(column)))

    def act(self, action: Action, value: str) -> None:
        context, state, held = self.context, self.state, self.state.held
        match action:
            case Action.SEND:
                self._sender.send(state)
            case Action.QR_CODE | Action.SHOW_LINK:
                self._sender.show_qr_code(state)
            case Action.COPY_LINK:
                self._sender.copy_link()
            case Action.SCANNED:
                self._sender.scanned()
            case Action.JOIN:
                self._join()
            case Action.TAKE_RED | Action.TAKE_YELLOW:
                self._take_seat(Colour.RED if action is Action.TAKE_RED else Colour.YELLOW)
            case Action.REACTIONS:
                dom.by_id("reactions", Dialog).showModal()
            case Action.REACT:
                dom.by_id("reactions", Dialog).close()
                self._online.react(held, Reaction(value))
            case Action.REMATCH:
                rematch = context.friends.rematch(held, state.contact.deleted_round)
                context.navigation.go(friend_routes.to_game(rematch))
            case Action.RESIGN:
                resign = partial(self.apply, _off_the_clock(FriendGame.resign))
                context.question.ask(sentences.before_resigning(held), resign)
            case Action.DELETE:
                context.question.ask(friend_words.before_deleting(held), self._delete)
            case Action.NAMES:
                context.names.open(held.shared.names, sentences.on_names(held), self._rename)
            case Action.KEEP_BOTH if state.link:
                self._show_instead(inbox.keep_both(context.friends, held, state.link))
            case Action.TAKE_DISPUTED:
                take = partial(self.apply, Friends.take_disputed)
                context.question.ask(dispute.before_taking_theirs(), take)
            case _:
                super().act(action, value)

    def _show_seats(self) -> None:
        held, seats = self.state.held, dom.by_id("seats")
        seats.hidden = self.state.disputed is not None or not online.shows_seats(held)
        for colour, card in zip(Colour, seats.children, strict=True):
            is_to_move = colour is held.game.to_move and not held.shared.outcome
            card.setAttribute("aria-current", "true" if is_to_move else "false")
            card.classList.toggle("own", colour is self.you)
            card.classList.toggle("here", self.state.contact.is_friend_here)

    def _follow(self, before: FriendGame, held: FriendGame) -> None:
        """Act on what the channel has changed, beyond what the view shows."""
        if before.stage is Stage.TO_JOIN and held.stage is not Stage.TO_JOIN:
            self.focus()
            if held.role is Role.WATCHER:
                text = _("Both seats are taken. If one is yours, say so under the board.")
                self.context.notices.show(Topic.LINK, text)
            latest = self.context.friends.in_series(held.shared.series)[-1]
            if latest.id != held.id:
                dom.later(0, partial(self._show_instead, latest))
        elif held.is_seated and seating.has_friend_moved_seat(before, held):
            self.context.notices.show(Topic.LINK, sentences.on_moved_seat(held))

    def _tell_of(self, received: inbox.Received) -> None:
        game, finding, before = received
        offer = None
        if finding is Finding.PLAYED_ELSEWHERE and before:
            offer = (
                pgettext("button", "Refuse"),
                partial(self.apply, _changing(lambda _held: before)),
            )
        if text := sentences.on_arrival(game, finding):
            self.context.notices.show(Topic.LINK, text, offer)

    def _join(self) -> None:
        local_storage.ask_to_persist()
        name = None if dom.by_id("guest").hidden else self._name.value
        try:
            self.apply(_changing(partial(seating.ask_to_join, name=name)))
        except GameError as error:
            dom.set_text(dom.by_id("guest-error"), words.sentence(str(error)))

    def _take_seat(self, colour: Colour) -> None:
        take = partial(self.apply, _changing(partial(seating.ask_for_seat, seat=colour)))
        if self.state.held.role is Role.PLAYER:
            take()
        else:
            self.context.question.ask(sentences.before_taking_seat(self.state.held, colour), take)

    def _show_instead(self, game: FriendGame) -> None:
        self.context.navigation.go(friend_routes.to_game(game), replace=True)

    def _rename(self, red: str, yellow: str) -> None:
        self.apply(_changing(lambda held: held.rename(safe_names(red, yellow))))

    def _delete(self) -> None:
        self.context.delete(self.context.friends.delete(self.state.held))
        self.context.navigation.go(Route(), replace=True)


@cache
def _thumbnail(name: str) -> Thumbnail:
    """Return the page's one thumbnail of that name, which keeps watching its canvas."""
    return Thumbnail(dom.by_id(f"{name}-thumbnail", Canvas))
