"""The analysis board."""

from collections.abc import Mapping
from enum import StrEnum, auto

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.analysis.state import Analysis
from connect4.language import Message, _, ngettext, npgettext, number, pgettext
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

TOO_LONG = Message("That was not added: a study holds {most} characters of moves and notes.")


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
        title=study_routes.title(study) if study_routes.name(study) else _("Analysis"),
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
            "footers": _("Under each column: how your own games went from there.") * bool(footers),
            "too-long": TOO_LONG(most=number(MAX_LENGTH)) * analysis.is_too_long,
            "note": _note_on(game.moves) if behind or ahead or study.notes else "",
            "keep": pgettext("button", "Rename")
            if analysis.kept_id
            else pgettext("save a study", "Keep"),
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


def which(move: Line) -> dict[str, object]:
    """Return the `name` and the `number` of a move, for a message such as "Red's move 3"."""
    index = len(move) - 1
    return {"name": words.colour_name(Colour.of_move(index)), "number": index // 2 + 1}


def before_deleting(study: Study, move: Line) -> Question | None:
    """Return the question to ask, or None for a lone move with no note, which one tap restores."""
    moves = study.moves_from(move)
    notes = len(moves & study.notes.keys())
    if len(moves) == 1 and not notes:
        return None
    lost = [ngettext("This deletes {n} move.", "This deletes {n} moves.", len(moves))]
    if notes:
        lost.append(ngettext("It also deletes {n} note.", "It also deletes {n} notes.", notes))
    # Translators: that move and all that follow it.
    title = _("Delete from {name}'s move {number}?", **which(move))
    return Question(title, " ".join(lost), pgettext("button", "Delete"))


def _note_on(move: Line) -> str:
    # Translators: the label of a field for the player's note on a move, or on the empty board.
    return _("Note on {name}'s move {number}", **which(move)) if move else _("Note on the start")


def _kept(analysis: Analysis) -> str:
    if analysis.kept_id:
        return _("Kept in your studies, with every change.")
    return "" if analysis.can_keep else _("Play or paste some moves, and you can keep them.")


def _lead(analysis: Analysis) -> str:
    if not analysis.move:
        return _("Play both sides.")
    if analysis.study.is_set_up(analysis.move):
        return _("A position that was set up.")
    judged, column = analysis.verdicts.get(analysis.move), analysis.move[-1] + 1
    if analysis.in_variation:
        if not judged:
            return _("Variation, column {column}.", column=column)
        # Translators: {verdict} is a label such as "blunder".
        return _("Variation, column {column}: {verdict}.", column=column, verdict=judged.label)
    played = {"name": words.colour_name(analysis.game.to_move.other), "column": column}
    if not judged:
        return _("{name} played column {column}.", **played)
    # Translators: {verdict} is a label such as "blunder".
    return _("{name} played column {column}: {verdict}.", verdict=judged.label, **played)


def _footers(analysis: Analysis, openings: Openings) -> Mapping[Column, tuple[str, ...]] | None:
    """Their room is kept past the opening too, so that the buttons stay under the finger."""
    if openings.is_empty:
        return None
    return {
        column: _results(results[Result.WIN], results[Result.DRAW], results[Result.LOSS])
        for column, results in openings.after(analysis.game.position).items()
    }


def _results(won: int, drew: int, lost: int) -> tuple[str, ...]:
    lines = (
        # Translators: how many games the player won. There is room for about eight letters.
        (won, npgettext("under a column", "won {n}", "won {n}", won)),
        (drew, npgettext("under a column", "drew {n}", "drew {n}", drew)),
        (lost, npgettext("under a column", "lost {n}", "lost {n}", lost)),
    )
    return tuple(line for count, line in lines if count)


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
