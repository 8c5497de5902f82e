"""What the chapters with a board have in common: setting a position, and waiting on the worker."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Generic, TypeVar

from connect4 import words
from connect4.features.explainer import choices
from connect4.features.explainer.experiments.comparison import Comparison
from connect4.features.explainer.link import SearchLink
from connect4.rules import Column, Game, notation
from connect4.ui.board.scene import Label, Mark, Scene
from connect4.ui.board.widget import Board
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Event, Field, KeyEvent, Progress
from connect4.ui.guard import RatedGames
from connect4.ui.loop import Evaluated, Loop, State
from connect4.ui.shell.engine_status import EngineStatus
from connect4.worker.protocol import Failed
from connect4.worker.scheduler import QueuedClient, Scheduler

S = TypeVar("S", bound=State)


class Action(StrEnum):
    UNDO = auto()
    CLEAR = auto()


class BoardChapter(ABC, Generic[S]):
    root_id: str  # of the element that holds the `setup` and `outcome` macros of macros.html
    loop: Loop[S]  # from `start` on

    def __init__(self, scheduler: Scheduler, guard: RatedGames, link: SearchLink) -> None:
        self.root = root = dom.by_id(self.root_id)
        self.guard = guard
        self._controls = dom.find_all(root, ".control input", Field)
        self._controls_name = f"{root.id}-controls"
        usual = notation.from_digits(dom.data(root, "position"))
        games = choices.find_game(root.id), link.game, usual
        self.game = next((each for each in games if each and self.is_free(each)), Game())
        self.choose(".depth", link.depth)
        self._engine = QueuedClient(scheduler)
        self._board = Board(self.find(".board"))
        self._engine_status = EngineStatus(self.find(".engine-status"), self._retry)
        self._scene: Scene | None = None
        self._board.on_column = self._drop
        self._engine.on_change = self._render_engine_status
        dom.on_action(self.find(".under-board"), Action, self._act)
        dom.on_press(root, "[data-moves]", self._set_example)
        dom.on(self.find(".board"), "keydown", self._press_key)
        dom.on(root, "input", self._changed)

    @abstractmethod
    def new_state(self) -> S:
        """Return the state for `game` and the chapter's controls."""

    @abstractmethod
    def render(self, state: S) -> None: ...

    def start(self) -> None:
        self._restore_controls()
        self.loop = Loop(self.new_state())
        self._say_standing()
        self.loop.start(self._engine, dom.later, self._render)

    def restart(self) -> None:
        self._keep_controls()
        self._say_standing()
        self.loop.apply(lambda _: self.new_state())

    def is_free(self, game: Game) -> bool:
        """Say whether a position's values can be shown without helping in a rated game."""
        return not self.guard.at_stake(Evaluated.at(game))

    def find(self, selector: str) -> Element:
        return dom.find(self.root, selector)

    def choice(self, selector: str) -> str:
        """Return the value of the radio button that is checked in a group."""
        return dom.find(self.root, f"{selector} :checked", Field).value

    def choose(self, selector: str, value: object) -> None:
        """Check the radio button with this value, if the chapter has one in such a group."""
        for radio in dom.find_all(self.root, f'{selector} [value="{value}"]', Field):
            radio.checked = True

    def show(
        self, labels: Mapping[Column, Label], summary: str, marks: tuple[Mark, ...] = ()
    ) -> None:
        scene = Scene(self.game, takes_moves=not self.game.outcome, marks=marks, labels=labels)
        if scene != self._scene:
            self._scene = scene
            self._board.show(scene)
        dom.set_text(self.find(".summary"), summary)

    def show_progress(self, state: Comparison) -> None:
        bar = dom.find(self.root, ".searching", Progress)
        bar.classList.toggle("idle", state.current is None)
        bar.value = state.current.fraction if state.current else 0

    def _render(self) -> None:
        self._render_engine_status()
        self.render(self.loop.state)

    def _act(self, action: Action) -> None:
        self._set_game(Game(self.game.moves[:-1]) if action is Action.UNDO else Game())

    def _changed(self, event: Event) -> None:
        if event.target.closest(".control"):
            self.restart()

    def _keep_controls(self) -> None:
        choices.keep(
            self._controls_name, json.dumps([[c.checked, c.value] for c in self._controls])
        )

    def _restore_controls(self) -> None:
        kept = json.loads(choices.find(self._controls_name) or "[]")
        if len(kept) == len(self._controls):  # another release may have had other controls
            for control, (is_checked, value) in zip(self._controls, kept, strict=True):
                control.checked, control.value = is_checked, value

    def _set_example(self, button: Element) -> None:
        self._set_game(notation.from_digits(dom.data(button, "moves")))

    def _set_game(self, game: Game) -> None:
        if game != self.game and self.guard.allows(
            Evaluated.at(game), lambda: self._set_game(game)
        ):
            self.game = game
            choices.keep(self.root.id, game)
            self.restart()

    def _drop(self, column: Column) -> None:
        if column in self.game.legal_moves:
            self._set_game(self.game.play(column))
        elif not self.game.outcome:
            dom.set_text(self.find(".standing"), f"Column {column + 1} is full.")

    def _press_key(self, event: KeyEvent) -> None:
        if not (event.ctrlKey or event.metaKey or event.altKey):
            self._board.press_key(event)

    def _say_standing(self) -> None:
        dom.set_text(self.find(".standing"), words.state(self.game))
        for button in dom.find_all(self.root, ".under-board button"):
            dom.enable(button, bool(self.game.moves))

    def _retry(self) -> None:
        self._engine.retry()
        self._board.focus()  # the button is about to go
        self._render_engine_status()

    def _render_engine_status(self) -> None:
        self._engine_status.show(self._engine.status)
        self.root.classList.toggle("failed", isinstance(self._engine.status, Failed))
