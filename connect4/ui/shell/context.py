"""What the screens share."""

from collections.abc import Callable

from connect4.engine.pausable import Pausable
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games
from connect4.storage.history import History
from connect4.storage.saves import Saves
from connect4.storage.store import Store
from connect4.storage.upgrade import upgrade
from connect4.ui.board.widget import Board
from connect4.ui.browser import dom, history, worker_transport
from connect4.ui.browser.local_storage import LocalStorage
from connect4.ui.dialogs.names.dialog import NamesDialog
from connect4.ui.dialogs.new_game.dialog import NewGameDialog
from connect4.ui.dialogs.question.dialog import QuestionDialog
from connect4.ui.dialogs.share.dialog import ShareDialog
from connect4.ui.guard import RatedGames
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.shell.notices import Notices
from connect4.ui.shell.storage_notices import StorageNotices
from connect4.ui.slices import run_in_slices


class Context:
    def __init__(self, render: Callable[[], None], saves_changed: Callable[[], None]) -> None:
        self.render = render
        self.saves_changed = saves_changed  # to be called after an import or a deletion
        self.notices = Notices()
        self.saves = Saves(Store(LocalStorage()))
        self.storage_notices = StorageNotices(self.saves, self.notices, self.open_storage)
        upgrade(self.saves)
        self.saves.store.check()
        self.games = Games(self.saves)
        self.friends = FriendGames(self.saves)
        self.history = HistoryLoader(History(self.games), dom.later)
        self.engine = worker_transport.engine()
        self.navigation = history.navigation()
        self.board = Board(dom.by_id("board"))
        self.new_game = NewGameDialog(self.games, self.history, self.engine, self.navigation)
        self.names = NamesDialog()
        self.question = QuestionDialog()
        self.share = ShareDialog()
        self.rated_games = RatedGames(self.games, self.history.history, self.question.ask)

    def delete(self, work: Pausable[None]) -> None:
        """Run a deletion, which may be of thousands, and then show what is left."""
        run_in_slices(work, dom.later, lambda _: self.saves_changed())

    def open_storage(self) -> None:
        from connect4.ui.dialogs.storage.dialog import storage_dialog  # few people need it

        storage_dialog(self.saves, self.question, self.delete).open()
