"""The review."""

from typing import assert_never

from connect4.coach.puzzle_sets import OWN
from connect4.features.review import view
from connect4.features.review.chart import Chart
from connect4.features.review.session import ReviewSession
from connect4.features.review.state import Review
from connect4.features.review.view import Action
from connect4.rules import Colour
from connect4.ui.board.widget import ARROWS
from connect4.ui.browser import dom
from connect4.ui.browser.elements import KeyEvent
from connect4.ui.display import Display
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell.context import Context
from connect4.ui.shell.linked import linked_game
from connect4.ui.shell.screen import BoardScreen


class ReviewScreen(BoardScreen[Review, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        review = Review.open(linked_game(context, route), route)
        self._session = ReviewSession(context.saves, was_pressed=context.navigation.was_pressed)
        super().__init__(context, route, review, self._session)
        self._chart = Chart(review)

    @property
    def you(self) -> Colour | None:
        return self.state.person

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def render(self) -> str:
        self._chart.show(self.state)
        return super().render()

    def act(self, action: Action, value: str) -> None:
        review = self.state
        match action:
            case Action.PREVIOUS:
                self._turn_to(review.index - 1)
            case Action.NEXT:
                self._turn_to(review.index + 1)
            case Action.TURN_TO:
                self._turn_to(int(value))
                _scroll_to_board()
            case Action.TELL:
                self.apply(lambda review: review.tell(int(value)))
                _scroll_to_board()
            case Action.NEXT_MOMENT:
                self.apply(lambda review: review.tell((review.told + 1) % len(review.story)))
            case Action.THREATS:
                self.apply(Review.switch_threats)
                _scroll_to_board()
            case Action.SHARE:
                self.context.share.open(self.display().scene.game)
            case Action.PRACTISE:
                last = self._session.keep(review.puzzles)[-1]
                self.context.navigation.go(Route.to(ScreenId.PUZZLE, last.game, set=OWN))
            case _:
                assert_never(action)

    def press_key(self, event: KeyEvent) -> None:
        if event.key in ARROWS:
            event.preventDefault()
            self._turn_to(self.state.index + ARROWS[event.key])

    def _turn_to(self, index: int) -> None:
        self.apply(lambda review: review.turn_to(index))


def _scroll_to_board() -> None:
    """Bring the board into view: on a phone, the lower controls are a screenful away from it."""
    dom.by_id("status").scrollIntoView(dom.options(block="nearest"))


SCREEN = ReviewScreen
