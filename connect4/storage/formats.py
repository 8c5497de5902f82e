"""The stored form of each thing, as docs/saves.md describes it. Readers trust nothing."""

import json
import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeAlias, TypeVar

from connect4.coach.judge import PUZZLE_LENGTHS, Puzzle
from connect4.players.levels import Level
from connect4.players.match import FULL_SCORE, Match
from connect4.rules import Colour, Game, GameError, notation
from connect4.storage.settings import Settings

VERSION = 1
LAST_TIME = 2**37  # past the year 6000, and still a date that can be shown

Document: TypeAlias = Mapping[str, object]
T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


class FormatError(ValueError):
    """Stored data that cannot be read. The message is the cause."""


class NewerVersion(FormatError):
    """Data that a later release wrote."""


def dumps(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":"))


def loads(text: str) -> Document:
    try:
        return versioned(json.loads(text))
    except FormatError:
        raise
    except (ValueError, RecursionError):
        raise FormatError("it is not valid JSON") from None


def versioned(value: object) -> Document:
    document = as_document(value)
    version = field(document, "version", int)
    if version > VERSION:
        raise NewerVersion("it comes from a newer version of the game")
    if version < 1:
        raise FormatError(f"there is no format version {version}")
    return document


def as_document(value: object) -> Document:
    if not isinstance(value, dict):
        raise FormatError("it is not a JSON object")
    return value


def field(document: Document, name: str, kind: type[T]) -> T:
    value = document.get(name)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise FormatError(f'its "{name}" is missing or of the wrong type')
    return value


def write_match(match: Match) -> Document:
    return {
        "id": match.id,
        "time": match.time,
        "level": match.level,
        "person": match.person,
        "moves": str(match.game),
        "start": match.start,
        "assisted": match.assisted,
        "undone": notation.digits(match.undone),
    }


def read_match(document: Document) -> Match:
    match_id = field(document, "id", str)
    if not re.fullmatch(r"[0-9A-Za-z_-]{1,64}", match_id):
        raise FormatError('its "id" is not an id')
    game = read_game(document)
    undone = _continuation(game, document, "undone").moves[len(game.moves) :]
    match = Match(
        id=match_id,
        time=_number(document, "time", LAST_TIME),
        level=None if document.get("level", "") is None else _choice(document, "level", Level),
        person=_choice(document, "person", Colour),
        game=game,
        start=_number(document, "start", len(game.moves)),
        assisted=field(document, "assisted", bool),
        undone=undone,
    )
    if undone and not match.is_persons_turn:
        raise FormatError("it has undone moves on the AI's turn")
    return match


def write_settings(settings: Settings) -> Document:
    return {"level": settings.level, "person": settings.person, "sound": settings.sound}


def read_settings(document: Document) -> Settings:
    return Settings(
        _choice(document, "level", Level),
        _choice(document, "person", Colour),
        field(document, "sound", bool),
    )


def write_puzzle(puzzle: Puzzle) -> Document:
    return {"moves": str(puzzle.game), "line": notation.digits(puzzle.line)}


def read_puzzle(document: Document) -> Puzzle:
    game = read_game(document)
    end = _continuation(game, document, "line")
    puzzle = Puzzle(game, end.moves[len(game.moves) :])
    won = end.position.is_won and end.to_move is not game.to_move
    if not won or puzzle.length not in PUZZLE_LENGTHS:
        raise FormatError('its "line" is not a win in 2 to 8 moves')
    return puzzle


def write_game(game: Game) -> Document:
    return {"moves": str(game)}


def read_game(document: Document) -> Game:
    return _replay(field(document, "moves", str))


def write_best(best: Mapping[Level, int]) -> Document:
    return {level.value: score for level, score in best.items()}


def read_best(document: Document) -> dict[Level, int]:
    return {level: _number(document, level, FULL_SCORE) for level in Level}


def _continuation(game: Game, document: Document, name: str) -> Game:
    more = field(document, name, str)
    return _replay(f"{game}{more}") if more else game


def _replay(digits: str) -> Game:
    try:
        return notation.from_digits(digits)
    except GameError as error:
        raise FormatError(f"its moves are not a legal game ({error})") from None


def _number(document: Document, name: str, most: int) -> int:
    value = field(document, name, int)
    if not 0 <= value <= most:
        raise FormatError(f'its "{name}" is out of range')
    return value


def _choice(document: Document, name: str, kind: type[E]) -> E:
    text = field(document, name, str)
    try:
        return kind(text)
    except ValueError:
        raise FormatError(f'its "{name}" is not one of {", ".join(kind)}') from None
