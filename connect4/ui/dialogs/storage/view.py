"""What the dialog says of each share of the storage."""

from collections.abc import Sequence
from datetime import date

from connect4.language import Message, _, day, decimal, ngettext, number, pgettext
from connect4.storage.store import Failure
from connect4.storage.usage import Share, Sort
from connect4.ui.words.question import Question

TITLES = {
    Sort.GAMES: Message("Games that you played"),
    Sort.STUDIES: Message("Studies"),
    Sort.BOTS: Message("Bots"),
    Sort.PROGRESS: Message("Puzzles and lessons"),
    Sort.OTHER: Message("Settings and other data"),
    Sort.OTHER_SITES: Message("Other sites at this address"),
}


def total(shares: Sequence[Share], failure: Failure | None) -> str:
    if failure is Failure.BLOCKED:
        return _("The browser's storage is blocked, so nothing is stored.")
    used = size(sum(share.size for share in shares))
    if failure is Failure.FULL:
        # Translators: {size} is as in "4.9 MB".
        return _("The storage is full, at {size}. Delete something to make room.", size=used)
    # Translators: {size} is as in "12 KB".
    return _("{size} is used. Most browsers allow about 5\N{NO-BREAK SPACE}MB.", size=used)


def size(characters: int) -> str:
    if characters >= 1_000_000:
        return _("{megabytes} MB", megabytes=decimal(characters / 1_000_000))
    return _("{kilobytes} KB", kilobytes=number(max(round(characters / 1000), 1)))


def import_title(share: Share, when: date) -> str:
    return ngettext(
        "{n} game imported on {day}", "{n} games imported on {day}", len(share.keys), day=day(when)
    )


def before_removing(share: Share, when: date) -> Question:
    deleted = ngettext(
        "This deletes the {n} game imported on {day}.",
        "This deletes the {n} games imported on {day}.",
        len(share.keys),
        day=day(when),
    )
    # Translators: "Any" are imported games.
    kept = _("Any that you have since named or changed are kept.")
    yes = pgettext("button that removes an import", "Remove it")
    return Question(_("Remove this import?"), f"{deleted} {kept}", yes)
