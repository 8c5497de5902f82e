"""The game that was begun last in each series, from which it is known who starts the next."""

from typing import NamedTuple

from connect4.players.local_game import Series
from connect4.players.seats import Seats
from connect4.storage import documents
from connect4.storage.documents import Document
from connect4.storage.kind import Kind
from connect4.storage.local_games import read_id, read_seats, write_seats
from connect4.storage.saves import Saves


class LastInSeries(NamedTuple):
    series: Series
    game_id: str  # the game itself is stored only once a person has moved in it
    seats: Seats
    changed: int = 0  # in milliseconds since 1970


def _read(document: Document) -> LastInSeries:
    series = documents.choice(document, "series", Series)
    return LastInSeries(series, read_id(document), read_seats(document), documents.stamp(document))


def _write(last: LastInSeries) -> Document:
    seats = write_seats(last.seats)
    return {"series": last.series, "id": last.game_id, **seats, "changed": last.changed}


LAST_IN_SERIES = Kind(
    key="series:",
    version=8,
    read=_read,
    write=_write,
    name=lambda last: last.series,
    section="series",
    rank=lambda last: (last.changed,),
)


def remember(saves: Saves, series: Series, game_id: str, seats: Seats) -> None:
    previous = saves.get(LAST_IN_SERIES, series)
    changed = saves.stamp(previous.changed if previous else 0)
    saves.put(LAST_IN_SERIES, LastInSeries(series, game_id, seats, changed))
