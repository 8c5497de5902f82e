"""A board on the page: a canvas, its animation, and the seven buttons that lie over it."""

from collections.abc import Callable

import js

from connect4.rules import COLUMNS, WIDTH, Cell, Column, Game
from connect4.ui.board import confetti
from connect4.ui.board.motion import Motion
from connect4.ui.board.painter import Painter
from connect4.ui.board.scene import Label, Scene
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Canvas, Element, Event, KeyEvent, PointerEvent

DOUBLE_CLICK = 0.3  # seconds after a move in which another click is ignored
DIGITS = {str(column + 1): column for column in COLUMNS}
# The top row of keys by their place: on AZERTY they type digits only with Shift.
TOP_ROW = {f"Digit{column + 1}": column for column in COLUMNS}
ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


class Board:
    """A playable board. `root` is the markup of the `live_board` macro in pages/_parts.html."""

    def __init__(self, root: Element) -> None:
        self.on_column: Callable[[Column], None] = lambda _: None
        self.on_landing: Callable[[Game, Cell], None] = lambda _game, _cell: None
        self._root = root
        self._scene = Scene(Game())
        self._motion = Motion()
        self._painter = Painter(dom.find(root, "canvas", Canvas))
        self._buttons = dom.find_all(root, "button")
        self._labels = dom.find_all(root, "button span")
        self._footers = dom.find(root, ".footers")
        self._confetti = dom.find(root, ".confetti")
        self._pointer: Column | None = None
        self._cursor: Column = WIDTH // 2  # where the arrow keys start from
        if js.document.activeElement in self._buttons:  # it got the focus before Python started
            self._cursor = self._buttons.index(js.document.activeElement)
        self._ignore_clicks_until = 0.0
        self._animation = dom.Animation(self._animate)
        for column, button in enumerate(self._buttons):
            self._listen(button, column)

    def show(self, scene: Scene) -> None:
        """Show a scene. If it is the last one plus a move, drop the new disc in."""
        self._scene = scene
        if not scene.celebrates:
            self._confetti.replaceChildren()
        if self._motion.follow(scene.game) and dom.prefers_reduced_motion():
            for cell in self._motion.frame.heights:
                self.on_landing(scene.game, cell)
            self._motion.settle()
        for column, button in enumerate(self._buttons):
            label = scene.labels.get(column, Label(""))
            button.setAttribute("aria-label", scene.describe(column))
            button.className = f"{label.tone} {'best' * label.best} {'live' * scene.takes_moves}"
            dom.set_text(self._labels[column], label.wrapped)
        lines = (line for label in scene.labels.values() for line in label.wrapped.splitlines())
        self._root.style.setProperty("--letters", str(max(map(len, lines), default=1)))
        self._footers.hidden = scene.footers is None
        if scene.footers is not None:
            dom.fill(self._footers, "i", ("\n".join(scene.footers.get(c, ())) for c in COLUMNS))
        self._paint()

    def clear(self) -> None:
        """Get ready for a scene that has nothing to do with the last."""
        self._motion.forget()
        self._confetti.replaceChildren()
        self._pointer = None

    def focus(self) -> None:
        self._buttons[self._cursor].focus(dom.options(preventScroll=True))

    def press_key(self, event: KeyEvent) -> None:
        """1 to 7 drop a disc, and the arrows go from column to column."""
        column = DIGITS.get(event.key, TOP_ROW.get(event.code))
        if column is not None and not event.repeat:
            event.preventDefault()  # Firefox searches the page on AZERTY's 4, an apostrophe
            self._cursor = column
            if js.document.activeElement in self._buttons:
                self.focus()
                self._point(self._cursor)
            self._choose(self._cursor)
        elif event.key in ARROWS:
            event.preventDefault()
            if js.document.activeElement in self._buttons:
                self._cursor = min(max(self._cursor + ARROWS[event.key], 0), WIDTH - 1)
            self.focus()
            self._point(self._cursor)

    def _listen(self, button: Element, column: Column) -> None:
        def entered(event: PointerEvent) -> None:
            self._point(None if event.pointerType == "touch" else column)

        def focused(_: Event) -> None:
            self._cursor = column
            if button.matches(".keyboard :focus-visible"):
                self._point(column)

        def clicked(_: Event) -> None:
            if dom.now() >= self._ignore_clicks_until:
                self._choose(column)

        dom.on(button, "pointerenter", entered)
        dom.on(button, "pointerleave", lambda _: self._point(None))
        dom.on(button, "focus", focused)
        dom.on(button, "blur", lambda _: self._point(None) if self._pointer == column else None)
        dom.on(button, "click", clicked)

    def _choose(self, column: Column) -> None:
        before = self._scene.game
        self.on_column(column)
        if self._scene.game != before:
            self._ignore_clicks_until = dom.now() + DOUBLE_CLICK

    def _point(self, column: Column | None) -> None:
        if column != self._pointer:
            self._pointer = column
            self._paint()

    def _animate(self, now: float) -> None:
        for cell in self._motion.advance(now):
            self.on_landing(self._scene.game, cell)
            if self._scene.celebrates and cell == self._scene.game.last_cell:
                confetti.throw(self._confetti)
        self._paint()

    def _paint(self) -> None:
        self._painter.paint(self._scene, self._motion.frame, self._pointer)
        if self._motion.is_moving:
            self._animation.want_frame()
