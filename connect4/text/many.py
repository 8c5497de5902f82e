"""Splits the lines of a file into games.

A game is one line, unless it has tags, its numbered moves go on in the next, or it is a board.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from connect4.rules import HEIGHT, GameError
from connect4.text import grids, reader
from connect4.text.reading import NOTE, RESULT, TAG
from connect4.text.writer import MAX_LENGTH

_TAG = re.compile(rf"\s*{TAG}")
_FIRST_NUMBER = re.compile(r"\s*1[.)](?!\.)")
_NUMBER = re.compile(r"(?<!\S)[0-9]{1,2}[.)]+(?:\s|[A-Za-z]|[0-9]\s+[0-9](?!\.))")
_WRAPPED = re.compile(rf"\s*(?:[A-Ga-g][0-9]\b|[({{]|\w[!?]*\s*{RESULT}?\s*$)")  # moves, unnumbered
_STANDING = re.compile(r"(?:red|yellow) (?:to move|wins)|draw")  # as `connect4 show` ends
_LONGEST_RESULT = len(" 1/2-1/2")


class GameText(NamedTuple):
    line: int  # the number of its first line, from 1
    text: str


def split(lines: Iterable[str], *, may_wait: bool = True) -> Iterator[GameText]:
    """Yield each game's text. Unless `may_wait`, a line that is a whole game is yielded at once."""
    block: _Block | None = None
    for number, raw in enumerate(lines, start=1):
        line = reader.plain(raw).rstrip("\n")
        if block and block.takes(line):
            block.add(line)
            continue
        if block:
            yield from block.entries()
        block = _Block(number, line) if line.strip() else None
        if block and not (block.may_go_on and (may_wait or not _is_game(line))):
            yield from block.entries()
            block = None
    if block:
        yield from block.entries()


class _Block:
    """Lines that seem to belong together."""

    def __init__(self, number: int, line: str) -> None:
        self._number = number
        self._lines: list[str] = []
        self._tags: set[str] = set()
        self._body = ""  # all but the tags
        self._moves = ""  # the body without its notes
        self._is_in_note = False
        self._open_variations = 0
        self._rows = 0
        self._is_board = False
        self.add(line)

    @property
    def may_go_on(self) -> bool:
        return bool(self._tags or self._is_board or _FIRST_NUMBER.match(self._body))

    def add(self, line: str) -> None:
        self._lines.append(line)
        if not self._body and (tag := _TAG.match(line)):
            self._tags.add(tag[1])
            line = _TAG.sub("", line)
        if line.strip() or self._body:
            self._is_board |= not self._body and _is_part_of_board(line)
            self._rows += self._is_board and grids.is_row(line) and not grids.is_trimming(line)
            self._body += f"{line}\n"
            outside = re.sub(NOTE, " ", f"{{{line}\n" if self._is_in_note else f"{line}\n")
            moves, open_note, _ = outside.partition("{")
            self._moves += moves
            self._is_in_note = bool(open_note)
            self._open_variations += moves.count("(") - moves.count(")")

    def takes(self, line: str) -> bool:
        tag = _TAG.match(line)
        if not self._body:
            return not (tag and tag[1] in self._tags)
        if tag or len(self._body) > MAX_LENGTH:
            return False
        if self._is_board:
            is_complete = self._rows >= HEIGHT and not grids.is_row(self._lines[-1])
            if not line.strip() or (is_complete and grids.is_row(line)):
                return False
            return _is_part_of_board(line) or bool(_STANDING.fullmatch(line.strip()))
        moves = self._moves.rstrip()
        if self._is_in_note:
            return bool(self._tags or line.strip()) and not _FIRST_NUMBER.match(line)
        if not line.strip() or re.search(rf"\s{RESULT}$", moves[-_LONGEST_RESULT:]):
            return False
        if self._tags and self._open_variations > 0:
            return True
        if _FIRST_NUMBER.match(line) and moves:
            return False
        is_wrapped = self._tags and not moves.isdigit() and _WRAPPED.match(line)
        return bool(is_wrapped or _NUMBER.search(line) or re.fullmatch(RESULT, line.strip()))

    def entries(self) -> list[GameText]:
        """Return the block as one game or, if it is lines of digits but no board, as many.

        Short games in columns 1 and 2 look like rows, so only exactly six such lines are a board.
        """
        are_games = all(line.strip().isdigit() for line in self._lines)
        if are_games and self._rows != HEIGHT:
            return [GameText(*each) for each in enumerate(self._lines, start=self._number)]
        return [GameText(self._number, "\n".join(self._lines))]


def _is_part_of_board(line: str) -> bool:
    return grids.is_row(line) or grids.is_trimming(line)


def _is_game(line: str) -> bool:
    with suppress(GameError):
        return bool(reader.read(line, ignore_scores=True).game.moves)
    return False
