"""The review."""

from connect4.coach.judge import Puzzle
from connect4.features.review import chart as review_chart
from connect4.features.review import view as review
from connect4.features.review.state import Review
from connect4.rules import GameError
from connect4.ui import dom
from connect4.ui.board.widget import ARROWS
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, BoardScreen
from connect4.worker.protocol import Answer

DEMONSTRATION_PACE = 0.8  # seconds a move


class ReviewScreen(BoardScreen):
    name = "review"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        game = self.read(route.moves)
        if not game.moves:
            raise GameError("the game has no moves to review")
        start = route.number("start", range(len(game.moves))) or 0
        chosen = route.number("at", range(start, len(game.moves)))
        self.person = route.colour("you")
        self._state = Review(game, self.person, start, "you" in route.details, chosen=chosen)
        self._has_puzzle = False
        review_chart.prepare(self._state)

    def refresh(self) -> None:
        self._set(self._state)

    def display(self) -> Display:
        return review.display(self._state, has_puzzle=self._has_puzzle)

    def render(self) -> str:
        review_chart.show(self._state)
        return super().render()

    def actions(self) -> Actions:
        state = self._state
        return {
            "previous": lambda: self._turn_to(state.index - 1),
            "next": lambda: self._turn_to(state.index + 1),
            "turning_point": lambda: self._turn_to((state.headline or state).index),
            "demonstrate": self._demonstrate,
            "stop": lambda: self._turn_to(state.index),
            "share": lambda: self.context.share.open(state.game),
        }

    def pick(self, value: str) -> None:
        self._turn_to(int(value))
        _scroll_to_board()

    def press_key(self, event: dom.Event) -> None:
        if event.key in ARROWS:
            event.preventDefault()
            self._turn_to(self._state.index + ARROWS[event.key])

    def _demonstrate(self) -> None:
        self._set(self._state.demonstrate())
        _scroll_to_board()

    def _turn_to(self, index: int) -> None:
        state = self._state.turn_to(index)
        details = {**self.route.details, "at": state.index}
        self.context.navigation.amend(Route.to(ScreenId.REVIEW, state.game, **details))
        self._set(state)

    def _set(self, state: Review) -> None:
        before, self._state = self._state.demonstration, state
        shown = state.demonstration
        if shown and shown.is_playing and shown is not before:

            def advance() -> None:
                if self.is_up and self._state.demonstration is shown:
                    self._set(self._state.advance())

            dom.later(DEMONSTRATION_PACE, advance)
        self.context.engine.want(state.task, self._receive)
        self.context.render()

    def _receive(self, answer: Answer) -> None:
        if isinstance(answer, Puzzle):
            self.context.saves.add_puzzle(answer)
            self._has_puzzle = True
        self._set(self._state.receive(answer))


def _scroll_to_board() -> None:
    """On a phone, the lower controls are a screenful away from it."""
    dom.by_id("board").scrollIntoView(dom.options(block="nearest"))
