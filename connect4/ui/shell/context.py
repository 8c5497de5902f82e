"""What the screens share."""

from collections.abc import Callable

from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games
from connect4.storage.history import History
from connect4.storage.saves import Saves
from connect4.storage.store import Store
from connect4.ui.board.widget import Board
from connect4.ui.browser import dom, worker_transport
from connect4.ui.browser.local_storage import LocalStorage
from connect4.ui.dialogs.names.dialog import NamesDialog
from connect4.ui.dialogs.new_game.dialog import NewGameDialog
from connect4.ui.dialogs.question.dialog import QuestionDialog
from connect4.ui.dialogs.share.dialog import ShareDialog
from connect4.ui.shell.history_loader import HistoryLoader
from connect4.ui.shell.navigation import Navigation
from connect4.ui.shell.notices import Notices


class Context:
    def __init__(self, render: Callable[[], None], saves_changed: Callable[[], None]) -> None:
        self.render = render
        self.saves_changed = saves_changed  # to be called after an import
        self.saves = Saves(Store(LocalStorage()))
        self.games = Games(self.saves)
        self.friends = FriendGames(self.saves)
        self.history = HistoryLoader(History(self.games), dom.later)
        self.engine = worker_transport.engine()
        self.navigation = Navigation()
        self.notices = Notices()
        self.board = Board(dom.by_id("board"))
        self.new_game = NewGameDialog(self.games, self.history, self.engine, self.navigation)
        self.names = NamesDialog()
        self.question = QuestionDialog()
        self.share = ShareDialog()
