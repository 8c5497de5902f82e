"""What the records screen says of each opponent and each game."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.friends.kept import FriendGame, Stage
from connect4.players.glicko import Rating
from connect4.players.local_game import LocalGame
from connect4.players.registry import LADDER
from connect4.rules.study import Study
from connect4.storage.history import Record
from connect4.storage.study_formats import KeptStudy
from connect4.ui.dialogs.question.view import Question
from connect4.ui.routes import friend_routes, game_routes, study_routes
from connect4.ui.routes.route import Route
from connect4.ui.words import friend_words, game_words

KEEP_A_COPY = "It cannot be undone. To keep a copy, use Export in Settings first."


class Action(StrEnum):
    MORE = auto()  # the button's value is the list's name
    REOPEN = auto()  # its value is a game's id and the number of one of its copies
    DELETE = auto()  # its value is a game's id
    DELETE_ALL = auto()
    DELETE_FRIEND_GAME = auto()  # its value is that game's id
    DELETE_STUDY = auto()  # its value is a study's id
    DELETE_STUDIES = auto()
    IMPORT = auto()


class Row(NamedTuple):
    heading: str
    facts: str
    verb: str
    route: Route | None


def rating_words(rating: Rating) -> tuple[str, str]:
    """The rating, and how sure it is. The margin is two deviations, as Glickman advises."""
    if not rating.games:
        return "", f"It starts at {rating.value}, and moves with each game finished without help."
    margin, games = 2 * rating.deviation, words.count(rating.games, "game")
    return str(rating.value), f"give or take {margin:.0f}, from {games}"


def beaten(records: Mapping[str, Record]) -> str:
    return f"{sum(records[rung.id].won > 0 for rung in LADDER)} of {len(LADDER)} beaten"


def standing(record: Record) -> tuple[str, str]:
    """Against one rung: as it is spoken, and as it is shown."""
    if record == Record():
        return "not played", ""
    spoken = f"won {record.won}, drawn {record.drawn}, lost {record.lost}"
    return f"{'' if record.won else 'not '}beaten: {spoken}", f"{record.won}–{record.lost}"


def figures(record: Record) -> tuple[str, ...]:
    return str(record.best or "–"), *(f"{n:,}" for n in (record.won, record.drawn, record.lost))


def row(local: LocalGame, day: date) -> Row:
    title, summary = game_words.title(local), game_words.summary(local)
    facts = [*["assisted"] * game_words.is_shown_as_assisted(local), _date(day)]
    if local.is_over:
        return Row(summary, " · ".join([title, *facts]), "Review", game_routes.review(local))
    return Row(title, " · ".join([summary, *facts]), "Continue", game_routes.play(local))


def friend_row(game: FriendGame, score: str, day: date) -> Row:
    discs = "" if game.friend else words.count(len(game.game.moves), "disc")
    facts = " · ".join(filter(None, [friend_words.title(game), discs, score, _date(day)]))
    verb = "Play" if game.stage is Stage.YOUR_MOVE else "Open"
    return Row(friend_words.summary(game), facts, verb, friend_routes.to_game(game.shared))


def study_row(kept: KeptStudy, day: date) -> Row:
    facts = f"{study_routes.summary(kept.study)} · {_date(day)}"
    route = study_routes.to_study(kept.study, kept.id)
    return Row(study_routes.title(kept.study), facts, "Open", route)


def before_deleting_study(study: Study | None, total: int) -> Question:
    """None is every study."""
    if study is None:
        detail = f"This deletes {words.count(total, 'study')}. {KEEP_A_COPY}"
        return Question("Delete all studies?", detail, "Delete all")
    what = f"{study_routes.title(study)}: {study_routes.summary(study)}."
    return Question("Delete this study?", f"{what} This cannot be undone.", "Delete")


def other_copy(copy: LocalGame) -> str:
    """The label of a copy that went another way than the one in its row."""
    if copy.is_over:
        return f"Review its other ending: {game_words.summary(copy)}"
    return f"Continue its other line: {game_words.summary(copy)}"


def before_deleting(local: LocalGame | None, total: int) -> Question:
    """None is every game."""
    if local is None:
        return Question(
            "Delete all games?",
            f"This deletes {words.count(total, 'game')}, unfinished ones and friends' too, "
            f"and clears your records and rating. {KEEP_A_COPY}",
            "Delete all",
        )
    records = " It will no longer count in your records or rating." if local.counts else ""
    what = f"{game_words.title(local)}: {game_words.summary(local)}."
    return Question("Delete this game?", f"{what}{records} This cannot be undone.", "Delete")


def _date(day: date) -> str:
    return f"{day.day} {day:%b %Y}".replace(" ", "\N{NO-BREAK SPACE}")
