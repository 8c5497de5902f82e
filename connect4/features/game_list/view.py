"""What the list says around its rows, and what it asks before a deletion."""

from enum import StrEnum, auto

from connect4.features.game_list.state import Filter, GameList, Section
from connect4.language import Message, _, ngettext, pgettext
from connect4.players.local_game import LocalGame
from connect4.rules.study import Study
from connect4.ui.paint import Paint, aria, text
from connect4.ui.routes import study_routes
from connect4.ui.words import game_words
from connect4.ui.words.game_words import described, joined
from connect4.ui.words.question import Question

ONLY_A_BACKUP = Message("Only a backup can undo this.")
# Translators: "one" is a backup.
KEEP_A_COPY = Message("To make one, use Export in Settings first.")
FILTER_LABELS = {
    Filter.ALL: Message("All", context="filter of games"),
    Filter.UNFINISHED: Message("Unfinished", context="filter of games"),
    Filter.WON: Message("Won", context="filter of games"),
    Filter.LOST: Message("Lost", context="filter of games"),
    Filter.FRIENDS: Message("Friends", context="filter of games"),
    Filter.STUDIES: Message("Studies", context="filter of games"),
    Filter.IMPORTED: Message("Imported", context="filter of games"),
}
_NONE_YET = {
    Filter.ALL: Message("None yet. Every game that you play is kept here."),
    Filter.UNFINISHED: Message("You have finished every game."),
    Filter.WON: Message("No wins yet."),
    Filter.LOST: Message("No losses yet."),
    Filter.FRIENDS: Message("No games with friends yet."),
    # Translators: there are no studies yet.
    Filter.STUDIES: Message("None yet. In Analysis you can name any game and keep it here."),
    # Translators: there are no imported games yet. Import is a button.
    Filter.IMPORTED: Message("None yet. Import takes a file of games."),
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
    return _("Studies") if shown.filter in (Filter.STUDIES, Filter.IMPORTED) else _("Your games")


def summary(shown: GameList) -> str:
    if shown.is_searching:
        return ""
    if not shown.query.strip():
        return "" if shown.entries else _NONE_YET[shown.filter]()
    if shown.has_more:
        # Translators: of games and studies, in a search.
        return ngettext("More than {n} was found.", "More than {n} were found.", shown.limit)
    if shown.entries:
        # Translators: of games and studies, in a search.
        return ngettext("{n} was found.", "{n} were found.", len(shown.entries))
    if shown.filter is Filter.ALL:
        return _("Nothing was found.")
    return _("Nothing was found with this filter.")


def before_deleting(local: LocalGame) -> Question:
    detail = joined(
        described(game_words.title(local), game_words.summary(local)),
        # Translators: "it" is a game that is about to be deleted.
        _("It will no longer count in your records or rating.") if local.counts else "",
        ONLY_A_BACKUP(),
    )
    return Question(_("Delete this game?"), detail, pgettext("button", "Delete"))


def before_deleting_games(total: int) -> Question:
    what = ngettext(
        "This deletes {n} game, unfinished ones and friends' too, "
        "and clears your records and rating.",
        "This deletes {n} games, unfinished ones and friends' too, "
        "and clears your records and rating.",
        total,
    )
    detail = joined(what, _("Studies stay."), ONLY_A_BACKUP(), KEEP_A_COPY())
    return Question(_("Delete all games?"), detail, pgettext("button, of games", "Delete all"))


def before_deleting_study(study: Study) -> Question:
    what = described(study_routes.title(study), study_routes.summary(study))
    return Question(
        _("Delete this study?"), joined(what, ONLY_A_BACKUP()), pgettext("button", "Delete")
    )


def before_deleting_studies(total: int) -> Question:
    what = ngettext(
        "This deletes {n} study, imported games too.",
        "This deletes {n} studies, imported games too.",
        total,
    )
    detail = joined(what, ONLY_A_BACKUP(), KEEP_A_COPY())
    return Question(_("Delete all studies?"), detail, pgettext("button, of studies", "Delete all"))
