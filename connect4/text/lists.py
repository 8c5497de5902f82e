"""Reads a plain list of columns.

    4455    DDEE    4, 4, 5, 5    [4.0, 4.0]    4455.0    44 55    4-4 5-5    4455 18 1234 56

A list keeps to one pattern throughout. That is what tells its moves from a date, a row's number or
a score beside them.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from connect4.language import Message, _
from connect4.rules import Position
from connect4.rules.notation import NotationError
from connect4.rules.study import Study
from connect4.text.reading import MoveNames, Reading, bad_move, quote

_GAP = r"[\s,;|]"
_SEPARATORS = re.compile(rf"((?:{_GAP}|[./–—→]|->|(?<!{_GAP})-|-(?![0-9]))+)")
_DECIMALS = re.compile(rf"[0-9]\.0+(?:{_GAP}+[0-9]\.0+)*|[0-9]+\.0+")
_DAY, _MONTH = "(?:[0-2]?[0-9]|3[01])", "(?:0?[1-9]|1[0-2])"
_DATE = re.compile(rf"(?:{_DAY}[-/.]{_MONTH}|{_MONTH}[-/.]{_DAY})[-/.](?:[0-9]{{2}}){{1,2}}(?!\S)")

_MORE_NUMBERS = rf"(?:{_GAP}+(?:[-+]?[0-9]+(?:\.[0-9]+)?|-))"
# What a solver prints after a game. A score lies between -18 and 18, and "-" is a full column.
_SCORED = [
    re.compile(rf"(?P<moves>{moves}){_GAP}+(?P<scores>{scores})")
    for moves, scores in [
        ("[0-9]+", rf"[-+][0-9]+{_MORE_NUMBERS}*"),
        ("[0-9]{2,}", rf"(?:[0-9]|1[0-8]){_MORE_NUMBERS}*|-{_MORE_NUMBERS}{{6}}"),
        (rf"[^-+]*(?<!{_GAP})", "[-+][0-9]+"),
    ]
]
_PAIRS_OR_SCORES = re.compile(rf"[0-7]{{2}}(?:{_GAP}+[0-7]{{1,2}}){{2,}}")

_NO_COLUMN = Message("{text} is not a column")
_BLANKS = "\n", " "
_MIXED = {  # by the odd separator and the usual one, with "" for any that can be quoted
    ("\n", " "): Message("after move {move} comes a new line, but elsewhere a space"),
    (" ", "\n"): Message("after move {move} comes a space, but elsewhere a new line"),
    # Translators: {usual} is a sign in quotation marks, such as ','.
    ("\n", ""): Message("after move {move} comes a new line, but elsewhere {usual}"),
    # Translators: {usual} is a sign in quotation marks, such as ','.
    (" ", ""): Message("after move {move} comes a space, but elsewhere {usual}"),
    # Translators: {odd} is a sign in quotation marks, such as ','.
    ("", "\n"): Message("after move {move} comes {odd}, but elsewhere a new line"),
    # Translators: {odd} is a sign in quotation marks, such as ','.
    ("", " "): Message("after move {move} comes {odd}, but elsewhere a space"),
    # Translators: {odd} and {usual} are signs in quotation marks, such as ','.
    ("", ""): Message("after move {move} comes {odd}, but elsewhere {usual}"),
}
# Translators: a score is the number that a solver prints after a game.
_SIGNED_SCORE = Message(
    "after move {move} comes a separate number, {number}, which may be a score: remove it"
)
# Translators: a score is the number that a solver prints after a game.
_SCORE_OR_MOVES = Message(
    "after move {move} comes a separate number, {number}, which may be a score: remove it, "
    "or join it to the moves"
)


def read(text: str, *, from_zero: bool, ignore_scores: bool, is_bracketed: bool) -> Reading:
    """Read a list of columns, from which the caller has removed quotes and outer brackets."""
    text = text.removeprefix("- ")  # a bullet
    if _DECIMALS.fullmatch(text):
        text = re.sub(r"\.0+", "", text)
    scored = next(filter(None, (form.fullmatch(text) for form in _SCORED)), None)
    if scored and is_bracketed and "," in scored["moves"]:
        scored = None  # as in [4, 3, -1], where the -1 is padding
    parts = _SEPARATORS.split(scored["moves"] if scored else text)
    items, separators = parts[::2], parts[1::2]
    _check_items(items, separators)
    _check_pattern(text, items, separators, is_bracketed)

    symbols = list("".join(items))
    names, position, moves = MoveNames(symbols, from_zero), Position(), []
    for symbol in symbols:
        moves.append(names.column(position, symbol))
        position = position.play(moves[-1])
    if scored and (not ignore_scores or _PAIRS_OR_SCORES.fullmatch(text)):
        number = re.split(_GAP, scored["scores"])[0][:12]
        cause = _SIGNED_SCORE if number[0] in "+-" else _SCORE_OR_MOVES
        raise NotationError(cause(move=len(moves), number=number))
    return names.reading(Study((tuple(moves),)))


def _check_items(items: Sequence[str], separators: Sequence[str]) -> None:
    """Raise for the first item that is not columns, quoting a word or a signed number whole."""
    move = 1
    for item in items:
        if separators and not item:
            sign = separators[0 if move == 1 else -1].strip()
            raise bad_move(move, _NO_COLUMN(text=quote(sign)))
        if re.fullmatch(r"[-+][0-9]+", item):
            raise bad_move(move, _("{number} is a signed number, not a column", number=item[:12]))
        if re.fullmatch(r"[^\W\d]{2,}\W*", item) and re.search(r"[^a-gA-G\W]", item):
            raise bad_move(move, _("{text} is a word, not a list of columns", text=quote(item)))
        if bracket := re.search(r"[][()]", item):
            raise bad_move(
                move + bracket.start(),
                _(
                    "a list of columns has no {bracket} within it. "
                    "Write coordinates as cells, such as d1",
                    bracket=repr(bracket[0]),
                ),
            )
        if symbol := re.search("[^0-9A-Za-z]", item):
            raise bad_move(move + symbol.start(), _NO_COLUMN(text=repr(symbol[0])))
        move += len(item)


def _check_pattern(
    text: str, items: Sequence[str], separators: Sequence[str], is_bracketed: bool
) -> None:
    """Raise unless the items are one run, single moves or pairs, all separated in the same way."""
    if len(items) == 1:
        return
    if date := _DATE.match(text):
        raise bad_move(1, _("{text} looks like a date, not moves: remove it", text=date[0]))
    size = min(len(items[0]), 2)
    for place, item in enumerate(items):
        if len(item) != size and not (size == 2 and len(item) == 1 and place == len(items) - 1):
            before, after = items[max(place, 1) - 1], items[max(place, 1)]
            raise NotationError(
                # Translators: {after} and {before} are quoted from the pasted text.
                _(
                    "after move {move}, {after} does not go with {before}: write the moves singly, "
                    "in pairs or all together, with nothing else beside them",
                    move=len("".join(items[: max(place, 1)])),
                    after=quote(after),
                    before=quote(before),
                )
            )
    if size == 2 and len(items) > 2:
        _check_pairs("".join(items))
    kinds = [
        "".join(each.split()) or ("\n" if "\n" in each and not is_bracketed else " ")
        for each in separators
    ]
    for place, kind in enumerate(kinds):
        if kind in (",,", ";;"):
            # Translators: a cell of a spreadsheet, not of the board.
            raise NotationError(_("after move {move}, a cell is empty", move=size * (place + 1)))
    if len(set(kinds)) > 1 and not (size == 1 and _is_in_turns(items, kinds)):
        usual = Counter(kinds).most_common(1)[0][0]
        place = next(place for place, kind in enumerate(kinds) if kind != usual)
        raise NotationError(_mixed((place + 1) * size, kinds[place], usual))


def _is_in_turns(items: Sequence[str], kinds: Sequence[str]) -> bool:
    """Return whether two separators alternate to group the moves in turns, as in "4-4 5-5"."""
    within, between = set(kinds[::2]), set(kinds[1::2])
    if len(within) > 1 or len(between) > 1 or "." in kinds or "\n" in within:
        return False
    if len(items) < 4:
        return between == {"\n"}
    _check_pairs(items)
    return True


def _check_pairs(moves: Sequence[str]) -> None:
    """Raises if each pair may as well be one move with some other number."""
    firsts, seconds = moves[::2], moves[1::2]
    if len(firsts) != len(seconds):
        return
    if "".join(firsts) in ("01234567"[: len(firsts)], "1234567"[: len(firsts)]):
        raise bad_move(1, _("the pairs may be numbered moves. Write those as 1. 4 2. 3"))
    if _are_rows(seconds, firsts) or _are_rows(firsts, seconds) or _are_players(firsts):
        raise bad_move(
            1,
            _(
                "each pair may be a column with its row or its player, or two moves. "
                "Give the columns alone, as one run"
            ),
        )
    if set(firsts) == {"0"}:
        raise bad_move(1, _("each pair may be one column with a 0 before it, or two moves"))


def _are_rows(rows: Sequence[str], columns: Sequence[str]) -> bool:
    """Return whether `rows` are where the discs land, counted from either end, from 0 or 1."""
    below = [columns[:index].count(column) for index, column in enumerate(columns)]
    return any(
        list(rows) == [str(lowest + step * discs) for discs in below]
        for lowest, step in ((0, 1), (1, 1), (5, -1), (6, -1))
    )


def _are_players(items: Sequence[str]) -> bool:
    return set(items) in ({"0", "1"}, {"1", "2"}) and all(a != b for a, b in pairwise(items))


def _mixed(move: int, odd: str, usual: str) -> str:
    """Return the cause for a list that has another separator after this move than elsewhere."""
    form = _MIXED[odd if odd in _BLANKS else "", usual if usual in _BLANKS else ""]
    cause = form(move=move, odd=quote(odd), usual=quote(usual))
    # Translators: {cause} is such as "after move 2 comes a space, but elsewhere a new line".
    return _("{cause}: give one game, with the same thing between all its moves", cause=cause)
