"""The records, and the lists of games."""

from collections.abc import Callable
from typing import TypeVar, assert_never

from connect4.features.records import place, rows, totals, view
from connect4.features.records.state import FRIENDS, NEXT_PAGE, STUDIES, Records, delete
from connect4.features.records.view import Action
from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame
from connect4.storage import kinds, studies
from connect4.storage.study_formats import KeptStudy
from connect4.storage.summary import Group
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Link, Progress
from connect4.ui.loop import Loop
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen
from connect4.ui.words import friend_words

T = TypeVar("T")


class RecordsScreen(Screen[Records, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Loop(Records.unread(route)))
        self._history = context.history.history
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
            for group, games in state.lists.items():
                self._render_list(group, games.games, rows.of_game, games.total > games.limit)
            friends, shown = state.friends.games, state.friends.shown
            self._render_list(FRIENDS, shown, rows.of_friend_game, len(friends) > len(shown))
            dom.by_id(FRIENDS).hidden = not friends
            kept = state.studies
            self._render_list(STUDIES, kept.kept, rows.of_study, kept.total > kept.limit)
            dom.by_id("no-studies").hidden = kept.total > 0
            dom.by_id("delete-studies").hidden = kept.total < 2
            dom.by_id("unfinished").hidden = not state.lists[Group.UNFINISHED].total
            dom.by_id("none-finished").hidden = state.lists[Group.FINISHED].total > 0
            dom.by_id("delete-all").hidden = not state.total

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.MORE:
                self._show_more(value)
            case Action.REOPEN:
                game_id, number = value.split()
                copy = self.state.copies_of(game_id)[int(number)]
                self.context.navigation.go(game_routes.play(self.context.games.save(copy, copy)))
            case Action.DELETE:
                self._ask_to_delete(self.state.copies_of(value)[0])
            case Action.DELETE_ALL:
                self._ask_to_delete(None)
            case Action.DELETE_FRIEND_GAME:
                self._ask_to_delete_friend_game(
                    next(game for game in self.state.friends.games if game.id == value)
                )
            case Action.DELETE_STUDY:
                self._ask_to_delete_studies(
                    next(k for k in self.state.studies.kept if k.id == value)
                )
            case Action.DELETE_STUDIES:
                self._ask_to_delete_studies(None)
            case Action.IMPORT:
                # Loaded only now, as the reader would slow every opening of Records.
                from connect4.ui.dialogs.importer.dialog import import_dialog

                import_dialog(self.context).open()
            case _:
                assert_never(action)

    def opened(self) -> None:
        super().opened()
        self.context.history.update()

    def leaving(self, link: Link) -> None:
        details = self.state.longer_lists | place.details(link)
        if self.root.contains(link) and details:
            self.context.navigation.amend(Route.to(ScreenId.RECORDS, **details))

    def history_changed(self) -> None:
        if self.context.history.is_loading:
            self.apply(lambda state: state.loading(self._history.progress))
        else:
            saves, friends = self.context.saves, self.context.friends
            self.apply(lambda s: s.read(self._history).read_studies(saves).read_friends(friends))
            dom.later(0, self._read_recent)  # the lists are drawn first

    def _read_recent(self) -> None:
        self.apply(lambda state: state.read_recent(self._history))

    def _render_list(
        self, name: str, items: list[T], row: Callable[[T], Element], has_more: bool
    ) -> None:
        section = dom.by_id(name)
        if items != self._drawn.get(name):  # else the focus would be lost for nothing
            self._drawn[name] = items
            dom.find(section, "ol").replaceChildren(*map(row, items))
        dom.find(section, "[data-action=more]").hidden = not has_more

    def _show_more(self, name: str) -> None:
        shown = len(dom.find_all(dom.by_id(name), ".choice"))
        if name == STUDIES:
            self.apply(lambda state: state.read_studies(self.context.saves, more=NEXT_PAGE))
        elif name == FRIENDS:
            self.apply(lambda state: state.read_friends(self.context.friends, more=NEXT_PAGE))
        else:
            self.apply(lambda state: state.show_more(Group(name), self._history))
        for first_new in dom.find_all(dom.by_id(name), ".choice")[shown : shown + 1]:
            first_new.focus()

    def _ask_to_delete_studies(self, kept: KeptStudy | None) -> None:
        def go_ahead() -> None:
            saves = self.context.saves
            studies.delete(saves, [kept.id] if kept else saves.names(kinds.STUDIES))
            self.apply(lambda state: state.read_studies(saves))
            dom.by_id(STUDIES).focus()

        question = view.before_deleting_study(
            kept.study if kept else None, self.state.studies.total
        )
        self.context.question.ask(question, go_ahead)

    def _ask_to_delete_friend_game(self, game: FriendGame) -> None:
        def go_ahead() -> None:
            self.context.friends.delete(game)
            self.apply(lambda state: state.read_friends(self.context.friends))
            self.focus()

        self.context.question.ask(friend_words.before_deleting(game), go_ahead)

    def _ask_to_delete(self, local: LocalGame | None) -> None:
        def go_ahead() -> None:
            delete(self.context.games, self._history, local)
            if local is None:
                self.context.friends.delete(*self.state.friends.games)
            self.context.history.update()
            self.focus()

        self.context.question.ask(view.before_deleting(local, self.state.total), go_ahead)


SCREEN = RecordsScreen
