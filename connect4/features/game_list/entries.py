"""What the list says of each game and study, and what a search finds it by."""

import unicodedata
from datetime import date

from connect4 import words
from connect4.features.game_list.state import Copies, Entry, Section
from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.language import Message, _, day, pgettext
from connect4.players.local_game import LocalGame
from connect4.rules import Colour
from connect4.rules.study import NAME, Study
from connect4.storage.studies import KeptStudy
from connect4.ui import rows
from connect4.ui.routes import game_routes, study_routes
from connect4.ui.rows import DayOf, Row, Way
from connect4.ui.words import game_words

_DELETE_STUDY = Message("Delete this study")
# A row shows its month in short, and a search finds it in full too.
_MONTHS = (
    Message("January", context="month"),
    Message("February", context="month"),
    Message("March", context="month"),
    Message("April", context="month"),
    Message("May", context="month"),
    Message("June", context="month"),
    Message("July", context="month"),
    Message("August", context="month"),
    Message("September", context="month"),
    Message("October", context="month"),
    Message("November", context="month"),
    Message("December", context="month"),
)


def plain(text: str) -> str:
    """Return text as a search compares it: without case or accents, and with ordinary spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return (
        letters
        if letters.isascii()
        else "".join(c for c in letters if not unicodedata.combining(c))
    )


def of_game(section: Section, copies: Copies, day_of: DayOf) -> Entry:
    local, *others = copies.games
    time, row_id = local.ended or local.began, f"{section}-{local.id}"
    title, summary, when = game_words.title(local), game_words.summary(local), day_of(time)
    if local.is_over:
        heading, detail, way = summary, title, Way(game_routes.review(local))
    elif copies.is_behind_its_end:  # only a press may change which copy opens
        heading, detail, way = title, summary, Way(reopens=f"{row_id} 0")
    else:
        heading, detail, way = title, summary, Way(game_routes.play(local))
    further = tuple(_other_copy(copy, f"{row_id} {n}") for n, copy in enumerate(others, start=1))
    line = words.facts(detail, game_words.help_label(local), day(when))
    row = Row(row_id, heading, line, local.game, way, further)
    return Entry(section, copies, row, _text(row, _dates(when)), time, local.result)


def of_friend_game(game: FriendGame, scores: RunningScores, day_of: DayOf) -> Entry:
    section = Section.FINISHED if game.stage is Stage.OVER else Section.UNFINISHED
    row = rows.of_friend_game(game, scores, day_of)
    return Entry(
        section, game, row, _text(row, _dates(day_of(game.changed))), game.changed, game.result
    )


def of_study(section: Section, kept: KeptStudy, day_of: DayOf) -> Entry:
    """Return a study's entry. It shows its own players, result and date, where it has them."""
    study, players = kept.study, study_routes.players(kept.study)
    own_day = _own_day(study)
    when = own_day or day_of(kept.time // 1000)
    partly_known = study.tags.get("Date", "").replace("?", "").strip(" .-/")
    shown_day = day(when) if own_day or not partly_known else partly_known
    named = " – ".join(players) if players and NAME in study.tags else ""
    line = words.facts(named, _result(study), study_routes.summary(study), shown_day)
    way = Way(study_routes.to_study(study, kept.id))
    row = Row(
        f"study-{kept.id}",
        study_routes.title(study),
        line,
        study.game,
        way,
        delete_label=_DELETE_STUDY,
    )
    dates = _dates(when) if shown_day != partly_known else ""
    return Entry(section, kept, row, _text(row, dates, *study.tags.values(), *study.notes.values()))


def _other_copy(copy: LocalGame, value: str) -> tuple[str, Way]:
    summary = game_words.summary(copy)
    if copy.is_over:
        # Translators: of a game that went two ways. The summary is a label, such as "You lost".
        label = _("Review its other ending: {summary}", summary=summary)
        return label, Way(game_routes.review(copy), value)
    # Translators: of a game that went two ways. The summary is a label, such as "5 discs played".
    return _("Continue its other line: {summary}", summary=summary), Way(reopens=value)


def _result(study: Study) -> str:
    """Return how the main line ended, by the rules or else by its tag."""
    outcome = study.game.outcome or study.stated_outcome
    if outcome is None:
        return ""
    if (winner := outcome.winner) is None:
        return pgettext("result", "Drawn")
    players = study_routes.players(study)
    name = players[winner is Colour.YELLOW] if players else words.colour_name(winner)
    return _("{name} won", name=words.isolated(name))


def _own_day(study: Study) -> date | None:
    """Return the date in its tags, if that is a whole one with the year first, as in PGN."""
    try:
        year, month, nth = study.tags.get("Date", "").replace("-", ".").replace("/", ".").split(".")
        return date(int(year), int(month), int(nth)) if len(year) == len("2027") else None
    except (ValueError, OverflowError):
        return None


def _dates(when: date) -> str:
    return f"{when} {_MONTHS[when.month - 1]()}"


def _text(row: Row, *more: str) -> str:
    return plain(" ".join([row.heading, row.facts, str(row.game), *more]))
