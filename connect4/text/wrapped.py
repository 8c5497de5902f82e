"""Finds where a game ends whose numbered or tagged moves run over several lines.

A line that the game is not sure to own is held back. If a later line goes on with the game, the
held ones lay within it, and so it is refused whole and not cut short. If not, they stand alone.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto

from connect4.text import annotated
from connect4.text.lines import Entry, Lines, is_game, joined
from connect4.text.reading import NOTE, RESULT, TAG
from connect4.text.writer import MAX_LENGTH

MOST_HELD = 200  # lines
WENT_ON = (
    "it goes on with the game of line {line}, which was answered during a pause, so that answer "
    "is for only part of the game. Give the games as a file, or each with a tag"
)

# A move's number, also with a comma for its dot.
_NUMBER = re.compile(r"(?<![\w.$/-])([0-9]{1,2})(?:[.)]|[\s,:]+(?=[a-gA-G][0-9]))(\s*\.\.)?")
_ONE_MOVE = re.compile(rf"\s*(?:\w[0-9]?[!?+#]*)?\s*{RESULT}?\s*")
_RESULT = re.compile(rf"(?<![^\s)]){RESULT}\s*$")
_VARIATION = re.compile(r"\s*\(\s*[0-9]{1,2}\.")
_TAG = re.compile(rf"\s*{TAG}")


class _Place(Enum):
    WITHIN = auto()
    AFTER = auto()
    EITHER = auto()


def begins(text: str) -> bool:
    """Whether a line begins with the first move's number."""
    number = _NUMBER.match(text.lstrip())
    return bool(number and number[1] == "1" and not number[2])


def take(head: list[Entry], moves: str, lines: Lines) -> Iterator[Entry]:
    """Yield the game that begins with `head`, whose last line has `moves`.

    A pipe that pauses may be waiting for its answer, so it is given the game so far. If that then
    goes on, the rest is a fault which takes the answer back.
    """
    game = _Game(head, moves)
    may_go_on = _extend(game, lines, lambda _: not game.has_tags and is_game(*game.lines))
    yield joined(game.lines)
    if may_go_on:
        given = len(game.lines)
        _extend(game, lines, lambda held: bool(held) and len(game.lines) == given)
        if rest := game.lines[given:]:
            yield joined(rest)._replace(fault=WENT_ON.format(line=head[0].line))


def _extend(game: "_Game", lines: Lines, stops: Callable[[list[Entry]], bool]) -> bool:
    """Add the next lines that are the game's, and return whether it may yet have more.

    `stops` says whether to stop at a pause, given the lines that are held back.
    """
    if game.has_ended:
        return False
    held: list[Entry] = []
    for line in lines.following(lambda: stops(held)):
        if not line.text.strip():
            continue
        held.append(line)
        place = game.place_of(line)
        if place is _Place.WITHIN:
            for each in held:
                game.add(each)
            held.clear()
        if place is _Place.AFTER or game.has_ended or len(held) == MOST_HELD:
            lines.put_back(held)
            return False
    lines.put_back(held)
    return not held


class _Game:
    def __init__(self, head: list[Entry], moves: str) -> None:
        self.lines, self._length = head, 0
        self.has_tags = len(head) > 1 or bool(_TAG.match(head[0].text))
        self._is_in_note = False
        self._open_variations = 0
        self._main_line = ""  # on the latest line that has some of it
        self._number = 0  # the main line's latest
        self._follow(moves)

    @property
    def has_ended(self) -> bool:
        return not self._is_in_note and bool(_RESULT.search(self._main_line))

    def add(self, line: Entry) -> None:
        if self._length <= MAX_LENGTH:  # or else it is refused already
            self.lines.append(line)
        self._length += len(line.text) + 1
        self._follow(line.text)

    def place_of(self, line: Entry) -> _Place:
        if _TAG.match(line.text):
            return _Place.AFTER
        if self._is_in_note:
            return _Place.WITHIN if re.match("[^{}]*}", line.text) else _Place.EITHER
        if annotated.COMMENT_LINE.match(line.text):
            return _Place.EITHER
        main_line = self._outline(line.text)[0]
        if not self._main_line or (self._open_variations and self.has_tags):
            return _Place.WITHIN
        if _VARIATION.match(line.text):
            return _Place.WITHIN  # known without reading the whole game again, for each of many
        if begins(line.text):
            return _Place.AFTER
        if self._open_variations or _NUMBER.fullmatch(self._main_line.split()[-1]):
            return _Place.WITHIN  # the line above broke off in a variation, or after a number
        # One move may be a game, and so may cells, but under numbered or tagged moves they go on.
        is_cells = self.has_tags and re.match(r"\s*[a-gA-G][0-9]", main_line)
        is_tail = is_cells or _ONE_MOVE.fullmatch(main_line)
        if is_game(line):
            goes_on = is_cells or ((is_tail or self.has_tags) and is_game(*self.lines, line))
            return _Place.WITHIN if goes_on else _Place.AFTER
        if is_game(*self.lines, line):
            return _Place.WITHIN
        if numbers := list(_NUMBER.finditer(main_line)):
            return self._by_numbers(numbers, main_line)
        return (
            _Place.WITHIN
            if is_tail or (self.has_tags and _RESULT.search(main_line))
            else _Place.EITHER
        )

    def _by_numbers(self, numbers: list[re.Match[str]], main_line: str) -> _Place:
        """Place a damaged line: in one game the numbers rise, and one turn comes before "2."."""
        before = main_line[: numbers[0].start()].split()
        has_own_start = numbers[0][1] == "2" and len(before) > 1
        rises = all(int(each[1]) + bool(each[2]) > self._number for each in numbers)
        return _Place.WITHIN if rises and not has_own_start else _Place.AFTER

    def _follow(self, text: str) -> None:
        main_line, self._is_in_note, self._open_variations = self._outline(text)
        self._main_line = main_line.strip() or self._main_line
        for number in _NUMBER.finditer(main_line):
            self._number = int(number[1])

    def _outline(self, text: str) -> tuple[str, bool, int]:
        """Return a next line's part of the main line, and the note and variations left open."""
        text = f"{'{' * self._is_in_note}{text[:MAX_LENGTH]}\n"
        text = annotated.with_comments_as_notes(text, has_tags=self.has_tags, goes_on=True)
        moves, open_note, _ = re.sub(NOTE, " ", text).partition("{")
        main_line, depth = [], self._open_variations
        for part in re.split("([()])", moves):
            if not depth and part != "(":
                main_line.append(part)
            depth = max(0, depth + (part == "(") - (part == ")"))
        return "".join(main_line), bool(open_note), depth
