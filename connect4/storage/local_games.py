"""A game against the AI or between two people at one device: its stored form and its merge.

One game can have several copies: from an Undo after the end, from racing tabs, or from another
device. The rules for them look only at the copies, so every tab and device reaches the same answer.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from connect4.language import npgettext
from connect4.players.clock import MOST_MINUTES, GameClock
from connect4.players.local_game import GAME_ID, LocalGame
from connect4.players.opponent import Opponent
from connect4.players.seats import PERSON, UNNAMED, Seat, Seats, seat_id, seat_with_id, two_people
from connect4.rules import Colour, GameError, notation
from connect4.storage import documents
from connect4.storage.documents import Document, FormatError, NewerVersion, choice, field, number
from connect4.storage.kind import Editable

PLAYING = "playing:"  # then the id. It holds the unfinished copy that opens
PLAYED = "played:"  # then the id and a checksum. It holds any other copy
VERSION_1 = "game:"  # the same, as the first release wrote it
_SEAT_ID = re.compile(r"[a-z][a-z0-9-]*")
# Format versions 3 to 7 stored two people without names under these.
_ONCE_UNNAMED = {("Player 1", "Player 2"): UNNAMED, ("Player 2", "Player 1"): UNNAMED.swapped()}


def write_game(local: LocalGame) -> Document:
    optional = {
        "start": local.start,
        "assisted": local.assisted,
        "practice": local.is_practice,
        "undone": notation.digits(local.undone),
        "ended": local.ended,
        "resigned": local.resigned,
        "priority": local.priority,
        "clock": local.clock and [local.clock.minutes, *local.clock.used],
    }
    always = {"id": local.id, "time": local.began, **write_seats(local.seats)}
    return {**always, "moves": str(local.game), **documents.without_defaults(optional)}


def read_game(document: Document) -> LocalGame:
    is_version_1 = "level" in document and "red" not in document
    seats = _read_seats_v1(document) if is_version_1 else read_seats(document)
    game, undone = documents.game(document), field(document, "undone", str, "")
    is_practice = field(document, "practice", bool, default=False)
    local = LocalGame(
        id=read_id(document),
        began=number(document, "time", documents.LAST_TIME),
        seats=seats,
        game=game,
        start=number(document, "start", len(game.moves), default=0),
        assisted=field(document, "assisted", bool, default=False) or is_practice,
        is_practice=is_practice,
        undone=documents.replay(f"{game}{undone}").moves[len(game.moves) :] if undone else (),
        ended=number(document, "ended", documents.LAST_TIME, default=0),
        resigned=choice(document, "resigned", Colour) if "resigned" in document else None,
        clock=None if seats.opponent else _read_clock(document),
        priority=number(document, "priority", documents.LAST_TIME, default=0) or int(bool(undone)),
    )
    if local.resigned and (game.outcome or isinstance(seats.of(local.resigned), Opponent)):
        raise FormatError('its "resigned" is not a person in a game that was still going on')
    if local.undone and not local.is_persons_turn:
        raise FormatError("it has undone moves on the AI's turn")
    return local


def _read_clock(document: Document) -> GameClock | None:
    match field(document, "clock", list, default=[]):
        case []:
            return None
        case [int(minutes), int(red), int(yellow)] if (
            0 < minutes <= MOST_MINUTES and min(red, yellow) >= 0
        ):
            return GameClock(minutes, (red, yellow))
    raise FormatError('its "clock" is not its minutes and the time that each side has used')


def read_id(document: Document) -> str:
    game_id = field(document, "id", str)
    if not GAME_ID.fullmatch(game_id):
        raise FormatError('its "id" is not an id')
    return game_id


def write_seats(seats: Seats) -> Document:
    ids = {"red": seat_id(seats.red), "yellow": seat_id(seats.yellow)}
    if seats.names:
        typed = {"starter": 0} if seats.names in _ONCE_UNNAMED else {}
        return {**ids, "names": list(seats.names), **typed}
    return {**ids, **documents.without_defaults({"starter": seats.starter})}


def read_seats(document: Document) -> Seats:
    seats = Seats(_read_seat(document, "red"), _read_seat(document, "yellow"))
    are_people = seats == (PERSON, PERSON)
    match field(document, "names", list, default=[]):
        case []:
            return Seats.unnamed(number(document, "starter", 2, 0)) if are_people else seats
        case [str(red), str(yellow)] if are_people:
            if (red, yellow) in _ONCE_UNNAMED and "starter" not in document:
                return _ONCE_UNNAMED[red, yellow]
            try:
                return two_people(red, yellow)
            except GameError as error:
                raise FormatError(f'in its "names", {error}') from None
    raise FormatError('its "names" are not those of two people')


def read_opponent(document: Document, name: str) -> Opponent:
    seat = _read_seat(document, name)
    if not isinstance(seat, Opponent):
        raise FormatError(f'its "{name}" is not an opponent')
    return seat


def _read_seats_v1(document: Document) -> Seats:
    """Read version 1's seats: a level, or null for two people, and the person's colour."""
    for name in "start", "assisted", "undone":
        if name not in document:
            raise FormatError(f'its "{name}" is missing')
    other = PERSON if document["level"] is None else read_opponent(document, "level")
    return Seats.against(other, choice(document, "person", Colour))


def _read_seat(document: Document, name: str) -> Seat:
    text = field(document, name, str)
    if not _SEAT_ID.fullmatch(text):
        raise FormatError(f'its "{name}" is not the id of a player')
    seat = seat_with_id(text)
    if seat is None:  # a later release may have more opponents
        raise NewerVersion(f'its "{name}" is a player that this version of the game does not have')
    return seat


def endings(copies: Sequence[LocalGame]) -> list[LocalGame]:
    """Return each way in which the game ended, beginning with the one that counts."""
    distinct: dict[object, LocalGame] = {}
    for copy in sorted((copy for copy in copies if copy.is_over), key=_precedence):
        distinct.setdefault(copy.game, copy)
    return list(distinct.values())


def _precedence(ending: LocalGame) -> tuple[object, ...]:
    """Return a sort key by which the ending that counts is the lowest.

    Between two people that is the last one. Against an opponent it is one without help, and then
    the earliest. Format version 1 has no time of ending, and counted the best result: its endings
    keep that order among themselves, after the dated ones.
    """
    if not ending.seats.opponent:
        return -ending.priority, -ending.ended, ending.line
    result = ending.result or 0
    return ending.assisted, not ending.ended, ending.ended, -result, -ending.points, ending.line


def _combine(one: LocalGame, other: LocalGame) -> LocalGame | None:
    """Return one copy that stands for both, or None if they went different ways."""
    if one.is_over and other.is_over:
        return endings([one, other])[0] if one.game == other.game else None
    ahead, behind = sorted([one, other], key=lambda c: (c.is_over, len(c.line)), reverse=True)
    if not ahead.includes(behind):
        return None
    if ahead.is_over:
        return None if behind.priority > ahead.priority else ahead  # it was taken back since
    priority = max(one.priority, other.priority)
    return replace(ahead, assisted=one.assisted or other.assisted, priority=priority)


def played_key(local: LocalGame) -> str:
    """Return a key that changes with the contents, so that `History` notices any change."""
    return f"{PLAYED}{local.id}-{documents.checksum(documents.dumps(write_game(local)))}"


class _LocalGames(Editable[LocalGame]):
    """The copies of a game keep its id, and differ only in their keys."""

    @property
    def prefixes(self) -> tuple[str, ...]:
        return PLAYING, PLAYED, VERSION_1

    def key_of(self, value: LocalGame) -> str:
        return played_key(value) if value.is_over else PLAYING + value.id

    def keys_for(self, values: Sequence[LocalGame]) -> list[str]:
        first = max(values, key=self.preference, default=None)
        return [self.key_of(local) if local is first else played_key(local) for local in values]


GAMES = _LocalGames(
    key=PLAYING,
    version=8,
    read=read_game,
    write=write_game,
    name=lambda local: local.id,
    section="games",
    noun=lambda n: npgettext("import report", "{n} game", "{n} games", n),
    combine=_combine,
    rank=lambda copy: (copy.priority, copy.is_over, len(copy.line)),  # the highest opens
    family=lambda local: local.id,
    copy=lambda local, _: local,
)
