"""What the dialog says."""

from collections.abc import Iterator
from typing import assert_never

from connect4.language import _, ngettext, number
from connect4.storage.store import Failure
from connect4.text.reading import Counting
from connect4.ui.dialogs.importer.session import Kept
from connect4.ui.dialogs.importer.state import Found


def describe_found(found: Found) -> str:
    if not found.studies:
        return _("Nothing was imported: this is no backup, and no game in it could be read.")
    parts = [ngettext("{n} game can be kept.", "{n} games can be kept.", len(found.studies))]
    if unread := len(found.faults):
        # Translators: {n} counts games.
        parts.append(ngettext("{n} could not be read.", "{n} could not be read.", unread))
    parts += _countings(found)
    if found.boards:
        parts.append(
            # Translators: a board here is a position that a file gives without its moves.
            ngettext(
                "{n} board: the order of moves is made up.",
                "{n} boards: the order of moves is made up.",
                found.boards,
            )
        )
    return " ".join(parts)


def _countings(found: Found) -> Iterator[str]:
    if zeros := found.countings[Counting.FROM_ZERO]:
        # Translators: the moves have the digit 0, so the columns are taken to be 0 to 6.
        yield ngettext(
            "{n} game with a 0: counted from 0.", "{n} games with a 0: counted from 0.", zeros
        )
    if either := found.countings[Counting.EITHER]:
        # Translators: the moves have neither digit. {lowest} is 0 or 1, the first column's number.
        yield ngettext(
            "{n} game with no 0 and no 7: counted from {lowest}.",
            "{n} games with no 0 and no 7: counted from {lowest}.",
            either,
            lowest=0 if found.from_zero else 1,
        )


def faults(found: Found) -> str:
    return "\n".join(
        # Translators: a line of a file, and why it could not be read.
        _("Line {line}: {cause}.", line=number(line), cause=cause)
        for line, cause in found.faults
    )


def describe_kept(kept: Kept) -> str:
    parts = [ngettext("Kept {n} game.", "Kept {n} games.", kept.added)]
    if kept.known:
        # Translators: {n} counts games.
        parts.append(ngettext("{n} was there already.", "{n} were there already.", kept.known))
    if kept.failure:
        parts += _left_out(kept.left_out, kept.failure)
    return " ".join(parts)


def _left_out(games: int, failure: Failure) -> Iterator[str]:
    match failure:
        case Failure.FULL:
            yield ngettext(
                "The browser's storage is full, so it left out the last {n} game.",
                "The browser's storage is full, so it left out the last {n} games.",
                games,
            )
            # Translators: Storage is a button in the Settings dialog.
            yield _("Keep the file: make room under Storage, and import it again.")
        case Failure.BLOCKED:
            yield ngettext(
                "The browser's storage is blocked, so it left out the last {n} game.",
                "The browser's storage is blocked, so it left out the last {n} games.",
                games,
            )
            yield _("Allow this site to store data.")
        case _:
            assert_never(failure)
