"""Splits lines into games, and leaves the reading of each to the reader.

A game is one line, unless it has tags, its numbered moves go on, or it is a board or indented JSON.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from connect4.rules import HEIGHT, WIDTH
from connect4.text import annotated, grids, wrapped
from connect4.text.lines import Entry, Lines, is_game, joined
from connect4.text.reader import LONGEST_RECORD
from connect4.text.reading import TAG
from connect4.text.writer import MAX_LENGTH

LONGEST_BOARD = 60  # lines, with its rules

_EMPTY = re.compile(r"""[\s,;|"']*|\s*[][],?\s*""")  # a spreadsheet's row, or a list's bracket
_TAGS = re.compile(rf"(?:\s*{TAG})*")
_STRING = r'"(?:[^"\\]|\\.)*+"'
_STANDING = re.compile(r"(?:red|yellow) (?:to move|wins)|draw")  # as `connect4 show` ends
_LIST = re.compile(r"""[\s0-9,;"']*|\s*\[[\s0-9,]*\],?\s*""")


def split(lines: Lines) -> Iterator[Entry]:
    """Yield each game's text. Empty rows and comments between games are left out."""
    for line in lines:
        if len(line.text) > MAX_LENGTH:
            yield line
        elif line.text.strip() and not annotated.COMMENT_LINE.match(line.text):
            yield from (each for each in _take(line, lines) if not _EMPTY.fullmatch(each.text))


def _take(first: Entry, lines: Lines) -> Iterable[Entry]:
    *tags, last = _with_tags(first, lines)
    moves = _TAGS.sub("", last.text[:MAX_LENGTH], count=1)
    if not moves.strip():
        return [joined([*tags, last])]
    if first.text.strip() == "{":
        return [_object(first, lines)]
    if _is_part_of_board(moves):
        block = _board(last, lines)
        return [joined([*tags, *block])] if tags or _is_board(block) else block
    is_tagged_cells = (tags or moves != last.text) and re.match(r"\s*(?:\{|[a-gA-G][0-9])", moves)
    if wrapped.begins(moves) or is_tagged_cells:
        return wrapped.take([*tags, last], moves, lines)
    return [joined([*tags, last])]


def _with_tags(first: Entry, lines: Lines) -> list[Entry]:
    """Return the lines of a game's tags, and the first one with more than tags."""
    taken, names = [first], {name for name, _ in re.findall(TAG, first.text)}
    for line in lines if _TAGS.fullmatch(first.text.rstrip()) else ():
        text = line.text[:MAX_LENGTH].rstrip()
        if not text or annotated.COMMENT_LINE.match(text):
            continue
        if (tag := re.match(TAG, text.lstrip())) and (tag[1] in names or len(names) > MAX_LENGTH):
            lines.put_back([line])
            break
        taken.append(line)
        names |= {tag[1]} if tag else set()
        if not _TAGS.fullmatch(text):
            break
    return taken


def _object(first: Entry, lines: Lines) -> Entry:
    """Return a JSON object that has its opening brace on a line of its own."""
    taken, length, depth = [first], 0, 1
    for line in lines:
        if length <= LONGEST_RECORD:  # or else it is refused already
            taken.append(line)
        length += len(line.text) + 1
        bare = re.sub(_STRING, "", line.text[:MAX_LENGTH])
        if (depth := depth + bare.count("{") - bare.count("}")) <= 0:
            break
    return Entry(first.line, joined(taken).text.rstrip(", "))


def _is_part_of_board(text: str) -> bool:
    return grids.is_row(text) or grids.is_trimming(text)


def _board(first: Entry, lines: Lines) -> list[Entry]:
    """Return the lines that look like one board, with its rules, its names and its caption."""
    taken = [first]
    for line in lines.following(lambda: is_game(*taken)):
        text = line.text.strip()
        is_part = 0 < len(text) <= MAX_LENGTH and len(taken) < LONGEST_BOARD
        is_part = is_part and _goes_with(taken, line.text)
        is_closed = is_part and not grids.is_row(taken[-1].text) and len(_rows(taken)) >= HEIGHT
        if not is_part or (is_closed and grids.is_row(line.text)):
            lines.put_back([line])
            break
        taken.append(line)
    return taken


def _goes_with(block: Sequence[Entry], text: str) -> bool:
    if _is_part_of_board(text) or _STANDING.fullmatch(text.strip()):
        return True
    if not grids.is_row_in_other_letters(text):
        return False
    # On its own, a row with only an A or a G in it would be read as a game.
    rows = [line for line in block if grids.is_row(line.text)]
    return len(rows) < HEIGHT and not all(map(is_game, rows))


def _rows(block: Sequence[Entry]) -> list[list[str]]:
    texts = (line.text for line in block if not grids.is_trimming(line.text))
    return [grids.cells_of(text) or [] for text in texts if grids.is_row(text)]


def _is_board(block: Sequence[Entry]) -> bool:
    """Tell a board, even a damaged one, from short games in its first columns, and empty rows."""
    if not all(_LIST.fullmatch(line.text) for line in block):
        return True
    rows = _rows(block)
    if len(rows) == HEIGHT and sum(len(row) == WIDTH for row in rows) > HEIGHT / 2:
        return True
    if len({len(row) for row in rows}) != 1 or len(rows[0]) < WIDTH:
        return False
    columns = ["".join(column).replace(".", "0") for column in zip(*rows, strict=True)]
    has_fallen = any(
        all("0" not in trim(each, "0") for each in columns) for trim in (str.lstrip, str.rstrip)
    )
    return has_fallen and any("0" in each for each in columns) and len(block) > 1
