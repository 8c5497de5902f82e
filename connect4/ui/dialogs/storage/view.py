"""What the dialog says of each share of the storage."""

from collections.abc import Sequence
from datetime import date

from connect4 import words
from connect4.storage.store import Failure
from connect4.storage.usage import Share, Sort
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

TITLES = {
    Sort.GAMES: "Games that you played",
    Sort.STUDIES: "Studies",
    Sort.BOTS: "Bots",
    Sort.PROGRESS: "Puzzles and lessons",
    Sort.OTHER: "Settings and other data",
    Sort.OTHER_SITES: "Other sites at this address",
}


def total(shares: Sequence[Share], failure: Failure | None) -> str:
    if failure is Failure.BLOCKED:
        return "The browser's storage is blocked, so nothing is stored."
    used = size(sum(share.size for share in shares))
    if failure is Failure.FULL:
        return f"The storage is full, at {used}. Delete something to make room."
    return f"{used} is used. Most browsers allow about 5\N{NO-BREAK SPACE}MB."


def size(characters: int) -> str:
    if characters >= 1_000_000:
        return f"{characters / 1_000_000:.1f} MB"
    return f"{max(round(characters / 1000), 1)} KB"


def import_title(share: Share, day: date) -> str:
    return f"{words.count(len(share.keys), 'game')} imported on {game_words.day(day)}"


def before_removing(title: str) -> Question:
    detail = f"This deletes the {title}. Any that you have since named or changed are kept."
    return Question("Remove this import?", detail, "Remove it")
