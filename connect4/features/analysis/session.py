"""Opens a study from its address, and stores each change to one that is kept."""

from dataclasses import replace

from connect4.features.analysis.state import Analysis
from connect4.rules import Game, notation
from connect4.storage.saves import Saves
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.ui.board.column_scores import ColumnScores
from connect4.ui.linked_study import linked_study
from connect4.ui.loop import Session
from connect4.ui.routes.route import Route


class StudySession(Session[Analysis]):
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def open(self, route: Route) -> tuple[Analysis, str]:
        """Return the state, and anything that the person should be told. Raises `GameError`."""
        details, (study, kept_id, note) = route.details, linked_study(self._saves, route)
        main = study.lines[0]
        move = main[: route.number("at", range(len(main)))]
        if "move" in details:
            move = notation.from_digits(details["move"]).moves
        you = details.get("you")
        threats, began = "threats" in details, route.colour("began")
        analysis = Analysis(study, ColumnScores(Game()), kept_id, you, threats, began)
        return analysis.go_to(move), note

    def load(self, state: Analysis) -> Analysis:
        """Take in what another tab has done. If it deleted the study, this is no longer kept."""
        if not state.kept_id:
            return state
        kept = self._saves.get(STUDIES, state.kept_id)
        if kept is None:
            return replace(state, kept_id="")
        return state if kept.study == state.study else state.showing(kept.study)

    def save(self, before: Analysis, after: Analysis) -> Analysis:
        if not after.kept_id or (after.kept_id, after.study) == (before.kept_id, before.study):
            return after
        if (current := self.load(before)) is not before:
            return current
        self._saves.put(STUDIES, KeptStudy(after.kept_id, after.study))
        return after


def keep(analysis: Analysis, name: str, now: int) -> Analysis:
    """Name the study, and give it the id under which it is stored from now on."""
    if not analysis.can_keep:
        return analysis
    named = analysis.name(name)
    if named.is_too_long or named.kept_id:
        return named
    return replace(named, kept_id=KeptStudy.new(named.study, now).id)
