"""The list of games and studies."""

from collections.abc import Callable
from datetime import date
from typing import assert_never

from connect4.engine.pausable import Pausable
from connect4.features.game_list import place, view
from connect4.features.game_list.session import Finder
from connect4.features.game_list.state import Copies, Entry, Filter, GameList, Section
from connect4.features.game_list.view import Action
from connect4.storage.friend_games import FRIEND_GAMES
from connect4.storage.games import by_id
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Field, Link
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.row_list import RowList
from connect4.ui.shell.screen import Screen
from connect4.ui.slices import run_in_slices
from connect4.ui.words import friend_words
from connect4.ui.words.question import Question


class GameListScreen(Screen[GameList, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, GameList.open(route))
        self._lists = {each: RowList(dom.by_id(each), can_delete=True) for each in Section}
        self._finder: Finder | None = None  # while the history is not up to date
        self._stop_search: Callable[[], None] = lambda: None
        self._when_found: Callable[[], None] = lambda: place.go_to(route)
        dom.by_id("find-game", Field).value = self.state.query

    def render(self) -> str:
        dom.paint(view.paint(self.state))
        for section, rows in self._lists.items():
            rows.show(self.state.rows(section))
        return view.title(self.state)

    def act(self, action: Action, value: str) -> None:
        context, state = self.context, self.state
        match action:
            case Action.FILTER:
                self._ask_for(state.asking(Filter(value), state.query))
            case Action.MORE:
                self._when_found = lambda: self._focus_row(state.limit)
                self._ask_for(state.longer())
            case Action.REOPEN:
                row_id, number = value.split()
                copies = state.entry(row_id).subject
                assert isinstance(copies, Copies)
                copy = copies.games[int(number)]
                context.navigation.go(game_routes.play(context.games.save(copy, copy)))
            case Action.DELETE:
                self._ask_to_delete(state.entry(value))
            case Action.DELETE_GAMES:
                self._ask_to_delete_games()
            case Action.DELETE_STUDIES:
                keys = sorted(context.saves.store.keys(STUDIES.key))
                self._ask(
                    view.before_deleting_studies(len(keys)), context.saves.delete(STUDIES, keys)
                )
            case Action.IMPORT:
                context.open_import()
            case _:
                assert_never(action)

    def typed(self, field: Field) -> None:
        self._ask_for(self.state.asking(self.state.filter, field.value))

    def opened(self) -> None:
        super().opened()
        self.context.history.update()

    def close(self) -> None:
        super().close()
        self._stop_search()

    def leaving(self, link: Link) -> None:
        if self.root.contains(link):
            self.show_address(self.state.route(**place.details(link)))

    def saves_changed(self) -> None:
        """Wait for the history, which is updated next."""

    def history_changed(self) -> None:
        history = self.context.history.if_ready
        self._finder = Finder(self.context.saves, history, date.fromtimestamp) if history else None
        self._search()

    def _ask_for(self, asked: GameList) -> None:
        self.apply(lambda _: asked)
        self.show_address(asked.route())
        self._search()

    def _search(self) -> None:
        """Look for what the state asks. It shows as under way only if it takes a while."""
        self._stop_search()
        if self._finder:
            work, paused = self._finder.find(self.state), lambda: self.apply(GameList.searching)
            self._stop_search = run_in_slices(work, dom.later, self._found, paused)
        else:
            self.apply(GameList.searching)

    def _found(self, entries: list[Entry]) -> None:
        self.apply(lambda state: state.found(entries))
        when_found, self._when_found = self._when_found, lambda: None
        when_found()

    def _focus_row(self, number: int) -> None:
        for row in dom.find_all(self.root, "li > .choice")[number : number + 1]:
            row.focus()

    def _ask_to_delete(self, entry: Entry) -> None:
        context, subject = self.context, entry.subject
        if isinstance(subject, Copies):
            self._ask(view.before_deleting(subject.games[0]), context.games.delete(subject.keys))
        elif isinstance(subject, KeptStudy):
            deletion = context.saves.delete(STUDIES, [STUDIES.key_of(subject)])
            self._ask(view.before_deleting_study(subject.study), deletion)
        else:
            self._ask(friend_words.before_deleting(subject), context.friends.delete(subject))

    def _ask_to_delete_games(self) -> None:
        games, saves = self.context.games, self.context.saves
        keys, with_friends = games.keys(), sorted(saves.store.keys(FRIEND_GAMES.key))

        def delete() -> Pausable[None]:
            yield from games.delete(keys)
            yield from saves.delete(FRIEND_GAMES, with_friends)

        self._ask(view.before_deleting_games(len(by_id(keys)) + len(with_friends)), delete())

    def _ask(self, question: Question, deletion: Pausable[None]) -> None:
        """Run a deletion on a yes. Until then nothing of it has run."""

        def go_ahead() -> None:
            self.apply(GameList.searching)
            self.context.delete(deletion)
            dom.by_id("title").focus(dom.options(preventScroll=True))

        self.context.question.ask(question, go_ahead)
