"""Moves the first release's saved game and settings to today's keys, once.

Releases 2 to 7 left them in place, and noted what they had replaced: `seen`, in `latest` and in
`preferences`, is the checksum of the old value that each superseded, and an `ignored:` key hides an
old copy of a game that was deleted or played on. Those notes are carried out here, and then go.
"""

from contextlib import suppress
from dataclasses import replace

from connect4.storage import documents
from connect4.storage.documents import Document, FormatError
from connect4.storage.games import LATEST, Games, Latest
from connect4.storage.local_games import GAMES, VERSION_1, played_key
from connect4.storage.saves import Saves
from connect4.storage.settings import SETTINGS, read_settings

CURRENT, OLD_SETTINGS, BEST, IGNORED = "current", "settings", "best", "ignored:"


def upgrade(saves: Saves) -> None:
    """Move what there is. An old key goes only after its new one is written, so none is lost."""
    store = saves.store
    hidden = {key.removeprefix(IGNORED) for key in store.keys(IGNORED)}
    if hidden or store.get(BEST):
        store.erase([BEST, *(VERSION_1 + name for name in hidden)])  # best scores are derived
    _move_settings(saves)
    _move_game(saves, hidden)
    for name in hidden:
        store.put(IGNORED + name, None)


def _move_settings(saves: Saves) -> None:
    if old := saves.read(SETTINGS, OLD_SETTINGS):
        if not _was_seen(saves, OLD_SETTINGS, by=SETTINGS.key):
            opponent, person, sound = old.value.opponent, old.value.person, old.value.sound
            settings = replace(read_settings(saves), opponent=opponent, person=person, sound=sound)
            saves.put(SETTINGS, settings)
        saves.remove(SETTINGS, OLD_SETTINGS)


def _move_game(saves: Saves, hidden: set[str]) -> None:
    if old := saves.read(GAMES, CURRENT):
        local = old.value
        is_hidden = f"{local.id}-{documents.checksum(str(local.game))}" in hidden
        if not is_hidden and local not in Games(saves).stored(local.id).copies:
            key = GAMES.key_of(local)
            saves.write(GAMES, played_key(local) if saves.read(GAMES, key) else key, old)
        if not _was_seen(saves, CURRENT, by=LATEST.key):
            saves.put(LATEST, Latest(local.id, local.game))
        saves.remove(GAMES, CURRENT)


def _was_seen(saves: Saves, old_key: str, by: str) -> bool:
    """Say whether the value under `by` was written after the one under `old_key`."""
    newer: Document = {}
    with suppress(FormatError):
        newer = documents.as_document(documents.parse(saves.store.get(by) or ""))
    return newer.get("seen") == documents.checksum(saves.store.get(old_key) or "")
