"""What the page says of an import, and what it asks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, assert_never

from connect4 import words
from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame
from connect4.storage.bots import Bot
from connect4.storage.local_games import GAMES
from connect4.storage.merge import Answers, Report, Thing
from connect4.storage.settings import SETTINGS
from connect4.storage.store import Failure
from connect4.storage.studies import KeptStudy
from connect4.ui.routes import study_routes
from connect4.ui.words import friend_words, game_words

MOST_NAMED = 5


class Asked(NamedTuple):
    text: str
    names: list[str]


class Source(NamedTuple):
    """The sentences that depend on where a backup came from."""

    nothing_new: str
    deleted_since: str
    try_again: str


FROM_FILE = Source(
    "Nothing new: all of that file is here already.",
    "In the file, but deleted since: {things}.",
    "Keep the file: you can make room under Storage, and import it again.",
)
FROM_DEVICE = Source(
    "Nothing new: all that the other device has is here already.",
    "On the other device, but deleted here: {things}.",
    "The other device still has it: you can make room under Storage, and move it again.",
)


def describe(report: Report, answers: Answers, source: Source = FROM_FILE) -> str:
    sentences = []
    if report.imported:
        sentences.append(f"Imported: {_list(report.imported)}.")
    if report.doubled:
        sentences.append(f"Changed on both devices, so kept twice: {_list(report.doubled)}.")
    if report.to_delete and answers.delete is not None:
        what = _list(_counted(report.to_delete))
        sentences.append(f"Deleted: {what}." if answers.delete else f"Kept: {what}.")
    if report.failure:
        return " ".join(
            [*(sentences or ["Nothing was imported."]), _trouble(report, report.failure, source)]
        )
    if deletions(report, answers) or restorable(report, answers):
        return " ".join(sentences)
    return " ".join(sentences) or source.nothing_new


def deletions(report: Report, answers: Answers) -> Asked | None:
    """Return the question about what the file would delete, while that is open."""
    if not report.to_delete or answers.delete is not None:
        return None
    text = f"Deleted on the other device, and still here: {_list(_counted(report.to_delete))}."
    return Asked(text, _names(report.to_delete))


def restorable(report: Report, answers: Answers, source: Source = FROM_FILE) -> Asked | None:
    """Return the offer to bring back what the file has and was deleted since."""
    if not report.to_restore or answers.restore:
        return None
    text = source.deleted_since.format(things=_list(_counted(report.to_restore)))
    return Asked(text, _names(report.to_restore))


def _trouble(report: Report, failure: Failure, source: Source) -> str:
    match failure:
        case Failure.FULL:
            order = "The newest games went in first. " if GAMES.noun in report.imported else ""
            return (
                f"{order}The browser's storage is full, so this did not fit: "
                f"{_list(report.left_out)}. {source.try_again}"
            )
        case Failure.BLOCKED:
            return "The browser's storage is blocked: allow this site to store data."
        case _:
            assert_never(failure)


def _counted(things: Sequence[Thing]) -> Counter[str]:
    return Counter(thing.noun for thing in things)


def _list(counts: Counter[str]) -> str:
    return ", ".join(
        noun if noun == SETTINGS.noun else words.count(number, noun)
        for noun, number in counts.items()
    )


def _names(things: Sequence[Thing]) -> list[str]:
    names = [_name(thing.value) for thing in things[:MOST_NAMED]]
    more = len(things) - len(names)
    return [*names, f"And {more:,} more"] if more else names


def _name(value: object) -> str:
    match value:
        case LocalGame():
            return f"{game_words.title(value)}: {game_words.summary(value)}"
        case FriendGame():
            return f"{friend_words.title(value)}: {friend_words.summary(value)}"
        case KeptStudy():
            return study_routes.title(value.study)
        case Bot():
            return value.name
    raise TypeError(f"a {type(value).__name__} cannot be deleted")
