"""What the list says around its rows, and what it asks before a deletion."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.game_list.state import Filter, GameList, Section
from connect4.players.local_game import LocalGame
from connect4.rules.study import Study
from connect4.ui.paint import Paint, aria, text
from connect4.ui.routes import study_routes
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

ONLY_A_BACKUP = "Only a backup can undo this."
KEEP_A_COPY = "To make one, use Export in Settings first."
_NONE_YET = {
    Filter.ALL: "None yet. Every game that you play is kept here.",
    Filter.UNFINISHED: "You have finished every game.",
    Filter.WON: "No wins yet.",
    Filter.LOST: "No losses yet.",
    Filter.FRIENDS: "No games with friends yet.",
    Filter.STUDIES: "None yet. In Analysis you can name any game and keep it here.",
    Filter.IMPORTED: "None yet. Import takes a file of games.",
}


class Action(StrEnum):
    FILTER = auto()  # the button's value is the filter
    MORE = auto()
    REOPEN = auto()  # its value is a row's id, and the number of a copy
    DELETE = auto()  # its value is a row's id
    DELETE_GAMES = auto()
    DELETE_STUDIES = auto()
    IMPORT = auto()


def paint(shown: GameList) -> Paint:
    """Return all but the rows. "Delete all" is there only while the list shows what it deletes."""
    is_whole = bool(shown.entries) and not shown.query.strip()
    has_games = any(e.section in (Section.UNFINISHED, Section.FINISHED) for e in shown.entries)
    return {
        **{
            f"#filters [data-value={each}]": {"aria-pressed": aria(each is shown.filter)}
            for each in Filter
        },
        "#searching": {"hidden": not shown.is_searching},
        "#found": text(summary(shown)),
        "#more-games": {"hidden": not shown.has_more},
        "#delete-games": {"hidden": not (is_whole and has_games and shown.filter is Filter.ALL)},
        "#delete-studies": {"hidden": not (is_whole and shown.filter is Filter.STUDIES)},
    }


def title(shown: GameList) -> str:
    return "Studies" if shown.filter in (Filter.STUDIES, Filter.IMPORTED) else "Your games"


def summary(shown: GameList) -> str:
    if shown.is_searching:
        return ""
    if not shown.query.strip():
        return "" if shown.entries else _NONE_YET[shown.filter]
    if shown.has_more:
        return f"More than {shown.limit} were found."
    if not shown.entries and shown.filter is not Filter.ALL:
        return "Nothing was found with this filter."
    return {0: "Nothing was found.", 1: "1 was found."}.get(
        len(shown.entries), f"{len(shown.entries)} were found."
    )


def before_deleting(local: LocalGame) -> Question:
    what = f"{game_words.title(local)}: {game_words.summary(local)}."
    records = " It will no longer count in your records or rating." if local.counts else ""
    return Question("Delete this game?", f"{what}{records} {ONLY_A_BACKUP}", "Delete")


def before_deleting_games(total: int) -> Question:
    detail = (
        f"This deletes {words.count(total, 'game')}, unfinished ones and friends' too, "
        f"and clears your records and rating. Studies stay. {ONLY_A_BACKUP} {KEEP_A_COPY}"
    )
    return Question("Delete all games?", detail, "Delete all")


def before_deleting_study(study: Study) -> Question:
    what = f"{study_routes.title(study)}: {study_routes.summary(study)}."
    return Question("Delete this study?", f"{what} {ONLY_A_BACKUP}", "Delete")


def before_deleting_studies(total: int) -> Question:
    what = f"This deletes {words.count(total, 'study')}, imported games too."
    return Question("Delete all studies?", f"{what} {ONLY_A_BACKUP} {KEEP_A_COPY}", "Delete all")
