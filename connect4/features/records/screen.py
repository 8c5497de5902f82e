"""The records, and the lists of games."""

from collections.abc import Callable
from typing import TypeVar, assert_never

from connect4.engine.pausable import Pausable
from connect4.features.records import place, rows, totals, view
from connect4.features.records.session import RecordsSession
from connect4.features.records.state import Page, Records, Section
from connect4.features.records.view import Action
from connect4.storage.friend_games import FRIEND_GAMES
from connect4.storage.games import by_id
from connect4.storage.studies import STUDIES
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Link, Progress
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen
from connect4.ui.words import friend_words
from connect4.ui.words.question import Question

T = TypeVar("T")


class RecordsScreen(Screen[Records, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        self._session = RecordsSession(context.saves, context.history)
        super().__init__(context, route, Records.unread(route), self._session)
        self._place = place.Place(route)
        self._drawn: dict[str, object] = {}
        self._drawn_records: object = None

    def render(self) -> str:
        with self._place.held_still():
            self._render(self.state)
        if self.state.records and self.state.progress is None:
            self._place.go_there()
        return "Records"

    def _render(self, state: Records) -> None:
        dom.by_id("records-loading").hidden = state.progress is None
        dom.by_id("records-progress", Progress).value = state.progress or 0
        dom.by_id("records").hidden = state.records is None
        if state.rating and state.records and state.progress is None:
            if state.records is not self._drawn_records:  # not again for each game's report
                self._drawn_records = state.records
                totals.show(state.rating, state.records)
            totals.show_accuracy(state.reported, len(state.recent))
            self._render_list(Section.FRIENDS, state.friends, rows.of_friend_game)
            self._render_list(Section.UNFINISHED, state.unfinished, rows.of_game)
            self._render_list(Section.FINISHED, state.finished, rows.of_game)
            self._render_list(Section.STUDIES, state.studies, rows.of_study)
            dom.by_id(Section.FRIENDS).hidden = not state.friends.total
            dom.by_id(Section.UNFINISHED).hidden = not state.unfinished.total
            dom.by_id("none-finished").hidden = state.finished.total > 0
            dom.by_id("no-studies").hidden = state.studies.total > 0
            dom.by_id("delete-studies").hidden = state.studies.total < 2
            games = state.friends.total + state.unfinished.total + state.finished.total
            dom.by_id("delete-all").hidden = not games

    def act(self, action: Action, value: str) -> None:
        context, saves, state = self.context, self.context.saves, self.state
        match action:
            case Action.MORE:
                self._show_more(Section(value))
            case Action.REOPEN:
                copy = state.row_named(value).copies[int(value.split()[2])]
                context.navigation.go(game_routes.play(context.games.save(copy, copy)))
            case Action.DELETE:
                row = state.row_named(value)
                self._ask(view.before_deleting(row.copies[0]), context.games.delete(row.keys))
            case Action.DELETE_ALL:
                self._ask_to_delete_all()
            case Action.DELETE_FRIEND_GAME:
                game = next(game for game, _ in state.friends.rows if game.id == value)
                self._ask(friend_words.before_deleting(game), context.friends.delete(game))
            case Action.DELETE_STUDY:
                kept = next(kept for kept in state.studies.rows if kept.id == value)
                deletion = saves.delete(STUDIES, [STUDIES.key_of(kept)])
                self._ask(view.before_deleting_study(kept.study), deletion, Section.STUDIES)
            case Action.DELETE_STUDIES:
                keys = sorted(saves.store.keys(STUDIES.key))
                question = view.before_deleting_studies(len(keys))
                self._ask(question, saves.delete(STUDIES, keys), Section.STUDIES)
            case Action.IMPORT:
                # Loaded only now, as the reader would slow every opening of Records.
                from connect4.ui.dialogs.importer.dialog import import_dialog

                import_dialog(context.saves, context.saves_changed).open()
            case Action.STORAGE:
                context.open_storage()
            case _:
                assert_never(action)

    def opened(self) -> None:
        super().opened()
        self.context.history.update()

    def leaving(self, link: Link) -> None:
        if self.root.contains(link):
            self.show_address(self.state.route(**place.details(link)))

    def saves_changed(self) -> None:
        """Wait for the history, which is updated next."""

    def history_changed(self) -> None:
        self.loop.refresh()
        if not self.context.history.is_loading:
            dom.later(0, lambda: self.apply(self._session.load_recent))

    def _render_list(self, section: Section, page: Page[T], row: Callable[[T], Element]) -> None:
        element = dom.by_id(section)
        if page.rows != self._drawn.get(section):  # else the focus would be lost for nothing
            self._drawn[section] = page.rows
            dom.find(element, "ol").replaceChildren(*map(row, page.rows))
        has_more = page.total > max(len(page.rows), self.state.limits[section])
        dom.find(element, "[data-action=more]").hidden = not has_more

    def _show_more(self, section: Section) -> None:
        shown = len(dom.find_all(dom.by_id(section), ".choice"))
        self.apply(lambda state: self._session.load(state.show_more(section)))
        self.show_address(self.state.route())
        for first_new in dom.find_all(dom.by_id(section), ".choice")[shown : shown + 1]:
            first_new.focus()

    def _ask_to_delete_all(self) -> None:
        games, saves = self.context.games, self.context.saves
        keys, with_friends = games.keys(), sorted(saves.store.keys(FRIEND_GAMES.key))

        def delete() -> Pausable[None]:
            yield from games.delete(keys)
            yield from saves.delete(FRIEND_GAMES, with_friends)

        self._ask(view.before_deleting_games(len(by_id(keys)) + len(with_friends)), delete())

    def _ask(self, question: Question, deletion: Pausable[None], focus: str = "title") -> None:
        """Run a deletion on a yes. Until then nothing of it has run."""

        def go_ahead() -> None:
            self.apply(Records.busy)
            self.context.delete(deletion)
            dom.by_id(focus).focus()

        self.context.question.ask(question, go_ahead)
