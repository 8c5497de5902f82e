"""What the screens share. What few of them need is imported when it is first used."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from connect4.engine.pausable import Pausable
from connect4.rules import Game
from connect4.storage.games import Games
from connect4.storage.history import History
from connect4.storage.saves import Saves
from connect4.storage.store import Store
from connect4.storage.upgrade import upgrade
from connect4.ui.board.widget import Board
from connect4.ui.browser import dom, history, whole_package, worker_transport
from connect4.ui.browser.local_storage import LocalStorage
from connect4.ui.dialogs.names.dialog import NamesDialog
from connect4.ui.dialogs.new_game.dialog import NewGameDialog
from connect4.ui.dialogs.question.dialog import QuestionDialog
from connect4.ui.guard import RatedGames
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.shell.notices import Notices, Topic
from connect4.ui.shell.storage_notices import StorageNotices
from connect4.ui.slices import run_in_slices

if TYPE_CHECKING:
    from connect4.online.games import OnlineGames
    from connect4.rules.study import Study
    from connect4.storage.friend_games import FriendGames


class Context:
    def __init__(
        self,
        render: Callable[[], None],
        saves_changed: Callable[[], None],
        on_online: Callable[["OnlineGames"], None],
    ) -> None:
        self.online: OnlineGames | None = None  # until something needs it
        self._on_online = on_online
        self.has_waited = False  # for Python to load, which was pause enough before the AI's move
        self.is_past_start = False  # the first screen is drawn, and the AI owed no move
        self.render = render
        self.saves_changed = saves_changed  # to be called after an import or a deletion
        self.notices = Notices()
        self.saves = Saves(Store(LocalStorage()))
        self.storage_notices = StorageNotices(self.saves, self.notices, self.open_storage)
        upgrade(self.saves)
        self.saves.store.check()
        self.games = Games(self.saves)
        self.history = HistoryLoader(History(self.games), self.saves.store, dom.later)
        self.engine = worker_transport.engine()
        self.navigation = history.navigation()
        self.board = Board(dom.by_id("board"))
        self.new_game = NewGameDialog(self.games, self.history, self.engine, self.navigation)
        self.question = QuestionDialog()
        self.rated_games = RatedGames(self.games, self.history.history, self.question.ask)

    @property
    def has_started(self) -> bool:
        """Whether there is time and code for what a start leaves out."""
        return self.is_past_start and whole_package.is_here()

    @cached_property
    def names(self) -> NamesDialog:
        return NamesDialog()

    @cached_property
    def friends(self) -> "FriendGames":
        """The games with friends, for a screen that has the whole package."""
        from connect4.storage.friend_games import FriendGames

        return FriendGames(self.saves)

    def start_online(self) -> "OnlineGames":
        """Return the online games, importing them the first time from the whole package."""
        if self.online is None:
            online: OnlineGames = import_module("connect4.ui.shell.online").start(self.friends)
            self.online = online
            self._on_online(online)
        return self.online

    def delete(self, work: Pausable[None]) -> None:
        """Run a deletion, which may be of thousands, and then show what is left."""
        run_in_slices(work, dom.later, lambda _: self.saves_changed())

    def share(self, game: Game, study: "Study | None" = None) -> None:
        def show() -> None:
            from connect4.ui.dialogs.share.dialog import share_dialog

            share_dialog().open(game, study)

        self._open_late(show)

    def open_storage(self) -> None:
        def show() -> None:
            from connect4.ui.dialogs.storage.dialog import storage_dialog

            storage_dialog(self.saves, self.question, self.delete).open()

        self._open_late(show)

    def open_import(self) -> None:
        def show() -> None:
            from connect4.ui.dialogs.importer.dialog import import_dialog

            import_dialog(self.saves, self.saves_changed).open()

        self._open_late(show)

    def _open_late(self, show: Callable[[], None]) -> None:
        """Show a dialog once its code is here, unless the person has left the screen by then."""
        screen = self.navigation.route.screen
        whole_package.when_here(
            lambda: show() if self.navigation.route.screen is screen else None,
            lambda: self.notices.show(Topic.LINK, whole_package.NOT_DOWNLOADED()),
        )
