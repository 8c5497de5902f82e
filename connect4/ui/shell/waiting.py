"""Stands in for a screen whose code has not yet come.

A first visit starts with only the part of the package that a game needs.
"""

import js

from connect4.rules import Game
from connect4.ui import frame
from connect4.ui.board.scene import Scene
from connect4.ui.browser import dom, promises
from connect4.ui.frame import LOADING
from connect4.ui.loop import State
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import NoAction, Screen


class BlankScreen(Screen[State, NoAction]):
    """What the shell has before its first screen. It draws nothing."""

    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, State())

    @property
    def name(self) -> str:
        return frame.WAITING

    def render(self) -> str:
        return LOADING()


class WaitingScreen(BlankScreen):
    """static/start.js shows the progress, and any failure."""

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        self._is_open = True
        promises.attempt(js.loadPackage, self._loaded)

    def render(self) -> str:
        self.context.board.show(Scene(Game()))
        dom.paint(frame.loading_status().paint())
        return LOADING()

    def close(self) -> None:
        super().close()
        self._is_open = False

    def _loaded(self, error: str) -> None:
        if self._is_open and not error:
            self.context.navigation.on_route(self.route)
