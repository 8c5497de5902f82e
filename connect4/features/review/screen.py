"""The review."""

from connect4.coach.puzzle_sets import OWN
from connect4.features.review import view
from connect4.features.review.chart import Chart
from connect4.features.review.session import ReviewSession
from connect4.features.review.state import Review
from connect4.features.review.view import Action
from connect4.rules import Colour
from connect4.storage.summary import Overview
from connect4.ui.browser import dom
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell.context import Context
from connect4.ui.shell.linked import linked_game
from connect4.ui.shell.screen import BoardScreen


class ReviewScreen(BoardScreen[Review, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.PREVIOUS: lambda review: review.turn_to(review.index - 1),
        Action.NEXT: lambda review: review.turn_to(review.index + 1),
        Action.NEXT_MOMENT: lambda review: review.tell(review.next_place or 0),
        Action.THREATS: Review.switch_threats,
    }
    keys = {"arrowleft": Action.PREVIOUS, "arrowright": Action.NEXT}
    is_playable = False

    def __init__(self, context: Context, route: Route) -> None:
        rating = (context.history.overview or Overview()).rating
        review = Review.open(linked_game(context, route), route, rating)
        self._session = ReviewSession(context.saves, was_pressed=context.navigation.was_pressed)
        super().__init__(context, route, review, self._session)
        self._chart = Chart(review)

    @property
    def you(self) -> Colour | None:
        return self.state.voice.person

    def render(self) -> str:
        self._chart.show(self.state)
        return super().render()

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.TURN_TO:
                self.apply(lambda review: review.turn_to(int(value)))
            case Action.TELL:
                self.apply(lambda review: review.tell(int(value)))
            case Action.DONE:
                self.context.navigation.back()
            case Action.SHARE:
                self.context.share(self.display().scene.game)
            case Action.PRACTISE:
                last = self._session.keep(self.state.puzzles)[-1]
                self.context.navigation.go(Route.to(ScreenId.PUZZLE, last.game, set=OWN))
            case _:
                super().act(action, value)
        # Bring the board into view: on a phone, these controls are a screenful away from it.
        if action in (Action.TURN_TO, Action.TELL, Action.THREATS):
            dom.by_id("status").scrollIntoView(dom.options(block="nearest"))
