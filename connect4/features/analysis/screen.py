"""The analysis board, with the box for a pasted game."""

from connect4 import words
from connect4.features.analysis import view as analysis
from connect4.features.analysis.state import Analysis
from connect4.rules import CELLS, Column, GameError, notation
from connect4.ui import dom
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.notices import Topic
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, BoardScreen


class AnalysisScreen(BoardScreen):
    name = "analysis"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        line = self.read(route.moves)
        shown = route.number("at", range(len(line.moves)))
        self._state = Analysis(line, len(line.moves) if shown is None else shown)
        self._box, self._error = dom.by_id("paste"), dom.by_id("paste-error")
        self._complain("")

    def refresh(self) -> None:
        self._set(self._state)

    def display(self) -> Display:
        return analysis.display(self._state)

    def drop(self, column: Column) -> None:
        self._move(self._state.drop(column))

    def actions(self) -> Actions:
        state = self._state
        return {
            "first": lambda: self._move(state.step(-CELLS)),
            "previous": lambda: self._move(state.step(-1)),
            "next": lambda: self._move(state.step(1)),
            "last": lambda: self._move(state.step(CELLS)),
            "play_from_here": lambda: self.context.new_game.choose(state.game),
            "share": lambda: self.context.share.open(state.game),
            "paste": self._paste,
        }

    def _move(self, state: Analysis) -> None:
        at = None if state.game == state.line else state.shown
        self.context.navigation.amend(Route.to(ScreenId.ANALYSIS, state.line, at=at))
        self._set(state)

    def _set(self, state: Analysis) -> None:
        self._state = state
        self.context.engine.want(state.task, lambda answer: self._set(self._state.receive(answer)))
        self.context.render()

    def _paste(self) -> None:
        try:
            game, note = notation.read(self._box.value)
        except GameError as error:
            self._complain(words.sentence(str(error)))
            return
        if not game.moves:
            self._complain("There are no moves in the box. Type or paste some, such as 4455.")
            return
        self._box.value = ""
        self.context.navigation.go(Route.to(ScreenId.ANALYSIS, game))
        if note:
            self.context.notices.show(Topic.LINK, note)

    def _complain(self, text: str) -> None:
        dom.set_text(self._error, text)
        self._box.setAttribute("aria-invalid", "true" if text else "false")
