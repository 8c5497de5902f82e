"""The records, and the lists of games."""

from typing import assert_never

from connect4.features.records import rows, totals, view
from connect4.features.records.state import GameList, Records, delete
from connect4.features.records.view import Action
from connect4.players.match import Match
from connect4.storage.summary import Group
from connect4.ui import dom, match_routes
from connect4.ui.context import Context
from connect4.ui.elements import Progress
from connect4.ui.loop import Loop
from connect4.ui.routes import Route
from connect4.ui.screen import Screen


class RecordsScreen(Screen[Records, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Loop(Records.unread()))
        self._history = context.history.history
        self._drawn: dict[Group, list[list[Match]]] = {}
        self._drawn_records: object = None

    def render(self) -> str:
        state = self.state
        dom.by_id("records-loading").hidden = state.progress is None
        dom.by_id("records-progress", Progress).value = state.progress or 0
        dom.by_id("records").hidden = state.records is None
        if state.rating and state.records and state.progress is None:
            if state.records is not self._drawn_records:  # not again for each game's report
                self._drawn_records = state.records
                totals.show(state.rating, state.records)
            totals.show_accuracy(state.reported, len(state.recent))
            for group, games in state.lists.items():
                self._render_list(group, games)
            dom.by_id("unfinished").hidden = not state.lists[Group.UNFINISHED].total
            dom.by_id("none-finished").hidden = state.lists[Group.FINISHED].total > 0
            dom.by_id("delete-all").hidden = not state.total
        return "Records"

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.MORE:
                self._show_more(Group(value))
            case Action.REOPEN:
                match_id, number = value.split()
                copy = self.state.copies_of(match_id)[int(number)]
                self.context.navigation.go(match_routes.play(self.context.games.save(copy, copy)))
            case Action.DELETE:
                self._ask_to_delete(self.state.copies_of(value)[0])
            case Action.DELETE_ALL:
                self._ask_to_delete(None)
            case _:
                assert_never(action)

    def opened(self) -> None:
        self.context.history.update()
        super().opened()

    def history_changed(self) -> None:
        if self.context.history.is_loading:
            self.apply(lambda state: state.loading(self._history.progress))
        else:
            self.apply(lambda state: state.read(self._history))
            dom.later(0, self._read_recent)  # the lists are drawn first

    def _read_recent(self) -> None:
        self.apply(lambda state: state.read_recent(self._history))

    def _render_list(self, group: Group, games: GameList) -> None:
        section = dom.by_id(group)
        if games.games != self._drawn.get(group):  # else the focus would be lost for nothing
            self._drawn[group] = games.games
            dom.find(section, "ol").replaceChildren(*map(rows.create, games.games))
        dom.find(section, "[data-action=more]").hidden = games.total <= games.limit

    def _show_more(self, group: Group) -> None:
        shown = len(self.state.lists[group].games)
        self.apply(lambda state: state.show_more(group, self._history))
        for first_new in dom.find_all(dom.by_id(group), ".choice")[shown : shown + 1]:
            first_new.focus()

    def _ask_to_delete(self, match: Match | None) -> None:
        def go_ahead() -> None:
            delete(self.context.games, self._history, match)
            self.context.history.update()
            self.focus()

        self.context.question.ask(view.before_deleting(match, self.state.total), go_ahead)


SCREEN = RecordsScreen
