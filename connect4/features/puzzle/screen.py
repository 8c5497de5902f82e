"""One puzzle."""

from connect4.coach import puzzles
from connect4.features.puzzle import view as puzzle
from connect4.features.puzzle.state import Attempt
from connect4.rules import Column, GameError
from connect4.ui import dom
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, BoardScreen

DEFENCE_DELAY = 0.6  # seconds
TAKE_BACK_DELAY = 1.2


class PuzzleScreen(BoardScreen):
    name = "puzzle"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        entries = puzzles.collection()
        if entry := next((each for each in entries if each.moves == route.moves), None):
            found = entry.puzzle
            self._fellows = [each.moves for each in entries if each.grade is entry.grade]
            number = self._fellows.index(entry.moves) + 1
            kind = "Daily puzzle" if "daily" in route.details else f"Puzzle {number}"
            self._title = f"{kind} · {entry.grade}"
        else:
            own = {str(each.game): each for each in context.saves.own_puzzles()}
            if route.moves not in own:
                raise GameError("there is no such puzzle on this device")
            found, self._fellows, self._title = own[route.moves], list(own), "From your games"
        played = route.number("at", range(len(found.line) + 1)) or 0
        if played % 2 and not (played == len(found.line) and route.moves in context.saves.solved()):
            played = 0
        self._state = Attempt(found, found.line[:played])

    def display(self) -> Display:
        return puzzle.display(self._state, self._title, has_next=len(self._fellows) > 1)

    def drop(self, column: Column) -> None:
        self._set(self._state.drop(column))

    def actions(self) -> Actions:
        return {
            "hint": lambda: self._set(self._state.hint()),
            "restart": lambda: self._set(Attempt(self._state.puzzle)),
            "next_puzzle": self._next,
            "skip": self._next,
        }

    def _set(self, state: Attempt) -> None:
        self._state = state
        if state.is_solved:
            self.context.saves.mark_solved(state.puzzle.game)
        if state.is_waiting:

            def advance() -> None:
                if self.is_up and self._state is state:
                    self._set(state.advance())

            dom.later(DEFENCE_DELAY if state.wrong is None else TAKE_BACK_DELAY, advance)
        else:
            details = {**self.route.details, "at": len(state.played) or None}
            self.context.navigation.amend(Route.to(ScreenId.PUZZLE, self.route.moves, **details))
        self.context.render()

    def _next(self) -> None:
        moves = puzzles.next_unsolved(self._fellows, self.context.saves.solved(), self.route.moves)
        self.context.navigation.go(Route.to(ScreenId.PUZZLE, moves), replace=True)
