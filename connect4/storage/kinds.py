"""Each kind of thing that is stored. Backups, merging and setting aside follow from these.

Tabs of the release that wrote format version 1 may still be open. That release removes whatever it
cannot read under `current`, `settings`, `best`, `game:` and `puzzle:`, so a new form never goes
under one of those keys.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from connect4.storage import bot_formats, formats, friend_formats, study_formats, training_formats
from connect4.storage.documents import Document

T = TypeVar("T")


@dataclass(frozen=True)
class Kind(Generic[T]):
    key: str  # for a collection, the beginning of each key, which ends in a colon
    version: int  # the format version that gave it its present form
    read: Callable[[Document], T]
    write: Callable[[T], Document] | None = None  # None if only an earlier release writes it
    name: Callable[[T], str] | None = None  # for a collection, the rest of a value's key
    section: str = ""  # its name in a backup. Without one it stays on this device
    noun: str = ""  # what the report of an import calls it. Without one it is not reported
    replaces: Kind[Any] | None = None  # a single value that an older tab may still be changing
    # For values that change: given the stored one and another with its key, what to add, if any.
    reconcile: Callable[[T, T], T | None] = lambda _ours, _theirs: None

    def key_of(self, value: T) -> str:
        return self.key + self.name(value) if self.name else self.key


KINDS: list[Kind[Any]] = []


def _add(kind: Kind[T]) -> Kind[T]:
    KINDS.append(kind)
    return kind


# Matches. `connect4.storage.games` decides which copy goes where, and puts them in backups.
V1_CURRENT = _add(Kind("current", 1, formats.read_local_game_v1))
V1_GAMES = _add(Kind("game:", 1, formats.read_local_game_v1))
PLAYING = _add(
    Kind("playing:", 3, formats.read_local_game, formats.write_local_game, lambda m: m.id)
)
PLAYED = _add(
    Kind("played:", 3, formats.read_local_game, formats.write_local_game, formats.name_of_played)
)
LATEST = _add(
    Kind("latest", 2, formats.read_copy_name, formats.write_copy_name, replaces=V1_CURRENT)
)
IGNORED = _add(Kind("ignored:", 2, formats.read_copy_name, formats.write_copy_name, str))
LAST_IN_SERIES = _add(
    Kind(
        "series:",
        3,
        formats.read_last_in_series,
        formats.write_last_in_series,
        name=lambda last: last.series,
        section="series",
    )
)

V1_SETTINGS = _add(Kind("settings", 1, formats.read_settings))
SETTINGS = _add(
    Kind(
        "preferences",
        3,
        formats.read_settings,
        formats.write_settings,
        section="settings",
        noun="the settings",
        replaces=V1_SETTINGS,
    )
)
# Nothing new goes under `puzzle:`. It has a writer so that a backup can carry what is there.
V1_PUZZLES = _add(
    Kind(
        "puzzle:",
        1,
        training_formats.read_puzzle_v1,
        training_formats.write_puzzle_v1,
        name=lambda puzzle: str(puzzle.game),
        section="puzzles",
        noun="puzzle",
    )
)
SOLVED = _add(
    Kind(
        "solved:",
        1,
        formats.read_game,
        formats.write_game,
        name=str,
        section="solved",
        noun="solved puzzle",
    )
)
OWN_PUZZLES = _add(
    Kind(
        "practice:",
        4,
        training_formats.read_puzzle,
        training_formats.write_puzzle,
        name=lambda puzzle: str(puzzle.game),
        section="practice",
        noun="puzzle",
    )
)
PUZZLE_EVENTS = _add(
    Kind(
        "tried:",
        4,
        training_formats.read_event,
        training_formats.write_event,
        name=training_formats.name_of_event,
        section="tried",
        noun="puzzle result",
    )
)
DAILY_RESULTS = _add(
    Kind(
        "daily:",
        4,
        training_formats.read_daily,
        training_formats.write_daily,
        name=lambda result: result.day.isoformat(),
        section="daily",
        noun="daily puzzle",
    )
)
LEARNED = _add(
    Kind(
        "learned:",
        4,
        training_formats.read_learned,
        training_formats.write_learned,
        name=str,
        section="learned",
        noun="lesson exercise",
    )
)
STUDIES = _add(
    Kind(
        "study:",
        5,
        study_formats.read_study,
        study_formats.write_study,
        name=lambda kept: kept.id,
        section="studies",
        noun="study",
        reconcile=study_formats.reconcile,
    )
)
BOTS = _add(
    Kind(
        "bot:",
        6,
        bot_formats.read_bot,
        bot_formats.write_bot,
        name=lambda bot: bot.id,
        section="bots",
        noun="bot",
        reconcile=bot_formats.reconcile,
    )
)
FRIEND_GAMES = _add(
    Kind(
        "friend:",
        7,
        friend_formats.read_friend_game,
        friend_formats.write_friend_game,
        name=lambda game: game.id,
        section="friends",
        noun="friend's game",
        reconcile=friend_formats.reconcile,
    )
)
