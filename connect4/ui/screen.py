"""What the shell asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import ClassVar, TypeAlias

from connect4.rules import Colour, Column, Game, notation
from connect4.ui import dom
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.notices import Topic
from connect4.ui.routes import Route

Actions: TypeAlias = Mapping[str, Callable[[], object]]


class Screen(ABC):
    """Making one raises `GameError` if its route holds a game that it cannot use."""

    name: ClassVar[str]  # shows each element that lists it under `data-screens`

    def __init__(self, context: Context, route: Route) -> None:
        self.context = context
        self.route = route
        self.is_up = False
        self.person: Colour | None = None  # whose win is good news, if anyone's in particular

    @abstractmethod
    def render(self) -> str:
        """Bring the page up to date, and return the title."""

    def refresh(self) -> None:
        """The screen has just come up, or another tab has changed the saves."""
        self.context.render()

    def actions(self) -> Actions:
        """What a press on each `data-action` does."""
        return {}

    def focus(self) -> None:
        dom.by_id("title").focus()

    def pick(self, value: str) -> None:  # noqa: B027
        """An element with a `data-value` was pressed."""

    def press_column(self, column: Column) -> None:  # noqa: B027
        """A column was chosen, by any means."""

    def press_key(self, event: dom.Event) -> None:  # noqa: B027
        """A key was pressed outside any dialog or text field."""


class BoardScreen(Screen):
    """A screen on the shared board. Its panel has the id `<name>-panel`."""

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        self.panel = dom.by_id(f"{self.name}-panel")
        self._refused: tuple[Game, Column] | None = None

    @abstractmethod
    def display(self) -> Display: ...

    def drop(self, column: Column) -> None:
        """Called only while the scene takes moves, and only with an open column."""

    def render(self) -> str:
        display = self.display()
        if self._refused and self._refused[0] == display.scene.game:
            lead = f"Column {self._refused[1] + 1} is full."
            display = replace(display, status=replace(display.status, lead=lead))
        else:
            self._refused = None
        self.context.board_panel.show(display, self.panel)
        return display.title

    def focus(self) -> None:
        if self.display().scene.takes_moves:
            self.context.board_panel.board.focus()
        else:
            super().focus()

    def press_column(self, column: Column) -> None:
        scene = self.display().scene
        if scene.takes_moves and scene.game.position.is_open(column):
            self.drop(column)
        elif scene.takes_moves:
            self._refused = scene.game, column
            self.context.render()

    def press_key(self, event: dom.Event) -> None:
        self.context.board_panel.board.press_key(event)

    def read(self, text: str) -> Game:
        """Read a game from a link or a paste, telling the person of any guess."""
        game, note = notation.read(text)
        if note:
            self.context.notices.show(Topic.LINK, note)
        return game
