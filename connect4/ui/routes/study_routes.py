"""The address of a study, and what it is called."""

from dataclasses import replace

from connect4.language import _, ngettext, npgettext, pgettext
from connect4.rules import notation
from connect4.rules.study import NAME, Line, Study
from connect4.text import writer
from connect4.ui.routes.route import Route, ScreenId

TITLE_LENGTH = 60  # characters; a longer one is cut short where it is shown
_PLAYERS = [("Red", "Yellow"), ("White", "Black"), ("Player1", "Player2")]  # tags


def to_study(study: Study, kept_id: str = "", move: Line | None = None, **details: object) -> Route:
    """Return a study's address. It holds all of an unkept study, so a reload loses nothing."""
    is_on_main_line = move is None or study.fork(move) == move
    return Route.to(
        ScreenId.ANALYSIS,
        study.game,
        at=len(move) if move is not None and is_on_main_line and move != study.lines[0] else None,
        move=None if move is None or is_on_main_line else notation.digits(move),
        start=study.start or None,
        **details,
        study=kept_id or None,
        text=None if kept_id or study.is_plain else writer.study_text(study),
    )


def to_repertoire(study: Study, kept_id: str, side: str | None) -> Route:
    return replace(to_study(study, kept_id, you=side), screen=ScreenId.REPERTOIRE)


def same_repertoire(route: Route, screen: ScreenId, **details: object) -> Route:
    """Return the address of another screen for the repertoire that `route` names."""
    kept = {name: route.details.get(name) for name in ("you", "start", "study", "text")}
    return Route.to(screen, route.subject, **kept | details)


def name(study: Study) -> str:
    """Return the name that it was given, or else what its tags say of it. It may be empty."""
    tags, pair = _known_tags(study), " – ".join(players(study) or ())
    return tags.get(NAME) or ", ".join(filter(None, [pair, tags.get("Event")]))


def players(study: Study) -> tuple[str, str] | None:
    """Return red's and yellow's names, if its tags have both."""
    tags = _known_tags(study)
    return next(((tags[a], tags[b]) for a, b in _PLAYERS if a in tags and b in tags), None)


def title(study: Study) -> str:
    if text := name(study):
        return text if len(text) <= TITLE_LENGTH else f"{text[: TITLE_LENGTH - 1]}…"
    if study.start:
        # Translators: the title of a study with no name. {moves} are digits, such as 4455.
        return _("Position {moves}", moves=study.game)
    if study.game.moves:
        # Translators: the title of a study with no name. {moves} are digits, such as 4455.
        return _("Game {moves}", moves=study.game)
    return pgettext("title of a study with no moves", "Game")


def repertoire_title(study: Study | None) -> str:
    """Return what the lines of a study are called, or with no study the ready ones."""
    return title(study) if study else _("Beat Perfect")


def summary(study: Study) -> str:
    counts = [ngettext("{n} move", "{n} moves", len(study.lines[0]))]
    if variations := len(study.lines) - 1:
        counts.append(ngettext("{n} variation", "{n} variations", variations))
    if study.notes:
        counts.append(npgettext("comments on moves", "{n} note", "{n} notes", len(study.notes)))
    return ", ".join(counts)


def _known_tags(study: Study) -> dict[str, str]:
    return {tag: value for tag, value in study.tags.items() if value != "?"}
