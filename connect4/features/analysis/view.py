"""The analysis board."""

from collections.abc import Mapping
from enum import StrEnum, auto

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.analysis.state import Analysis
from connect4.rules import Colour, Column
from connect4.rules.study import Line, Study
from connect4.storage.openings import Openings
from connect4.text.writer import MAX_LENGTH
from connect4.ui.board import coach_scenes, column_scores
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words.question import Question

TOO_LONG = f"That was not added: a study holds {MAX_LENGTH:,} characters of moves and notes."
RESULTS = {Result.WIN: "won", Result.DRAW: "drew", Result.LOSS: "lost"}


class Action(StrEnum):
    FIRST = auto()
    PREVIOUS = auto()
    NEXT = auto()
    LAST = auto()
    GO_TO = auto()  # the move whose line is the button's value
    BACK_TO_THE_GAME = auto()
    PROMOTE = auto()
    DELETE = auto()
    PLAY_FROM_HERE = auto()
    THREATS = auto()
    SHARE = auto()
    KEEP = auto()
    PASTE = auto()
    IMPORT = auto()


def display(analysis: Analysis, openings: Openings) -> Display[Action]:
    game, study, best = analysis.game, analysis.study, analysis.scored.best
    message = words.state(game) + ("" if best is None else f" {words.forecast(game, best)}")
    behind, ahead = bool(game.moves), study.line_through(game.moves) != game.moves
    footers = _footers(analysis, openings)
    labels, is_scoring = column_scores.labels(analysis.scored), analysis.scored.task is not None
    scene = Scene(game, not game.outcome, labels=labels, footers=footers)
    threats = analysis.shows_threats
    return Display(
        title=study_routes.title(study) if study_routes.name(study) else "Analysis",
        scene=coach_scenes.with_threats(scene) if threats else scene,
        status=Status(_lead(analysis), message, colour_in_focus(game), busy=is_scoring),
        route=study_routes.to_study(
            study,
            analysis.kept_id,
            game.moves,
            you=analysis.you,
            threats="on" if threats else None,
            began=analysis.began,
        ),
        texts={
            "detail": coach_scenes.threats_found(game) if threats else "",
            "footers": "Under each column: how your own games went from there." * bool(footers),
            "too-long": TOO_LONG * analysis.is_too_long,
            "note": f"Note on {which(game.moves)}" if behind or ahead or study.notes else "",
            "keep": "Rename" if analysis.kept_id else "Keep",
            "kept": _kept(analysis),
        },
        actions={
            Action.FIRST: behind,
            Action.PREVIOUS: behind,
            Action.NEXT: ahead,
            Action.LAST: ahead,
            Action.PLAY_FROM_HERE: not game.outcome,
            Action.THREATS: True,
            Action.SHARE: True,
            Action.KEEP: analysis.can_keep,
            Action.PASTE: True,
            Action.IMPORT: True,
        }
        | ({Action.BACK_TO_THE_GAME: analysis.in_variation} if study.lines[1:] else {})
        | offered({Action.PROMOTE: analysis.in_variation, Action.DELETE: behind}),
        links=_links(analysis),
        switched_on=[Action.THREATS] * threats,
    )


def which(move: Line) -> str:
    """Name a move, as in "Red's move 3"."""
    index = len(move) - 1
    return f"{Colour.of_move(index).title()}'s move {index // 2 + 1}" if move else "the start"


def before_deleting(study: Study, move: Line) -> Question | None:
    """Return the question to ask, or None for a lone move with no note, which one tap restores."""
    moves = study.moves_from(move)
    notes = len(moves & study.notes.keys())
    if len(moves) == 1 and not notes:
        return None
    lost = words.count(len(moves), "move") + f" and {words.count(notes, 'note')}" * bool(notes)
    return Question(f"Delete from {which(move)}?", f"This deletes {lost}.", "Delete")


def _kept(analysis: Analysis) -> str:
    if analysis.kept_id:
        return "Kept in your studies, with every change."
    return "" if analysis.can_keep else "Play or paste some moves, and you can keep them."


def _lead(analysis: Analysis) -> str:
    if not analysis.move:
        return "Play both sides."
    if analysis.study.is_set_up(analysis.move):
        return "A position that was set up."
    judged = analysis.verdicts.get(analysis.move)
    who = "Variation," if analysis.in_variation else f"{analysis.game.to_move.other.title()} played"
    return f"{who} column {analysis.move[-1] + 1}{f': {judged.label}' if judged else ''}."


def _footers(analysis: Analysis, openings: Openings) -> Mapping[Column, tuple[str, ...]] | None:
    """Their room is kept past the opening too, so that the buttons stay under the finger."""
    if openings.is_empty:
        return None
    return {
        column: tuple(f"{word} {results[each]}" for each, word in RESULTS.items() if results[each])
        for column, results in openings.after(analysis.game.position).items()
    }


def _links(analysis: Analysis) -> dict[str, str]:
    game, study = analysis.game, analysis.study
    links = {
        "set-up": Route.to(
            ScreenId.SET_UP, game=game if game.moves else None, began=analysis.began
        ).url
    }
    if len(study.lines[0]) > study.start:
        sides = {"you": analysis.you, "start": study.start or None}
        links["review"] = Route.to(ScreenId.REVIEW, study.game, **sides).url
        links["drill"] = study_routes.to_repertoire(study, analysis.kept_id, analysis.you).url
    return links
