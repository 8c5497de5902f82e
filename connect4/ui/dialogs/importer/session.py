"""Keeps the games that were found."""

from dataclasses import dataclass

from connect4.engine.pausable import Pausable
from connect4.storage import imported_games
from connect4.storage.saves import Saves
from connect4.storage.store import Failure, StorageError
from connect4.ui.dialogs.importer.state import Found, OnProgress


@dataclass(slots=True)
class Kept:
    added: int = 0
    known: int = 0
    left_out: int = 0
    failure: Failure | None = None  # why any were left out


def keep(saves: Saves, found: Found, now: int, on_progress: OnProgress) -> Pausable[Kept]:
    """Keep as many as there is room for, from the top."""
    kept, total = Kept(), len(found.studies)
    try:
        for is_new in imported_games.keep(saves, found.studies, now):
            if is_new is not None:
                kept.added, kept.known = kept.added + is_new, kept.known + (not is_new)
                on_progress((kept.added + kept.known) / total)
            yield
    except StorageError as error:
        kept.left_out, kept.failure = total - kept.added - kept.known, error.failure
    return kept
