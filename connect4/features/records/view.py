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
from connect4.storage.studies import KeptStudy
from connect4.storage.summary import Record
from connect4.ui.routes import friend_routes, game_routes, study_routes
from connect4.ui.routes.route import Route
from connect4.ui.words import friend_words, game_words
from connect4.ui.words.question import Question

ONLY_A_BACKUP = "Only a backup can undo this."
KEEP_A_COPY = "To make one, use Export in Settings first."


class Action(StrEnum):
    MORE = auto()  # the button's value is the list's name
    REOPEN = auto()  # its value is a list's name, a game's id and the number of a copy
    DELETE = auto()  # its value is a list's name and a game's id
    DELETE_ALL = auto()
    DELETE_FRIEND_GAME = auto()  # its value is that game's id
    DELETE_STUDY = auto()  # its value is a study's id
    DELETE_STUDIES = auto()
    IMPORT = auto()
    STORAGE = auto()


class Row(NamedTuple):
    heading: str
    facts: str
    verb: str
    route: Route | None


def rating_words(rating: Rating) -> tuple[str, str]:
    """Return the rating and how sure it is. The margin is two deviations, as in Glicko."""
    if not rating.games:
        return "", f"It starts at {rating.value}, and moves with each game finished without help."
    margin, games = 2 * rating.deviation, words.count(rating.games, "game")
    return str(rating.value), f"give or take {margin:.0f}, from {games}"


def beaten(records: Mapping[str, Record]) -> str:
    return f"{sum(records[rung.id].won > 0 for rung in LADDER)} of {len(LADDER)} beaten"


def standing(record: Record) -> tuple[str, str]:
    """Return the results against one rung, as they are spoken and as they are shown."""
    if record == Record():
        return "not played", ""
    spoken = f"won {record.won}, drawn {record.drawn}, lost {record.lost}"
    return f"{'' if record.won else 'not '}beaten: {spoken}", f"{record.won}–{record.lost}"


def figures(record: Record) -> tuple[str, ...]:
    return str(record.best or "–"), *(f"{n:,}" for n in (record.won, record.drawn, record.lost))


def row(local: LocalGame, day: date) -> Row:
    title, summary = game_words.title(local), game_words.summary(local)
    facts = [*["assisted"] * game_words.is_shown_as_assisted(local), game_words.day(day)]
    if local.is_over:
        return Row(summary, " · ".join([title, *facts]), "Review", game_routes.review(local))
    return Row(title, " · ".join([summary, *facts]), "Continue", game_routes.play(local))


def friend_row(game: FriendGame, score: str, day: date) -> Row:
    discs = "" if game.friend else words.count(len(game.game.moves), "disc")
    facts = " · ".join(filter(None, [friend_words.title(game), discs, score, game_words.day(day)]))
    verb = "Play" if game.stage is Stage.YOUR_MOVE else "Open"
    return Row(friend_words.summary(game), facts, verb, friend_routes.to_game(game))


def study_row(kept: KeptStudy, day: date) -> Row:
    facts = f"{study_routes.summary(kept.study)} · {game_words.day(day)}"
    route = study_routes.to_study(kept.study, kept.id)
    return Row(study_routes.title(kept.study), facts, "Open", route)


def before_deleting_study(study: Study) -> Question:
    what = f"{study_routes.title(study)}: {study_routes.summary(study)}."
    return Question("Delete this study?", f"{what} {ONLY_A_BACKUP}", "Delete")


def before_deleting_studies(total: int) -> Question:
    detail = f"This deletes {words.count(total, 'study')}. {ONLY_A_BACKUP} {KEEP_A_COPY}"
    return Question("Delete all studies?", detail, "Delete all")


def other_copy(copy: LocalGame) -> str:
    """Return the label of a copy that went another way than the one in its row."""
    if copy.is_over:
        return f"Review its other ending: {game_words.summary(copy)}"
    return f"Continue its other line: {game_words.summary(copy)}"


def before_deleting(local: LocalGame) -> Question:
    what = f"{game_words.title(local)}: {game_words.summary(local)}."
    records = " It will no longer count in your records or rating." if local.counts else ""
    return Question("Delete this game?", f"{what}{records} {ONLY_A_BACKUP}", "Delete")


def before_deleting_games(total: int) -> Question:
    detail = (
        f"This deletes {words.count(total, 'game')}, unfinished ones and friends' too, "
        f"and clears your records and rating. {ONLY_A_BACKUP} {KEEP_A_COPY}"
    )
    return Question("Delete all games?", detail, "Delete all")
