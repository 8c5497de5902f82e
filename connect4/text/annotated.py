"""Reads a game that is written as chess games are, in PGN.

    [Event "Club"]
    1. d1 c1?! (1... d2 2. d3) 2. d2 {a note} d3 1-0 ; a comment

Every part is optional, but any move number must be right. A game in digits or letters must have all
its numbers, because its moves, unlike cells, have no row to check them by.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from connect4.rules import Position
from connect4.rules.notation import NotationError
from connect4.rules.study import Line, Study
from connect4.text.reading import NOTE, RESULT, TAG, WORD, MoveNames, Reading, check_size, quote
from connect4.text.writer import MADE_UP, braced

COMMENT_LINE = re.compile(rf"\s*;++(?:[ \t]+[^\s;].*|(?=[^;\n]*?{WORD})[^;\n]*+(?!;))")
_TAGS = re.compile(rf"\s*{TAG}|{COMMENT_LINE.pattern}")
_FIRST_MOVE = re.compile(rf"\s*(?:{NOTE}\s*)?(?:1[.)](?!0)|[a-gA-G][0-9])")
# A semicolon begins a comment, unless it stands between moves as in "1. d1 d2; 2. e1 e2".
_IS_COMMENT = (
    rf"^[ \t]*;+ | (?:(?<=\s);++ | ;++(?![ \t]*[a-gA-G]?[0-9])) (?=[^\n{{]{{0,80}}?{WORD})"
)
_COMMENTS = {  # by whether the game has tags, and so is meant as PGN
    has_tags: re.compile(rf"{NOTE} | (?:{start}) (?P<comment>.*)", re.VERBOSE | re.MULTILINE)
    for has_tags, start in [(False, _IS_COMMENT), (True, rf"{_IS_COMMENT} | (?<=\s);+")]
}
_CELLS = re.compile("(?:[A-Za-z][0-9])+")
_START_POSITIONS = {"fen", "position"}  # tags


def _tokens_pattern(after_number: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<note>{NOTE})
        | (?P<result>(?<![^\s}})]){RESULT})(?=\s*(?:{NOTE}\s*)*$)
        | (?P<number>[0-9]{{1,2}}(?:\.\s*\.\.\. | {after_number}))
        | (?P<word>[^\W_]+)
        | (?P<open>\() | (?P<close>\))
        | (?P<skipped>[!?\#]+ | (?<=\w)\+ | \$[0-9]+ | \.\.\.
            | (?<=\w)- | -(?![0-9]) | [\s,;|/–—"'])
        | (?P<other>[-+][0-9]+ | .)""",
        re.VERBOSE,
    )


# "2)" is a move's number, except within a variation, where the bracket ends it.
_TOKENS, _TOKENS_IN_VARIATION = _tokens_pattern(r"\.\.\.|[.)]"), _tokens_pattern(r"\.\.\.|\.")


class _Token(NamedTuple):
    kind: str
    text: str


def split_tags(text: str) -> tuple[dict[str, str], str]:
    """The tags that the text begins with, and the rest of it."""
    tags: dict[str, str] = {}
    end = 0
    while tag := _TAGS.match(text, end):
        end = tag.end()
        if not tag[1]:  # a comment
            continue
        if tag[1] in tags:
            raise NotationError(f"the tag {tag[1]} comes twice: give one game")
        if tag[1].lower() in _START_POSITIONS:
            raise NotationError(f"the tag {tag[1]} sets up a position, which cannot be read")
        tags[tag[1]] = _unescape(tag[2])
    check_size(tags)
    return {name: value for name, value in tags.items() if value}, text[end:]


def with_comments_as_notes(text: str, *, has_tags: bool, goes_on: bool = False) -> str:
    """Rewrite PGN's comments, from a ";" to the end of the line. Other forms have none.

    `goes_on` says that the text is a later part of a game's moves.
    """
    if ";" not in text or not (goes_on or _FIRST_MOVE.match(text)):
        return text
    return _COMMENTS[has_tags].sub(
        lambda found: (
            found[0] if found["comment"] is None else f" {braced(found['comment'].strip())}"
        ),
        text,
    )


def with_tags(study: Study, tags: dict[str, str]) -> Study:
    others = {name: value for name, value in tags.items() if name != MADE_UP}
    start = tags.get(MADE_UP, str(study.start))
    if start not in map(str, range(len(study.lines[0]) + 1)):
        raise NotationError(f"the tag {MADE_UP} must be a number of the game's moves")
    result = {name: value for name, value in study.tags.items() if name not in others}
    return replace(study, start=int(start), tags=others | result)


def read(text: str, *, from_zero: bool) -> Reading:
    tokens = list(_tokens(text))
    words = [token.text for token in tokens if token.kind == "word"]
    names = MoveNames([name for word in words for name in _names(word)], from_zero)
    is_checked = bool(words and _CELLS.fullmatch(words[0]))
    moves_per_number = _moves_per_number(tokens)
    if not words and not any(token.kind == "result" for token in tokens):
        raise NotationError(f"move 1: {quote(text)} has no moves in it")
    if decimal := re.fullmatch(r"1[.)]\s.*\s([0-9]+\.[0-9]+)\W*", text, re.DOTALL):
        raise NotationError(f"it ends with {decimal[1]}, which may be a decimal and not a move")
    if words and not is_checked and moves_per_number is None:
        raise NotationError(
            "move 1: marks and notes need moves that are cells or are numbered, as in 1. 4 4! 2. 5"
        )
    parser = _Parser(names, moves_per_number, is_strict=not is_checked and len(words) > 1)
    return names.reading(parser.read(tokens))


@dataclass(slots=True)
class _OpenLine:
    """The main line or a variation, as far as it has been read."""

    moves: Line = ()
    position: Position = field(default_factory=Position)
    before: Position | None = None  # the position before its last move, once it has a move
    number: str = ""  # the move number that has been read for the next move
    waiting: list[str] = field(default_factory=list)  # notes that stand before its first move


class _Parser:
    def __init__(self, names: MoveNames, moves_per_number: int | None, is_strict: bool) -> None:
        self._names, self._moves_per_number, self._is_strict = names, moves_per_number, is_strict
        self._open = [_OpenLine()]  # the main line, and the variations that are not yet closed
        self._lines = list(self._open)
        self._notes: dict[Line, list[str]] = {}
        self._tags: dict[str, str] = {}

    def read(self, tokens: Sequence[_Token]) -> Study:
        for kind, text in tokens:
            line = self._open[-1]
            if kind == "word":
                self._play(line, text)
            elif kind == "note":
                is_early = line.before is None and len(self._open) > 1
                own = line.waiting if is_early else self._notes.setdefault(line.moves, [])
                own.append(_unescape(re.sub(r"(?<!\s)\s*\n\s*", " ", text[1:-1])))
            elif kind == "result":
                self._tags = {} if text == "*" else {"Result": text}
            elif line.number:
                raise self._error(f"the number {line.number} has no move after it")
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
            raise self._error("a variation is not closed with ')'")
        if self._open[0].number:
            raise self._error(f"the number {self._open[0].number} has no move after it")
        notes = {move: " ".join(texts).strip() for move, texts in self._notes.items()}
        study = Study((self._lines[0].moves,), {m: n for m, n in notes.items() if n}, 0, self._tags)
        return study.with_lines(line.moves for line in self._lines) if self._lines[1:] else study

    def _play(self, line: _OpenLine, word: str) -> None:
        names = _names(word)
        if len(word) > 1 and word.isalpha() and re.search("[^a-gA-G]", word):
            raise self._error(f"{quote(word)} is a word, not a move: put a note between {{ and }}")
        if self._is_strict and len(names) > (self._moves_per_number or 1):
            raise self._error(f"{quote(word)} is more than a turn's moves")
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
                    f"{name!r} is one move too many, or the number {turn + 1}. is missing"
                )
        elif "..." in line.number and not line.moves:
            raise self._error(f"it begins with {line.number}, Yellow's move: its start is missing")
        elif given == turn + 1 and self._is_strict and ("..." in line.number) != bool(within):
            raise self._error(f"the number {line.number} is before the wrong side's move")
        elif given != turn + 1:
            cause = "part of the game is missing" if line.moves else "its start is missing"
            if given <= turn:
                cause = "there is a move too many, or more than one game"
            raise self._error(f"it has the number {line.number} but is in turn {turn + 1}: {cause}")

    def _error(self, cause: str) -> NotationError:
        where = " of a variation" if len(self._open) > 1 else ""
        return NotationError(f"move {len(self._open[-1].moves) + 1}{where}: {cause}")


def _tokens(text: str) -> Iterator[_Token]:
    place = depth = 0
    while found := (_TOKENS_IN_VARIATION if depth > 0 else _TOKENS).match(text, place):
        place, kind = found.end(), found.lastgroup or "result"
        depth += (kind == "open") - (kind == "close")
        if kind != "skipped":
            yield _Token(kind, found[0])


def _names(word: str) -> list[str]:
    return re.findall("..", word) if _CELLS.fullmatch(word) else list(word)


def _moves_per_number(tokens: Sequence[_Token]) -> int | None:
    """2 if turns are numbered, as in chess, 1 if single moves are, and None if nothing is."""
    moves = depth = 0
    for kind, text in tokens:
        depth += (kind == "open") - (kind == "close")
        if kind == "number" and text in ("2.", "2)") and not depth:
            return 1 if moves == 1 else 2
        moves += len(_names(text)) if kind == "word" and not depth else 0
    return 2 if any(token.kind == "number" for token in tokens) else None


def _complaint(token: str) -> str:
    if token[1:].isdigit():
        return f"{token[:12]} is a signed number, not a move"
    return {
        "{": "a note is not closed with '}'",
        "(": "a variation must come after the move that it replaces",
        ")": "this ')' closes no variation with a move in it",
        "[": "tags must come before the moves of one game",
    }.get(token, f"{token!r} is not a move")


def _unescape(text: str) -> str:
    return re.sub(
        r'\\([\\}"nr])', lambda found: {"n": "\n", "r": "\r"}.get(found[1], found[1]), text
    )
