"""Every kind of thing that travels in a backup, in the order in which an import stores them."""

from typing import Any

from connect4.storage import progress
from connect4.storage.bots import BOTS
from connect4.storage.friend_games import FRIEND_GAMES
from connect4.storage.games import LATEST
from connect4.storage.kind import Kind
from connect4.storage.local_games import GAMES
from connect4.storage.saves import DELETIONS
from connect4.storage.series import LAST_IN_SERIES
from connect4.storage.settings import SETTINGS
from connect4.storage.studies import STUDIES

KINDS: list[Kind[Any]] = [
    LATEST,
    LAST_IN_SERIES,
    SETTINGS,
    *progress.KINDS,
    BOTS,
    FRIEND_GAMES,
    STUDIES,
    GAMES,
    DELETIONS,
]
