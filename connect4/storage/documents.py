"""Reads JSON and its fields, which may be damaged, hostile or from a later release."""

import json
import re
import zlib
from collections.abc import Mapping
from enum import StrEnum
from itertools import accumulate
from typing import TypeAlias, TypeVar

from connect4.language import Message, is_english
from connect4.rules import Game, GameError, notation

LAST_TIME = 2**37  # seconds since 1970: past the year 6000, and still a date that can be shown
MAX_NESTING = 20  # Python's parser recurses, and deep enough nesting crashes Pyodide outright

_ALL_BUT_BRACKETS = re.compile(r"""(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++""", re.DOTALL)
_NESTING_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}

Document: TypeAlias = Mapping[str, object]
T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


class FormatError(ValueError):
    """Stored data that cannot be read. The message is the exact cause, in English."""

    summary = Message("some of the data is missing or wrong")

    @property
    def cause(self) -> str:
        """The cause, fit to show. Other languages have only the summary of each sort of error."""
        return str(self) if is_english() else self.summary()


class NotJson(FormatError):
    summary = Message("the data is not valid JSON")

    def __init__(self, line: int | None) -> None:
        super().__init__("it is not valid JSON")
        self.line = line


class NewerVersion(FormatError):
    """Data that a later release wrote. It is not damaged, and must be left as it is."""

    summary = Message("the data comes from a newer version of the game")

    def __init__(self, cause: str = "it comes from a newer version of the game") -> None:
        super().__init__(cause)


def parse(text: str) -> object:
    if _is_nested_too_deeply(text):
        raise FormatError(f"its brackets are nested more than {MAX_NESTING} deep")
    try:
        return _DECODER.decode(text)
    except ValueError as error:
        raise NotJson(getattr(error, "lineno", None)) from None


def dumps(document: Document) -> str:
    return _ENCODER.encode(document)


def without_defaults(fields: Document) -> Document:
    """Leave out the fields that are zero, false or empty, as the browser allows only about 5 MB."""
    return {name: value for name, value in fields.items() if value}


def as_document(value: object) -> Document:
    if not isinstance(value, dict):
        raise FormatError("it is not a JSON object")
    return value


def version_of(document: Document, newest: int) -> int:
    version = field(document, "version", int)
    if version > newest:
        raise NewerVersion
    if version < 1:
        raise FormatError(f"there is no format version {version}")
    return version


def field(document: Document, name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of the given type. It may be absent only if it has a default."""
    value = document.get(name, default)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise FormatError(f'its "{name}" is missing or of the wrong type')
    return value


def number(document: Document, name: str, most: int, default: int | None = None) -> int:
    value = field(document, name, int, default)
    if not 0 <= value <= most:
        raise FormatError(f'its "{name}" is out of range')
    return value


def stamp(document: Document, name: str = "changed") -> int:
    """Return a time in milliseconds since 1970. Format versions 1 to 7 have none, which is 0."""
    return number(document, name, 2 * LAST_TIME * 1000, default=0)


def choice(document: Document, name: str, choices: type[E], default: E | None = None) -> E:
    text = field(document, name, str, default.value if default else None)
    try:
        return choices(text)
    except ValueError:
        raise FormatError(f'its "{name}" is neither {" nor ".join(choices)}') from None


def game(document: Document) -> Game:
    return replay(field(document, "moves", str))


def replay(digits: str) -> Game:
    try:
        return notation.from_digits(digits)
    except GameError as error:
        raise FormatError(f"its moves are not a legal game ({error})") from None


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='surrogatepass')):08x}"


def _is_nested_too_deeply(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    brackets = _ALL_BUT_BRACKETS.sub("", text)  # those within strings go too
    depths = accumulate(_NESTING_CHANGE[bracket] for bracket in brackets)
    return any(depth > MAX_NESTING for depth in depths)


def _whole_if_possible(text: str) -> float:
    """JSON has one kind of number, and some formatters write 1 as 1.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


_ENCODER = json.JSONEncoder(separators=(",", ":"))
_DECODER = json.JSONDecoder(parse_float=_whole_if_possible)
