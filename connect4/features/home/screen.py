"""The start screen."""

from functools import cache
from typing import assert_never

import js

from connect4.features.home import view
from connect4.features.home.session import read_home
from connect4.features.home.state import Home
from connect4.features.home.view import Action
from connect4.rules import Game
from connect4.ui.board.thumbnail import Thumbnail
from connect4.ui.browser import dates, dom
from connect4.ui.browser.elements import Canvas, Link
from connect4.ui.loop import Reader
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell import offer_link
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen
from connect4.ui.words import game_words


class HomeScreen(Screen[Home, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        session = Reader(lambda: read_home(context.games, context.history.if_ready, dates.today()))
        super().__init__(context, route, session.read(), session)

    def render(self) -> str:
        local = self.state.latest
        js.document.documentElement.dataset.saved = view.saved(local)
        _thumbnail().show(local.game if local else Game())
        if local:
            dom.set_text(dom.by_id("saved-opponent"), game_words.title(local))
            dom.set_text(dom.by_id("saved-summary"), game_words.summary(local))
        offer_link.show("todays-puzzle", self.state.puzzle)
        offer_link.show("next-lesson", self.state.lesson)
        note, games = dom.by_id("friend-waits", Link), self.state.with_friends
        note.hidden = not games
        if games:
            route, *lines = view.friends_note(games)
            note.classList.toggle("for-you", bool(view.waiting_for_you(games)))
            note.href = route.url
            dom.fill(note, "b, small", lines)
        return ""

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.CONTINUE:
                latest = self.state.latest
                self.context.navigation.go(Route(ScreenId.GAME, latest.id if latest else ""))
            case Action.NEW_GAME:
                self.context.new_game.open()
            case _:
                assert_never(action)

    def history_changed(self) -> None:
        if self.context.history.if_ready and not self.context.games.latest():
            self.loop.refresh()

    def focus(self) -> None:
        next(filter(dom.is_visible, dom.find_all(self.root, ".primary, .new-game"))).focus()


@cache
def _thumbnail() -> Thumbnail:
    """Return the page's one thumbnail, which keeps watching its canvas."""
    return Thumbnail(dom.by_id("thumbnail", Canvas))
