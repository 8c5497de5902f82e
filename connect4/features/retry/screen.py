"""Another go at a move."""

from connect4.features.retry import view as retry
from connect4.features.retry.state import Retry
from connect4.players.levels import Level
from connect4.players.match import MatchSetup
from connect4.rules import Column, GameError
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, BoardScreen


class RetryScreen(BoardScreen):
    name = "retry"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        before = self.read(route.moves)
        if before.outcome:
            raise GameError("the game is over, so there is no move to retry")
        column = route.number("column", range(1, 8))
        is_open = column is not None and before.position.is_open(column - 1)
        self._state = Retry(before, column - 1 if column and is_open else None)

    def refresh(self) -> None:
        self._set(self._state)

    def display(self) -> Display:
        return retry.display(self._state)

    def drop(self, column: Column) -> None:
        self._set(self._state.drop(column))

    def actions(self) -> Actions:
        state, context = self._state, self.context
        terms = MatchSetup(Level.PERFECT, state.before.to_move, state.game)
        return {
            "again": lambda: self._set(state.again()),
            "play_on": lambda: context.new_game.request(terms),
            "back": lambda: context.navigation.back(Route()),
        }

    def _set(self, state: Retry) -> None:
        self._state = state
        column = None if state.column is None else state.column + 1
        self.context.navigation.amend(Route.to(ScreenId.RETRY, state.before, column=column))
        self.context.engine.want(state.task, lambda answer: self._set(self._state.receive(answer)))
        self.context.render()
