"""The analysis board, with the box for a pasted game."""

from typing import assert_never

from connect4 import words
from connect4.features.analysis import view
from connect4.features.analysis.state import Analysis
from connect4.features.analysis.view import Action
from connect4.rules import CELLS, Column, GameError
from connect4.text import reader
from connect4.ui import dom
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.elements import Field
from connect4.ui.linked import linked_game
from connect4.ui.loop import Loop
from connect4.ui.notices import Topic
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import BoardScreen

MOVES = {Action.FIRST: -CELLS, Action.PREVIOUS: -1, Action.NEXT: 1, Action.LAST: CELLS}


class AnalysisScreen(BoardScreen[Analysis, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        line = linked_game(context, route)
        shown = route.number("at", range(len(line.moves)))
        state = Analysis.at(
            line, len(line.moves) if shown is None else shown, "threats" in route.details
        )
        super().__init__(context, route, Loop(state))
        self._box, self._error = dom.by_id("paste", Field), dom.by_id("paste-error")
        self._show_error("")

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def drop(self, column: Column) -> None:
        self.apply(lambda analysis: analysis.drop(column))

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.FIRST | Action.PREVIOUS | Action.NEXT | Action.LAST:
                self.apply(lambda analysis: analysis.step(MOVES[action]))
            case Action.PLAY_FROM_HERE:
                self.context.new_game.open(self.state.game)
            case Action.THREATS:
                self.apply(Analysis.switch_threats)
            case Action.SHARE:
                self.context.share.open(self.state.game)
            case Action.PASTE:
                self._paste()
            case _:
                assert_never(action)

    def _paste(self) -> None:
        try:
            study, note, _ = reader.read(self._box.value)
            game = study.game
        except GameError as error:
            self._show_error(words.sentence(str(error)))
            return
        if not game.moves:
            self._show_error("There are no moves in the box. Type or paste some, such as 4455.")
            return
        self._box.value = ""
        self.context.navigation.go(Route.to(ScreenId.ANALYSIS, game))
        if note:
            self.context.notices.show(Topic.LINK, note)

    def _show_error(self, text: str) -> None:
        dom.set_text(self._error, text)
        self._box.setAttribute("aria-invalid", "true" if text else "false")


SCREEN = AnalysisScreen
