"""Reads a game that is written as chess games are, in PGN.

    [Event "Club"]
    1. d1 c1?! (1... d2 2. d3) 2. d2 {a note} d3 1-0 ; a comment

Every part is optional, but any move number must be right. A game in digits or letters must have all
its numbers, because its moves, unlike cells, have no row to check them by.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from connect4.language import _
from connect4.rules.notation import NotationError
from connect4.rules.study import Study
from connect4.text.reading import (
    NOTE,
    RESULT,
    TAG,
    WORD,
    MoveNames,
    Reading,
    bad_move,
    check_size,
    quote,
    unescape,
)
from connect4.text.variations import CELL_NAMES, Parser, Token, names_in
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


def split_tags(text: str) -> tuple[dict[str, str], str]:
    """The tags that the text begins with, and the rest of it."""
    tags: dict[str, str] = {}
    end = 0
    while tag := _TAGS.match(text, end):
        end = tag.end()
        if not tag[1]:  # a comment
            continue
        if tag[1] in tags:
            # Translators: a tag is a header of a game in PGN, such as [Event "Club"].
            raise NotationError(_("the tag {tag} comes twice: give one game", tag=tag[1]))
        if tag[1].lower() in _START_POSITIONS:
            raise NotationError(
                _("the tag {tag} sets up a position, which cannot be read", tag=tag[1])
            )
        tags[tag[1]] = unescape(tag[2])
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
        raise NotationError(_("the tag {tag} must be a number of the game's moves", tag=MADE_UP))
    result = {name: value for name, value in study.tags.items() if name not in others}
    return replace(study, start=int(start), tags=others | result)


def read(text: str, *, from_zero: bool) -> Reading:
    tokens = list(_tokens(text))
    words = [token.text for token in tokens if token.kind == "word"]
    names = MoveNames([name for word in words for name in names_in(word)], from_zero)
    is_checked = bool(words and CELL_NAMES.fullmatch(words[0]))
    moves_per_number = _moves_per_number(tokens)
    if not words and not any(token.kind == "result" for token in tokens):
        raise bad_move(1, _("{text} has no moves in it", text=quote(text)))
    if decimal := re.fullmatch(r"1[.)]\s.*\s([0-9]+\.[0-9]+)\W*", text, re.DOTALL):
        raise NotationError(
            _("it ends with {number}, which may be a decimal and not a move", number=decimal[1])
        )
    if words and not is_checked and moves_per_number is None:
        raise bad_move(
            1,
            # Translators: marks are signs such as ! and ?, and cells are names such as d1.
            _("marks and notes need moves that are cells or are numbered, as in 1. 4 4! 2. 5"),
        )
    parser = Parser(names, moves_per_number, is_strict=not is_checked and len(words) > 1)
    return names.reading(parser.read(tokens))


def _tokens(text: str) -> Iterator[Token]:
    place = depth = 0
    while found := (_TOKENS_IN_VARIATION if depth > 0 else _TOKENS).match(text, place):
        place, kind = found.end(), found.lastgroup or "result"
        depth += (kind == "open") - (kind == "close")
        if kind != "skipped":
            yield Token(kind, found[0])


def _moves_per_number(tokens: Sequence[Token]) -> int | None:
    """2 if turns are numbered, as in chess, 1 if single moves are, and None if nothing is."""
    moves = depth = 0
    for kind, text in tokens:
        depth += (kind == "open") - (kind == "close")
        if kind == "number" and text in ("2.", "2)") and not depth:
            return 1 if moves == 1 else 2
        moves += len(names_in(text)) if kind == "word" and not depth else 0
    return 2 if any(token.kind == "number" for token in tokens) else None
