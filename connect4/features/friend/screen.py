"""A game with a friend.

A link acts once, as it arrives. The game's own address then takes its place in the history, so that
Back, a reload and a new tab only show the game.
"""

from collections.abc import Callable
from functools import cache
from typing import assert_never

from connect4.features.friend import view
from connect4.features.friend.sender import Sender
from connect4.features.friend.session import FriendSession
from connect4.features.friend.state import Friends
from connect4.features.friend.view import Action
from connect4.friends import arrival
from connect4.friends.arrival import Finding
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame, safe_names
from connect4.rules import Colour, Column, Game
from connect4.ui.board.thumbnail import Thumbnail
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Canvas
from connect4.ui.display import Display
from connect4.ui.routes import friend_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.linked import linked_game
from connect4.ui.shell.notices import Topic
from connect4.ui.shell.screen import BoardScreen
from connect4.ui.words import friend_words


class FriendScreen(BoardScreen[Friends, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        self._session, link, finding = FriendSession(context.friends), None, Finding.SAME
        if route.is_friends_link:
            link = friend_routes.state_in(route) or linked_game(context, route)
            state, finding = self._session.receive(link)
        else:
            state = self._session.open(route)
        super().__init__(context, route, state, self._session)
        self._sender = Sender(self.root, self._sent)
        self._joinable: list[FriendGame] | None = None
        if link is not None:
            self._tell_of(link, finding)

    @property
    def you(self) -> Colour:
        return self.state.held.you

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def render(self) -> str:
        state, title = self.state, super().render()
        main = "dispute" if state.disputed else view.main_button(state.held)
        self.root.setAttribute("data-main", main)
        if state.disputed:
            _thumbnail("held").show(state.held.game)
            _thumbnail("disputed").show(state.disputed.game)
        self._sender.show(state.held)
        self._show_joinable(view.could_join(state))
        return title

    def drop(self, column: Column) -> None:
        local_storage.ask_to_persist()
        self.context.notices.withdraw(Topic.LINK)
        self._change(lambda held: held.play(column))

    def act(self, action: Action, value: str) -> None:
        context, held, change = self.context, self.state.held, self._change
        match action:
            case Action.SEND:
                self._sender.send(held)
            case Action.QR_CODE:
                self._sender.show_qr_code(held)
            case Action.COPY_LINK:
                self._sender.copy_link()
                self._sent(held.shared, "")
            case Action.SCANNED:
                self._sent(held.shared, "")
            case Action.TAKE_BACK:
                change(FriendGame.take_back)
            case Action.REMATCH:
                context.navigation.go(friend_routes.to_game(context.friends.rematch(held)))
            case Action.RESIGN:
                context.question.ask(view.before_resigning(held), lambda: change(FriendGame.resign))
            case Action.DELETE:
                context.question.ask(friend_words.before_deleting(held), self._delete)
            case Action.NAMES:
                context.names.open(held.shared.names, view.on_names(held), self._rename)
            case Action.SWITCH_SIDES:
                change(FriendGame.switch_sides)
            case Action.JOIN:
                self._show_instead(self._session.join(held, value) or held)
            case Action.SHOW_HELD | Action.SHOW_DISPUTED:
                self.apply(lambda state: state.look_at(disputed=action is Action.SHOW_DISPUTED))
            case Action.KEEP_HELD:
                self.apply(Friends.keep_held)
            case Action.KEEP_BOTH:
                self._show_instead(self._session.keep_both(self.state))
            case Action.TAKE_DISPUTED:
                question = view.BEFORE_TAKING_THE_LINKS
                context.question.ask(question, lambda: self.apply(Friends.take_disputed))
            case _:
                assert_never(action)

    def _change(self, event: Callable[[FriendGame], FriendGame]) -> None:
        self.apply(lambda state: state.change(event))

    def _tell_of(self, link: SharedGame | Game, finding: Finding) -> None:
        offer: tuple[str, Callable[[], None]] | None = None
        if isinstance(link, Game) and finding in (Finding.OLD, Finding.SAME):
            # Without an id, it may as well be another game with the same moves.
            offer = "Separate game", lambda: self._show_instead(arrival.begin_plain(link))
        elif finding is Finding.PLAYED_ELSEWHERE:
            offer = "Refuse", lambda: self._change(lambda held: self._session.before_link or held)
        if text := view.on_arrival(self.state.held, finding, is_plain=isinstance(link, Game)):
            self.context.notices.show(Topic.LINK, text, offer)

    def _show_joinable(self, games: list[FriendGame]) -> None:
        if games != self._joinable:
            self._joinable = games
            section = dom.by_id("could-join")
            section.hidden = not games
            buttons = (
                dom.create(
                    "button", friend_words.title(g), data_action=Action.JOIN, data_value=g.id
                )
                for g in games
            )
            dom.find(section, ".row").replaceChildren(*buttons)

    def _show_instead(self, game: FriendGame) -> None:
        route = friend_routes.to_game(self.context.friends.save(game))
        self.context.navigation.go(route, replace=True)

    def _sent(self, shared: SharedGame, receipt: str) -> None:
        self.apply(lambda state: state.sent(shared, receipt))

    def _rename(self, red: str, yellow: str) -> None:
        self._change(lambda held: held.rename(safe_names(red, yellow)))

    def _delete(self) -> None:
        self.context.delete(self.context.friends.delete(self.state.held))
        self.context.navigation.go(Route(), replace=True)


@cache
def _thumbnail(name: str) -> Thumbnail:
    """Return the page's one thumbnail of that name, which keeps watching its canvas."""
    return Thumbnail(dom.by_id(f"{name}-thumbnail", Canvas))
