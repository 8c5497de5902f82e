"""Reads one game, in any of the forms that people type and paste.

Text matches one form whole, or is refused with the cause and the place. Nothing that it does not
know is skipped, because what is left would be a game that nobody played.
"""

import re

from connect4.language import Message, _, number
from connect4.rules.notation import NotationError
from connect4.text import annotated, boards, episodes, grids, links, lists
from connect4.text.reading import NOTE, RESULT, TAG, Reading, bad_move, field_of
from connect4.text.writer import MADE_UP, MAX_LENGTH, fits

LONGEST_RECORD = 250_000  # characters, of an episode or of a study's address, which are wordy
EXACT_DIGITS = 15  # of a number that was kept as a float
KEPT_ELSEWHERE = Message("The link names a kept study, and holds only its main line.")

# What keyboards, word processors and chat apps put in place of plain characters, or between them.
_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys("\ufeff\ufe0e\ufe0f\u20e3\u2060\u200b\u200c\u200d\u200e\u200f\xad", "")
    | dict.fromkeys("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", "")
    | dict.fromkeys("“”„«»", '"')
    | {"‘": "'", "’": "'", "−": "-", "…": "...", "、": ",", "\xa0": " ", "\u3000": " "}
)
_OWN_WORDS = re.compile(rf"{TAG}|{NOTE}|(?P<rest>[^[{{]+)")
_QUOTED = re.compile(r"""\s*(?:```\w*\n(.*)```|["'`](.*)["'`])\s*""", re.DOTALL)
_ARRAY = re.compile(r"(?:\w+\.)?(?:array|tensor)\((\[.*\])(?:,\s*dtype=[\w.]+)?\)", re.DOTALL)
_BRACKETED = re.compile(r"\[(.*)\]|\(([^()]*)\)|\{([0-9\s,]*)\}", re.DOTALL)

_DOTTED = re.compile(
    r"[0-9](?:\.[0-9]|(?:\.\s*[0-9]){2,})|[0-9]{2}(?:\.[0-9]{1,2})+|[0-9]\.0+(?:[\s,;]+[0-9]\.0+)+"
)
_WITH_EXPONENT = re.compile(r"(?<![\w.])([0-9])(?:\.([0-9]+))?[eE]\+([0-9]{2})(?![\w.])")
# A long game that was kept as a number: with an exponent, as a float, or cut to 15 digits.
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+|[0-9]{17,}\.0+|[1-7]{15}0+")
_FIRST_CELL_EMPTY = re.compile(r"\s*[,;][\s,;]*\w+\s*[,;]\s*\w")
_ANNOTATED = re.compile(r"^[0-9]{1,2}[.)]\s*\S|^\W*(?:[A-Za-z][0-9])+\b|[{!?]")


def read(text: str, *, from_zero: bool = False, ignore_scores: bool = False) -> Reading:
    """Read one game or study, or raise a `GameError` that names the cause.

    `from_zero` says that digits count the columns from 0. A solver's score after the moves
    (`32164625 11`) is an error, unless `ignore_scores` is set.
    """
    if len(text) <= LONGEST_RECORD and episodes.is_episode(text):
        return episodes.read(text)
    if len(text) > MAX_LENGTH and not (len(text) <= LONGEST_RECORD and links.is_own_address(text)):
        raise NotationError(
            _("the text is over {most} characters, too long for a game", most=number(MAX_LENGTH))
        )
    tags, text = annotated.split_tags(_unquoted(plain(text)))
    text = annotated.with_comments_as_notes(text, has_tags=bool(tags))
    reading = _read_form(text, from_zero, ignore_scores)
    if tags:
        reading = reading._replace(study=annotated.with_tags(reading.study, tags))
    if not (reading.study.is_plain or fits(reading.study)):
        raise NotationError(
            _("written out in full, the study is over {most} characters", most=number(MAX_LENGTH))
        )
    return reading


def read_linked(moves: str) -> Reading:
    """Read what follows `pos=` in an address.

    Nothing stands beside the moves there, so commas and spaces may mix, and the full stop or
    bracket of the sentence that held the link may have come along.
    """
    moves = re.sub(r"(?<=[0-9]),\s*(?=[0-9])", " ", plain(moves))
    if "(" not in moves and "[" not in moves:
        moves = moves.rstrip(".,;:!?)]>")
    return read(moves)._replace(counting=None)


def plain(text: str) -> str:
    """Return the text with ordinary characters and line ends, leaving notes and tags as typed."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() and "+" not in text:
        return text
    return _OWN_WORDS.sub(lambda part: _plain_moves(part[0]) if part["rest"] else part[0], text)


def _plain_moves(text: str) -> str:
    return _WITH_EXPONENT.sub(_written_out, text.translate(_PLAIN))


def _written_out(found: re.Match[str]) -> str:
    """A whole number as NumPy's `savetxt` writes it, unless some of its digits are not shown."""
    digits, length = found[1] + (found[2] or ""), int(found[3]) + 1
    is_whole = length <= min(len(digits), EXACT_DIGITS) and not digits[length:].strip("0")
    return digits[:length] if is_whole else found[0]


def _read_form(text: str, from_zero: bool, ignore_scores: bool) -> Reading:
    drawing, text = text.strip("\n"), text.strip()
    if array := _ARRAY.fullmatch(text):
        drawing = text = array[1]
    if link := links.find(text):
        return _linked_study(link)
    if grid := grids.find(drawing if "|" in text else text):
        return boards.read(grid)

    text = field_of(text, "moves") or re.sub(r"(?i)^moves\s*:", "", text)
    text, is_bracketed = text.strip().rstrip(".,;"), False
    while bracketed := _BRACKETED.fullmatch(text):
        inner = bracketed[bracketed.lastindex or 0]
        text, is_bracketed = inner.strip().rstrip(".,;"), True
    if _ROUNDED.fullmatch(text) and not (from_zero and text.isdigit()):
        raise NotationError(
            # Translators: "it" is a game, and the column is that of a spreadsheet.
            _(
                "it was saved as a number, which may have lost its last moves: "
                "save the column as text"
            )
        )
    if _ANNOTATED.search(text) and not _DOTTED.fullmatch(text):
        return annotated.read(text, from_zero=from_zero)
    text = re.sub(rf"\s{RESULT}$|^\*$", "", re.sub("[\"'`]", " ", text))
    if _FIRST_CELL_EMPTY.match(text):
        # Translators: the move's cell in a spreadsheet, not on the board.
        raise bad_move(1, _("its cell is empty. If no move is missing, remove that cell"))
    return lists.read(
        text.strip(" \t\n,;|"),
        from_zero=from_zero,
        ignore_scores=ignore_scores,
        is_bracketed=is_bracketed,
    )


def _unquoted(text: str) -> str:
    """Remove the quotes or the code fence that a shell, a spreadsheet or a chat has added."""
    text = re.sub("(?m)^> ", "", text) if text.startswith("> ") else text
    while quoted := _QUOTED.fullmatch(text):
        text = quoted[1] or quoted[2] or ""
    return text


def _linked_study(link: links.Link) -> Reading:
    """Read a link, with all else that an address of the analysis board says of its study."""
    reading, details = read_linked(link.moves), link.details
    if "text" in details:
        study = read(details["text"]).study
        if study.game != reading.game:
            raise NotationError(_("the link is cut off: its study has not all of its moves"))
        return Reading(study)
    if "start" in details:
        reading = reading._replace(
            study=annotated.with_tags(reading.study, {MADE_UP: details["start"]})
        )
    return reading._replace(assumptions=(KEPT_ELSEWHERE,)) if "study" in details else reading
