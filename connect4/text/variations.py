"""Plays the tokens of an annotated game, as a main line with its variations and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from connect4.language import Message, _
from connect4.rules import Position
from connect4.rules.notation import NotationError
from connect4.rules.study import Line, Study
from connect4.text.reading import MoveNames, bad_move, quote, unescape

CELL_NAMES = re.compile("(?:[A-Za-z][0-9])+")

# Translators: {number} is a move's number as it was written, such as "3." or "3...".
_NUMBER_ALONE = Message("the number {number} has no move after it")
_MISPLACED = {
    "{": Message("a note is not closed with '}}'"),
    "(": Message("a variation must come after the move that it replaces"),
    ")": Message("this ')' closes no variation with a move in it"),
    "[": Message("tags must come before the moves of one game"),
}


class Token(NamedTuple):
    kind: str
    text: str


@dataclass(slots=True)
class _OpenLine:
    """The main line or a variation, as far as it has been read."""

    moves: Line = ()
    position: Position = field(default_factory=Position)
    before: Position | None = None  # the position before its last move, once it has a move
    number: str = ""  # the move number that has been read for the next move
    waiting: list[str] = field(default_factory=list)  # notes that stand before its first move


class Parser:
    def __init__(self, names: MoveNames, moves_per_number: int | None, is_strict: bool) -> None:
        self._names, self._moves_per_number, self._is_strict = names, moves_per_number, is_strict
        self._open = [_OpenLine()]  # the main line, and the variations that are not yet closed
        self._lines = list(self._open)
        self._notes: dict[Line, list[str]] = {}
        self._tags: dict[str, str] = {}

    def read(self, tokens: Sequence[Token]) -> Study:
        for kind, text in tokens:
            line = self._open[-1]
            if kind == "word":
                self._play(line, text)
            elif kind == "note":
                is_early = line.before is None and len(self._open) > 1
                own = line.waiting if is_early else self._notes.setdefault(line.moves, [])
                own.append(unescape(re.sub(r"(?<!\s)\s*\n\s*", " ", text[1:-1])))
            elif kind == "result":
                self._tags = {} if text == "*" else {"Result": text}
            elif line.number:
                raise self._error(_NUMBER_ALONE(number=line.number))
            elif kind == "number":
                line.number = text
            elif kind == "open" and line.before is not None:
                self._open.append(_OpenLine(line.moves[:-1], line.before))
                self._lines.append(self._open[-1])
            elif kind == "close" and line.before is not None and len(self._open) > 1:
                self._open.pop()
            else:
                raise self._error(_complaint(text))
        if len(self._open) > 1:
            raise self._error(_("a variation is not closed with ')'"))
        if self._open[0].number:
            raise self._error(_NUMBER_ALONE(number=self._open[0].number))
        notes = {move: " ".join(texts).strip() for move, texts in self._notes.items()}
        study = Study((self._lines[0].moves,), {m: n for m, n in notes.items() if n}, 0, self._tags)
        return study.with_lines(line.moves for line in self._lines) if self._lines[1:] else study

    def _play(self, line: _OpenLine, word: str) -> None:
        names = names_in(word)
        if len(word) > 1 and word.isalpha() and re.search("[^a-gA-G]", word):
            raise self._error(
                _("{text} is a word, not a move: put a note between {{ and }}", text=quote(word))
            )
        if self._is_strict and len(names) > (self._moves_per_number or 1):
            raise self._error(_("{text} is more than a turn's moves", text=quote(word)))
        for name in names:
            self._check_number(line, name)
            column = self._names.column(line.position, name)
            line.moves, line.number = (*line.moves, column), ""
            line.before, line.position = line.position, line.position.play(column)
            if line.waiting:
                self._notes.setdefault(line.moves, []).extend(line.waiting)
                line.waiting = []

    def _check_number(self, line: _OpenLine, name: str) -> None:
        if self._moves_per_number is None:
            return
        turn, within = divmod(len(line.moves), self._moves_per_number)
        given = int(line.number.rstrip(".) \n")) if line.number else None
        if given is None:
            if self._is_strict and not within:
                raise self._error(
                    _(
                        "{text} is one move too many, or the number {number} is missing",
                        text=repr(name),
                        number=f"{turn + 1}.",
                    )
                )
        elif "..." in line.number and not line.moves:
            raise self._error(
                _(
                    "it begins with {number}, Yellow's move: its start is missing",
                    number=line.number,
                )
            )
        elif given == turn + 1 and self._is_strict and ("..." in line.number) != bool(within):
            raise self._error(
                _("the number {number} is before the wrong side's move", number=line.number)
            )
        elif given != turn + 1:
            raise self._error(_misnumbered(line.number, given, turn + 1, is_first=not line.moves))

    def _error(self, cause: str) -> NotationError:
        move = len(self._open[-1].moves) + 1
        if len(self._open) == 1:
            return bad_move(move, cause)
        return NotationError(_("move {move} of a variation: {cause}", move=move, cause=cause))


def names_in(word: str) -> list[str]:
    return re.findall("..", word) if CELL_NAMES.fullmatch(word) else list(word)


def _misnumbered(number: str, given: int, turn: int, *, is_first: bool) -> str:
    """Return why a move in this turn cannot have the number that it was given."""
    if given < turn:
        cause = _("there is a move too many, or more than one game")
    elif is_first:
        # Translators: "its" is the game's.
        cause = _("its start is missing")
    else:
        cause = _("part of the game is missing")
    # Translators: "it" is a move. A turn is one move of each side, and {number} is such as "3.".
    return _(
        "it has the number {number} but is in turn {turn}: {cause}",
        number=number,
        turn=turn,
        cause=cause,
    )


def _complaint(token: str) -> str:
    if token[1:].isdigit():
        return _("{number} is a signed number, not a move", number=token[:12])
    if token in _MISPLACED:
        return _MISPLACED[token]()
    return _("{text} is not a move", text=repr(token))
