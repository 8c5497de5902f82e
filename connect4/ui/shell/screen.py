"""What the shell asks of a screen. A screen is made from a route, and dropped when it changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Generic, TypeVar

import js

from connect4.language import Message, _
from connect4.rules import Colour, Column, Game
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Field, KeyEvent, Link
from connect4.ui.display import Display
from connect4.ui.loop import Loop, Reader, Session, Snapshot, State
from connect4.ui.paint import Paint
from connect4.ui.routes.route import Route
from connect4.ui.shell.board_panel import BoardPanel
from connect4.ui.shell.context import Context
from connect4.worker.client import Engine

S = TypeVar("S", bound=State)
A = TypeVar("A", bound=StrEnum)


class NoAction(StrEnum):
    """The actions of a screen that has only links."""


class Screen(ABC, Generic[S, A]):
    """Wires presses to events. Making one raises `GameError` if it cannot use its route."""

    actions: type[A]  # the names that its markup may use in `data-action`
    events: Mapping[A, Callable[[S], S]] = {}  # for the actions that only change the state

    def __init__(
        self, context: Context, route: Route, state: S, session: Session[S] | None = None
    ) -> None:
        self.context = context
        self.route = route
        self.loop = Loop(state, session)
        self.root = dom.by_id(f"{self.name}-screen")
        dom.action_buttons(self.root, self.actions)  # a misspelt one fails now, not when pressed

    @property
    def name(self) -> str:
        """What the markup calls it."""
        return self.route.screen.folder

    @property
    def state(self) -> S:
        return self.loop.state

    @property
    def engine(self) -> Engine:
        """What its state's tasks go to."""
        return self.context.engine

    @property
    def you(self) -> Colour | None:
        """The side whose win is good news to the person, if only one is."""
        return None

    @property
    def is_triumph(self) -> bool:
        """Whether the game on the board has earned a fanfare."""
        return False

    @abstractmethod
    def render(self) -> str:
        """Bring the page up to date, and return the title."""

    def apply(self, event: Callable[[S], S]) -> None:
        self.loop.apply(event)

    def show_address(self, route: Route) -> None:
        """Put in the address bar the route from which the screen as it stands can be rebuilt."""
        if route != self.route:
            self.route = route
            self.context.navigation.amend(route)

    def act(self, action: A, value: str) -> None:
        """Handle a press on an element with this `data-action`. `value` is its `data-value`."""
        if action not in self.events:
            raise NotImplementedError(f"{type(self).__name__} does not handle {action}")
        self.apply(self.events[action])

    def press(self, button: Element) -> None:
        self.act(self.actions(dom.data(button, "action")), button.getAttribute("data-value") or "")

    def opened(self) -> None:
        """The screen has come up, and has been drawn."""
        scroll = js.scrollY
        self.focus()
        js.scrollTo(0, scroll)

    def started(self) -> None:
        """The start is over, so `context.has_started` may have become true."""

    def close(self) -> None:
        """Another screen takes its place."""
        self.loop.stop()

    def focus(self) -> None:
        dom.by_id("title").focus()

    def leaving(self, link: Link) -> None:
        """A link is about to lead to another screen."""

    def typed(self, field: Field) -> None:
        """The text of one of its fields has changed."""

    def saves_changed(self) -> None:
        """Another tab, an import or a deletion has changed what is stored."""
        self.loop.refresh()

    def settings_changed(self) -> None:
        """The dialog of the settings has closed."""
        self.context.render()

    def day_changed(self) -> None:
        """The page was left open past midnight."""
        self.loop.refresh()

    def history_changed(self) -> None:
        """`context.history` has made progress, or has finished an update."""

    def press_column(self, column: Column) -> None:
        """A column was chosen, by any means."""

    def press_key(self, event: KeyEvent) -> None:
        """A key was pressed outside any dialog or text field."""


class LinksScreen(Screen[Snapshot[Paint], NoAction]):
    """A screen of links, which `read` paints from what is stored."""

    actions = NoAction
    title: Message

    def __init__(self, context: Context, route: Route, read: Callable[[], Paint]) -> None:
        session = Reader(lambda: Snapshot(read()))
        super().__init__(context, route, session.read(), session)

    def render(self) -> str:
        dom.paint(self.state.value)
        return self.title()


class BoardScreen(Screen[S, A]):
    """A screen on the shared board."""

    display_of: Callable[[S], Display[A]]  # its view. One that needs more overrides `display`
    keys: Mapping[str, A] = {}  # the action that a key stands for, by its name in lower case
    is_playable = True  # whether any other key goes to the board

    def __init__(
        self, context: Context, route: Route, state: S, session: Session[S] | None = None
    ) -> None:
        super().__init__(context, route, state, session)
        self._panel = BoardPanel(context.board, self.root, self.actions)
        self._full_column: tuple[Game, Column] | None = None  # pressed in that position

    def display(self) -> Display[A]:
        return self.display_of(self.state)

    def drop(self, column: Column) -> None:
        """Play an open column. This is called only while the scene takes moves."""
        self.apply(lambda state: state.drop(column))

    def render(self) -> str:
        display = self.display()
        if self._full_column and self._full_column[0] == display.scene.game:
            lead = _("Column {column} is full.", column=self._full_column[1] + 1)
            display = replace(display, status=replace(display.status, lead=lead))
        else:
            self._full_column = None
        self.show_address(display.route.leading_back_to(self.route.way_back))
        self._panel.show(display)
        return display.title

    def focus(self) -> None:
        if self.display().scene.takes_moves:
            self.context.board.focus()
        else:
            super().focus()

    def press_column(self, column: Column) -> None:
        scene = self.display().scene
        if scene.takes_moves and scene.position.is_open(column):
            self.drop(column)
        elif scene.takes_moves:
            self._full_column = scene.game, column
            self.context.render()

    def press_key(self, event: KeyEvent) -> None:
        if action := self.keys.get(event.key.lower()):
            event.preventDefault()
            self.act(action, "")
        elif self.is_playable:
            self.context.board.press_key(event)
