"""The stored form of each thing, as docs/saves.md describes it. Readers trust nothing."""

import re
from enum import StrEnum
from typing import NamedTuple, TypeVar

from connect4.players.local_game import GAME_ID, LocalGame
from connect4.players.opponent import Opponent
from connect4.players.seats import PERSON, Seat, Seats, seat_id, seat_with_id, two_people
from connect4.players.series import LastInSeries, Series
from connect4.rules import Colour, Game, GameError, notation
from connect4.storage.documents import (
    Document,
    FormatError,
    NewerVersion,
    checksum,
    field,
    number,
)
from connect4.storage.settings import Palette, Settings, Theme

LAST_TIME = 2**37  # past the year 6000, and still a date that can be shown
SEAT_ID = re.compile(r"[a-z][a-z0-9-]*")

E = TypeVar("E", bound=StrEnum)


class CopyName(NamedTuple):
    """Names one copy of a game. The copies share an id, and differ in their moves."""

    id: str
    game: Game

    @classmethod
    def of(cls, local: LocalGame) -> "CopyName":
        return cls(local.id, local.game)

    def __str__(self) -> str:
        return f"{self.id}-{checksum(str(self.game))}"


def write_copy_name(name: CopyName) -> Document:
    return {"id": name.id, "moves": str(name.game)}


def read_copy_name(document: Document) -> CopyName:
    return CopyName(_id(document), read_game(document))


def name_of_played(local: LocalGame) -> str:
    """A resignation has the same moves as the copy that it ends, and so needs a mark of its own."""
    return f"{CopyName.of(local)}{'r' if local.resigned else ''}"


def write_local_game(local: LocalGame) -> Document:
    """Fields at their defaults are left out, as the browser allows only about 5 MB in all."""
    optional = {
        "start": local.start,
        "assisted": local.assisted,
        "undone": notation.digits(local.undone),
        "ended": local.ended,
        "resigned": local.resigned,
    }
    return {
        "id": local.id,
        "time": local.began,
        **_write_seats(local.seats),
        "moves": str(local.game),
    } | {name: value for name, value in optional.items() if value}


def read_local_game(document: Document) -> LocalGame:
    return _local_game(document, _seats(document))


def read_local_game_v1(document: Document) -> LocalGame:
    """Version 1 has no seats, but a level, or null for two people, and the person's colour."""
    for name in "start", "assisted", "undone":
        if name not in document:
            raise FormatError(f'its "{name}" is missing')
    other = PERSON if document.get("level", "") is None else _opponent(document, "level")
    return _local_game(document, Seats.against(other, choice(document, "person", Colour)))


def write_settings(settings: Settings) -> Document:
    return {
        "level": settings.opponent.id,
        "person": settings.person,
        "sound": settings.sound,
        "vibration": settings.vibration,
        "theme": settings.theme,
        "palette": settings.palette,
    }


def read_settings(document: Document) -> Settings:
    return Settings(
        _opponent(document, "level"),
        choice(document, "person", Colour),
        field(document, "sound", bool),
        field(document, "vibration", bool, default=True),
        choice(document, "theme", Theme, Theme.SYSTEM),
        choice(document, "palette", Palette, Palette.CLASSIC),
    )


def write_last_in_series(last: LastInSeries) -> Document:
    return {"series": last.series, "id": last.game_id, **_write_seats(last.seats)}


def read_last_in_series(document: Document) -> LastInSeries:
    return LastInSeries(choice(document, "series", Series), _id(document), _seats(document))


def write_game(game: Game) -> Document:
    return {"moves": str(game)}


def read_game(document: Document) -> Game:
    return _replay(field(document, "moves", str))


def _local_game(document: Document, seats: Seats) -> LocalGame:
    game = read_game(document)
    local = LocalGame(
        id=_id(document),
        began=number(document, "time", LAST_TIME),
        seats=seats,
        game=game,
        start=number(document, "start", len(game.moves), default=0),
        assisted=field(document, "assisted", bool, default=False),
        undone=continued(game, field(document, "undone", str, "")).moves[len(game.moves) :],
        ended=number(document, "ended", LAST_TIME, default=0),
        resigned=choice(document, "resigned", Colour) if "resigned" in document else None,
    )
    if local.resigned and (game.outcome or isinstance(seats.of(local.resigned), Opponent)):
        raise FormatError('its "resigned" is not a person in a game that was still going on')
    if local.undone and not local.is_persons_turn:
        raise FormatError("it has undone moves on the AI's turn")
    return local


def _id(document: Document) -> str:
    game_id = field(document, "id", str)
    if not GAME_ID.fullmatch(game_id):
        raise FormatError('its "id" is not an id')
    return game_id


def _write_seats(seats: Seats) -> Document:
    ids = {"red": seat_id(seats.red), "yellow": seat_id(seats.yellow)}
    return {**ids, "names": list(seats.names)} if seats.names else ids


def _seats(document: Document) -> Seats:
    seats = Seats(_seat(document, "red"), _seat(document, "yellow"))
    match field(document, "names", list, default=[]):
        case []:
            return seats
        case [str(red), str(yellow)] if seats == (PERSON, PERSON):
            try:
                return two_people(red, yellow)
            except GameError as error:
                raise FormatError(f'in its "names", {error}') from None
    raise FormatError('its "names" are not those of two people')


def _seat(document: Document, name: str) -> Seat:
    text = field(document, name, str)
    if not SEAT_ID.fullmatch(text):
        raise FormatError(f'its "{name}" is not the id of a player')
    seat = seat_with_id(text)
    if seat is None:  # a later release may have more opponents
        raise NewerVersion(f'its "{name}" is a player that this version of the game does not have')
    return seat


def _opponent(document: Document, name: str) -> Opponent:
    seat = _seat(document, name)
    if not isinstance(seat, Opponent):
        raise FormatError(f'its "{name}" is not an opponent')
    return seat


def choice(document: Document, name: str, choices: type[E], default: E | None = None) -> E:
    text = field(document, name, str, default.value if default else None)
    try:
        return choices(text)
    except ValueError:
        raise FormatError(f'its "{name}" is neither {" nor ".join(choices)}') from None


def continued(game: Game, more: str) -> Game:
    return _replay(f"{game}{more}") if more else game


def _replay(digits: str) -> Game:
    try:
        return notation.from_digits(digits)
    except GameError as error:
        raise FormatError(f"its moves are not a legal game ({error})") from None
