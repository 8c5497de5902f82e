"""The choice of puzzles, with the progress in each set."""

from connect4.features.puzzle_list.view import Choices, choices
from connect4.storage.progress import StoredProgress
from connect4.ui.browser import dates
from connect4.ui.loop import Reader, Snapshot
from connect4.ui.routes.route import Route
from connect4.ui.shell import offer_link
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import NoAction, Screen


class PuzzleListScreen(Screen[Snapshot[Choices], NoAction]):
    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        def read() -> Snapshot[Choices]:
            return Snapshot(choices(StoredProgress(context.saves), dates.today(), dates.now()))

        super().__init__(context, route, read(), Reader(read))

    def render(self) -> str:
        for name, choice in self.state.value.items():
            offer_link.show(f"puzzles-{name}", choice)
        return "Puzzles"
