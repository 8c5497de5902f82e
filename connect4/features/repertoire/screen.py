"""A repertoire's page."""

from connect4.features.repertoire import view
from connect4.features.repertoire.view import Action
from connect4.players.local_game import GameSetup
from connect4.players.registry import PERFECT
from connect4.players.seats import Seats
from connect4.storage.progress import StoredProgress
from connect4.storage.summary import Overview
from connect4.ui.browser import dates, dom
from connect4.ui.linked_study import linked_repertoire
from connect4.ui.loop import Reader, Snapshot
from connect4.ui.paint import Paint
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen


class RepertoireScreen(Screen[Snapshot[Paint], Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        lines = self._lines = linked_repertoire(context.saves, route)

        def read() -> Snapshot[Paint]:
            progress = StoredProgress(context.saves).lines(lines.side)
            return Snapshot(view.paint(lines, progress, route, dates.today()))

        super().__init__(context, route, read(), Reader(read))

    def render(self) -> str:
        wins = (self.context.history.overview or Overview()).record(PERFECT.id).won
        dom.paint(self.state.value | view.last_step(wins))
        return study_routes.repertoire_title(self._lines.study)

    def history_changed(self) -> None:
        self.context.render()

    def act(self, action: Action, value: str) -> None:
        if action is Action.PLAY_PERFECT:
            self.context.new_game.begin(GameSetup(Seats.against(PERFECT)))
