"""Opens a study from its address, and stores each change to one that is kept."""

from dataclasses import replace

from connect4.features.analysis.state import Analysis
from connect4.rules import Game, notation
from connect4.storage.kinds import STUDIES
from connect4.storage.saves import Saves
from connect4.storage.study_formats import KeptStudy
from connect4.text import reader
from connect4.ui.board.column_scores import ColumnScores
from connect4.ui.routes.route import Route

NOT_HERE = "That study is not kept on this device, so this is only its main line."


def open_study(saves: Saves, route: Route) -> tuple[Analysis, str]:
    """With anything that the person should be told. Raises `GameError`."""
    details = route.details
    study, note, *_ = reader.read_linked(route.subject)
    if kept := saves.get(STUDIES, details.get("study", "")):
        study = kept.study
    elif "text" in details:
        study = reader.read(details["text"]).study
    else:
        start = route.number("start", range(len(study.lines[0]) + 1))
        study = replace(study, start=start or study.start)
        note = NOT_HERE if "study" in details else note
    main = study.lines[0]
    move = main[: route.number("at", range(len(main)))]
    if "move" in details:
        move = notation.from_digits(details["move"]).moves
    analysis = Analysis(
        study,
        ColumnScores(Game()),
        kept.id if kept else "",
        details.get("you"),
        "threats" in details,
    )
    return analysis.go_to(move), note


def keep(analysis: Analysis, name: str, now: int) -> Analysis:
    named = analysis.name(name)
    if named.is_too_long or named.kept_id:
        return named
    return replace(named, kept_id=KeptStudy.new(named.study, now).id)


def refresh(saves: Saves, analysis: Analysis) -> Analysis:
    """Take in what another tab has done. If it deleted the study, this one is no longer kept."""
    if not analysis.kept_id:
        return analysis
    kept = saves.get(STUDIES, analysis.kept_id)
    if kept is None:
        return replace(analysis, kept_id="")
    return analysis if kept.study == analysis.study else analysis.showing(kept.study)


def save(saves: Saves, before: Analysis, after: Analysis) -> None:
    if after.kept_id and (after.kept_id, after.study) != (before.kept_id, before.study):
        saves.put(STUDIES, KeptStudy(after.kept_id, after.study))
