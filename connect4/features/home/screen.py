"""The start screen."""

from typing import assert_never

from connect4.features.home import view
from connect4.features.home.session import read_home
from connect4.features.home.state import Home
from connect4.features.home.view import Action
from connect4.ui.browser import dates, dom
from connect4.ui.frame import SITE_NAME
from connect4.ui.loop import Reader
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen


class HomeScreen(Screen[Home, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        session = Reader(lambda: _read(context))
        super().__init__(context, route, session.read(), session)

    def render(self) -> str:
        dom.paint(view.paint(self.state))
        return SITE_NAME

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.CONTINUE:
                latest = self.state.latest
                self.context.navigation.go(Route(ScreenId.GAME, latest.id if latest else ""))
            case Action.NEW_GAME:
                self.context.new_game.open()
            case Action.NEXT_MATCH:
                self.context.new_game.begin(self.state.next_match)
            case _:
                assert_never(action)

    def opened(self) -> None:
        super().opened()
        if self.context.history.has_loaded:  # the count of unfinished games may have changed
            self.context.history.update()

    def started(self) -> None:
        self.loop.refresh()

    def history_changed(self) -> None:
        history = self.context.history
        if history.if_ready and (history.overview != self.state.overview or not self.state.latest):
            self.loop.refresh()

    def focus(self) -> None:
        next(filter(dom.is_visible, dom.find_all(self.root, ".primary, .new-game"))).focus()


def _read(context: Context) -> Home:
    today = None
    if context.has_started:
        from connect4.features.home.today import read_today

        today = read_today(context.saves, dates.today())
    return read_home(context.games, context.history, today)
