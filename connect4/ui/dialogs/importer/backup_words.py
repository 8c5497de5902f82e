"""What the page says of an import, and what it asks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, assert_never

from connect4.friends.kept import FriendGame
from connect4.language import Message, _, ngettext, pgettext
from connect4.players.local_game import LocalGame
from connect4.storage.bots import Bot
from connect4.storage.kind import Noun
from connect4.storage.local_games import GAMES
from connect4.storage.merge import Answers, Report, Thing
from connect4.storage.store import Failure
from connect4.storage.studies import KeptStudy
from connect4.ui.routes import study_routes
from connect4.ui.words import friend_words, game_words

MOST_NAMED = 5
REFUSED = Message("Nothing was imported: {cause}.")


class Asked(NamedTuple):
    text: str
    names: list[str]


class Source(NamedTuple):
    """The sentences that depend on where a backup came from."""

    nothing_new: Message
    deleted_since: Message
    try_again: Message


FROM_FILE = Source(
    Message("Nothing new: all of that file is here already."),
    # Translators: {things} is a list, as in "7 games, 1 puzzle".
    Message("In the file, but deleted since: {things}."),
    # Translators: Storage is a button in the Settings dialog.
    Message("Keep the file: you can make room under Storage, and import it again."),
)
FROM_DEVICE = Source(
    Message("Nothing new: all that the other device has is here already."),
    # Translators: {things} is a list, as in "7 games, 1 puzzle".
    Message("On the other device, but deleted here: {things}."),
    # Translators: "it" is what did not fit. Storage is a button in the Settings dialog.
    Message("The other device still has it: you can make room under Storage, and move it again."),
)


def describe(report: Report, answers: Answers, source: Source = FROM_FILE) -> str:
    sentences = []
    if report.imported:
        # Translators: {things} is a list, as in "7 games, the settings, 1 puzzle".
        sentences.append(_("Imported: {things}.", things=_list(report.imported)))
    if report.doubled:
        things = _list(report.doubled)
        sentences.append(_("Changed on both devices, so kept twice: {things}.", things=things))
    if report.to_delete and answers.delete is not None:
        outcome = Message("Deleted: {things}.") if answers.delete else Message("Kept: {things}.")
        sentences.append(outcome(things=_list(_counted(report.to_delete))))
    if report.failure:
        trouble = _trouble(report, report.failure, source)
        return " ".join([*(sentences or [_("Nothing was imported.")]), trouble])
    if deletions(report, answers) or restorable(report, answers):
        return " ".join(sentences)
    return " ".join(sentences) or source.nothing_new()


def deletions(report: Report, answers: Answers) -> Asked | None:
    """Return the question about what the file would delete, while that is open."""
    if not report.to_delete or answers.delete is not None:
        return None
    things = _list(_counted(report.to_delete))
    text = _("Deleted on the other device, and still here: {things}.", things=things)
    return Asked(text, _names(report.to_delete))


def restorable(report: Report, answers: Answers, source: Source = FROM_FILE) -> Asked | None:
    """Return the offer to bring back what the file has and was deleted since."""
    if not report.to_restore or answers.restore:
        return None
    text = source.deleted_since(things=_list(_counted(report.to_restore)))
    return Asked(text, _names(report.to_restore))


def _trouble(report: Report, failure: Failure, source: Source) -> str:
    match failure:
        case Failure.FULL:
            order = [_("The newest games went in first.")] if GAMES.noun in report.imported else []
            things = _list(report.left_out)
            full = _("The browser's storage is full, so this did not fit: {things}.", things=things)
            return " ".join([*order, full, source.try_again()])
        case Failure.BLOCKED:
            return _("The browser's storage is blocked: allow this site to store data.")
        case _:
            assert_never(failure)


def _counted(things: Sequence[Thing]) -> Counter[Noun]:
    return Counter(thing.noun for thing in things)


def _list(counts: Counter[Noun]) -> str:
    return ", ".join(noun(count) for noun, count in counts.items())


def _names(things: Sequence[Thing]) -> list[str]:
    names = [_name(thing.value) for thing in things[:MOST_NAMED]]
    more = len(things) - len(names)
    return [*names, ngettext("And {n} more", "And {n} more", more)] if more else names


def _name(value: object) -> str:
    match value:
        case LocalGame():
            return _game(game_words.title(value), game_words.summary(value))
        case FriendGame():
            return _game(friend_words.title(value), friend_words.summary(value))
        case KeptStudy():
            return study_routes.title(value.study)
        case Bot():
            return value.name
    raise TypeError(f"a {type(value).__name__} cannot be deleted")


def _game(title: str, summary: str) -> str:
    # Translators: as in "Against Hard: You lost".
    return pgettext("a game in a list", "{title}: {summary}", title=title, summary=summary)
