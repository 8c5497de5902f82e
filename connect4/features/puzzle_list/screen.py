"""The choice of puzzles, with the progress in each set."""

from connect4.features.puzzle_list import view
from connect4.features.puzzle_list.state import PuzzleList
from connect4.ui import dates, dom
from connect4.ui.context import Context
from connect4.ui.elements import Link
from connect4.ui.loop import Loop
from connect4.ui.routes import Route
from connect4.ui.screen import NoAction, Screen


class PuzzleListScreen(Screen[PuzzleList, NoAction]):
    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Loop(PuzzleList.read(context.saves, dates.today())))

    def render(self) -> str:
        for name, choice in view.choices(self.state).items():
            link = dom.by_id(f"puzzles-{name}", Link)
            link.hidden = choice is None
            if choice:
                link.href = choice.route.url
                dom.set_text(dom.find(link, "small"), choice.progress)
        return "Puzzles"

    def saves_changed(self) -> None:
        self.apply(lambda _: PuzzleList.read(self.context.saves, dates.today()))


SCREEN = PuzzleListScreen
