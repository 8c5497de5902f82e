"""The choice of puzzles, with the progress in each set."""

from connect4.features.puzzle_list import view
from connect4.features.puzzle_list.session import read_puzzle_list
from connect4.features.puzzle_list.state import PuzzleList
from connect4.ui.browser import dates
from connect4.ui.loop import Reader
from connect4.ui.routes.route import Route
from connect4.ui.shell import offer_link
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import NoAction, Screen


class PuzzleListScreen(Screen[PuzzleList, NoAction]):
    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        session = Reader(lambda: read_puzzle_list(context.saves, dates.today()))
        super().__init__(context, route, session.read(), session)

    def render(self) -> str:
        for name, choice in view.choices(self.state).items():
            offer_link.show(f"puzzles-{name}", choice)
        return "Puzzles"
