"""Adds a backup to the device. Nothing that the device has is lost."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from connect4.engine.pausable import Pausable
from connect4.players.local_game import LocalGame
from connect4.storage import copies
from connect4.storage.backup import Backup
from connect4.storage.formats import CopyName
from connect4.storage.games import Games, by_id
from connect4.storage.kinds import LATEST
from connect4.storage.saves import SET_ASIDE
from connect4.storage.store import Failure, StorageError, Store


class Item(NamedTuple):
    """What a report calls one sort of thing."""

    noun: str
    is_counted: bool = True  # False for something of which there is only one


GAME = Item("game")
SET_ASIDE_ITEM = Item("set-aside item")


@dataclass(slots=True)
class Report:
    added: Counter[Item] = field(default_factory=Counter)
    left_out: Counter[Item] = field(default_factory=Counter)
    failure: Failure | None = None  # why anything was left out


def merge(games: Games, backup: Backup) -> Pausable[Report]:
    """Add what the device lacks, as far as there is room."""
    report = Report()
    for item, add in _additions(games, backup):
        try:
            with games.saves.store.raising():
                if add() and item.noun:
                    report.added[item] += 1
        except StorageError as error:
            if item.noun:
                report.left_out[item] += 1
                report.failure = error.failure
        yield
    return report


def _additions(games: Games, backup: Backup) -> Iterator[tuple[Item, Callable[[], bool]]]:
    """What would be missed most comes first. Each function says whether it added anything."""
    saves, keys = games.saves, by_id(games.keys())
    incoming = _copies_by_id(backup.local_games)

    def add_game(game_id: str) -> bool:
        return games.merge(incoming[game_id], keys[game_id])

    def add_latest(name: CopyName) -> bool:
        ours, is_new = games.latest(), add_game(name.id)
        theirs = games.find(name.id)
        if is_new and theirs and (ours is None or (ours.is_over and not theirs.is_over)):
            with suppress(StorageError):  # the game itself did fit, and Records has it
                saves.put(LATEST, name)
        return is_new

    def urgency(game_id: str) -> tuple[bool, int]:
        local = incoming[game_id][0]
        return local.is_over, -(local.ended or local.began)

    waiting = sorted(incoming, key=urgency)
    if backup.latest and backup.latest.id in incoming:
        waiting.remove(backup.latest.id)
        yield GAME, partial(add_latest, backup.latest)
    for kind, values in backup.sections.items():
        for value in values:
            yield Item(kind.noun, is_counted=bool(kind.name)), partial(saves.add, kind, value)
    for game_id in waiting:
        yield GAME, partial(add_game, game_id)
    for name, text in backup.set_aside.items():
        yield SET_ASIDE_ITEM, partial(_add_text, saves.store, SET_ASIDE + name, text)


def _copies_by_id(local_games: list[LocalGame]) -> dict[str, list[LocalGame]]:
    grouped = defaultdict(list)
    for local in local_games:
        grouped[local.id].append(local)
    return {key: kept for key, found in grouped.items() if (kept := copies.worth_keeping(found))}


def _add_text(store: Store, key: str, text: str) -> bool:
    is_new = store.get(key) is None
    if is_new:
        store.put(key, text)
    return is_new
