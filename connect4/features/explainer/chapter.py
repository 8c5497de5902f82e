"""What the chapters with a board have in common: setting a position, and waiting on the worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from connect4 import words
from connect4.features.explainer.runs import Runs
from connect4.rules import Column, Game, notation
from connect4.ui import dom
from connect4.ui.board.scene import Label, Mark, Scene
from connect4.ui.board.widget import Board
from connect4.ui.engine_status import EngineStatus
from connect4.worker.protocol import Answer, Failed, Task
from connect4.worker.scheduler import Lane


class Chapter(ABC):
    """`root` holds the `setup` and `outcome` macros of pages/_explainer.html."""

    def __init__(self, root: dom.Element, lane: Lane, game: Game | None = None) -> None:
        self.root = root
        self.game = game or notation.from_digits(root.dataset.position)
        self._lane = lane
        self._board = Board(self.find(".board"))
        self._engine_status = EngineStatus(self.find(".engine-status"), self._retry)
        self._scene: Scene | None = None
        self._board.on_column = self._drop
        lane.on_answer, lane.on_change = self._answered, self._render_engine_status
        self.on_action("undo", lambda: self._set(Game(self.game.moves[:-1])))
        self.on_action("clear", lambda: self._set(Game()))
        dom.on_press(
            root, "[data-moves]", lambda e: self._set(notation.from_digits(e.dataset.moves))
        )
        dom.on(self.find(".board"), "keydown", self._press_key)
        dom.on(root, "input", self._changed)

    @abstractmethod
    def restart(self) -> None:
        """Make a new state from `game` and the controls."""

    @abstractmethod
    def receive(self, answer: Answer) -> None: ...

    @abstractmethod
    def task(self) -> Task | None:
        """What the state still lacks."""

    @abstractmethod
    def render(self) -> None: ...

    def start(self) -> None:
        self.restart()
        self._say_standing()
        self.refresh()

    def refresh(self) -> None:
        self._lane.want(self.task())
        self._render_engine_status()
        self.render()

    def find(self, selector: str) -> dom.Element:
        return self.root.querySelector(selector)

    def on_action(self, action: str, handler: Callable[[], None]) -> None:
        dom.on_press(self.root, f'[data-action="{action}"]', lambda _: handler())

    def choice(self, selector: str) -> str:
        """The value of the radio button that is checked in a group."""
        return str(self.find(f"{selector} :checked").value)

    def choose(self, selector: str, value: object) -> None:
        self.find(f'{selector} [value="{value}"]').checked = True

    def show(
        self, labels: Mapping[Column, Label], summary: str, marks: tuple[Mark, ...] = ()
    ) -> None:
        scene = Scene(self.game, takes_moves=not self.game.outcome, marks=marks, labels=labels)
        if scene != self._scene:
            self._scene = scene
            self._board.show(scene)
        dom.set_text(self.find(".summary"), summary)

    def show_progress(self, runs: Runs) -> None:
        bar = self.find(".searching")
        bar.classList.toggle("idle", runs.current is None)
        bar.value = runs.current.fraction if runs.current else 0

    def _changed(self, event: dom.Event) -> None:
        if event.target.closest(".control"):
            self.start()

    def _set(self, game: Game) -> None:
        if game != self.game:
            self.game = game
            self.start()

    def _drop(self, column: Column) -> None:
        if self.game.allows(column):
            self._set(self.game.play(column))
        elif not self.game.outcome:
            dom.set_text(self.find(".standing"), f"Column {column + 1} is full.")

    def _press_key(self, event: dom.Event) -> None:
        if not (event.ctrlKey or event.metaKey or event.altKey):
            self._board.press_key(event)

    def _say_standing(self) -> None:
        dom.set_text(self.find(".standing"), words.state(self.game))
        for button in dom.find(self.root, '[data-action="undo"], [data-action="clear"]'):
            dom.enable(button, bool(self.game.moves))

    def _answered(self, answer: Answer) -> None:
        self.receive(answer)
        self.refresh()

    def _retry(self) -> None:
        self._lane.retry()
        self._board.focus()  # the button is about to go
        self._render_engine_status()

    def _render_engine_status(self) -> None:
        self._engine_status.show(self._lane.status)
        self.root.classList.toggle("failed", isinstance(self._lane.status, Failed))
