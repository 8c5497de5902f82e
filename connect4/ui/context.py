"""What the screens share."""

from collections.abc import Callable

from connect4.features.play.session import GameSession
from connect4.storage.saves import Saves
from connect4.storage.store import Store
from connect4.ui import dom
from connect4.ui import worker_transport as worker_link
from connect4.ui.board.thumbnail import Thumbnail
from connect4.ui.board_panel import BoardPanel
from connect4.ui.local_storage import LocalStorage
from connect4.ui.navigation import Navigation
from connect4.ui.new_game.dialog import NewGameDialog
from connect4.ui.notices import Notices
from connect4.ui.share.dialog import ShareDialog


class Context:
    def __init__(self) -> None:
        self.saves = Saves(Store(LocalStorage()))
        self.engine = worker_link.engine()
        self.session = GameSession(self.saves, self.engine)
        self.navigation = Navigation()
        self.notices = Notices()
        self.board_panel = BoardPanel()
        self.thumbnail = Thumbnail(dom.by_id("thumbnail"))
        self.new_game = NewGameDialog(self.saves, self.session, self.navigation)
        self.share = ShareDialog()
        self.render: Callable[[], None] = lambda: None  # the shell puts its own here
