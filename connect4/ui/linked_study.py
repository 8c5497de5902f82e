"""The study in an address, and the lines to drill that an address names."""

from dataclasses import replace
from typing import NamedTuple

from connect4.coach import repertoire
from connect4.coach.repertoire import Repertoire
from connect4.language import Message, _
from connect4.rules import Colour, GameError
from connect4.rules.study import Study
from connect4.storage.saves import Saves
from connect4.storage.studies import STUDIES
from connect4.text import reader
from connect4.ui.routes.route import Route

NOT_HERE = Message("That study is not kept on this device, so this is only its main line.")


class LinkedStudy(NamedTuple):
    study: Study
    kept_id: str = ""
    note: str = ""  # anything that the person should be told


def linked_study(saves: Saves, route: Route) -> LinkedStudy:
    """Read what `study_routes.to_study` wrote. Raises `GameError`."""
    details, reading = route.details, reader.read_linked(route.subject)
    if kept := saves.get(STUDIES, details.get("study", "")):
        return LinkedStudy(kept.study, kept.id, reading.note)
    if "text" in details:
        return LinkedStudy(reader.read(details["text"]).study, note=reading.note)
    start = route.number("start", range(len(reading.study.lines[0]) + 1))
    study = replace(reading.study, start=start or reading.study.start)
    return LinkedStudy(study, note=NOT_HERE() if "study" in details else reading.note)


def linked_repertoire(saves: Saves, route: Route) -> Repertoire:
    """Return the lines of the study in an address or, if it has none, the ready ones."""
    if not route.subject:
        return repertoire.ready()
    study, kept_id, _note = linked_study(saves, route)
    if "study" in route.details and not kept_id:
        raise GameError(_("that study is not kept on this device"))
    return repertoire.of_study(study, route.colour("you") or Colour.RED)


def no_lines(side: Colour) -> str:
    """Return the cause for which a study cannot be drilled from one side."""
    if side is Colour.RED:
        return _("the study has no move for red")
    return _("the study has no move for yellow")
