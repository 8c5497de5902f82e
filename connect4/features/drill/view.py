"""A line of a repertoire."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4 import words
from connect4.coach import repertoire
from connect4.coach.puzzles import Goal
from connect4.features.drill.state import Drill
from connect4.language import _, ngettext, pgettext
from connect4.rules import Column
from connect4.ui.board.scene import Label, Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.exercise import view
from connect4.ui.exercise.view import Shown
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route, ScreenId


class Action(StrEnum):
    TAKE_BACK = auto()
    FROM_MEMORY = auto()
    HINT = auto()
    RESTART = auto()
    NEXT_LINE = auto()
    LEAVE_LINE = auto()  # the same, while it is not the main button


def display(drill: Drill) -> Display[Action]:
    shown = _show(drill)
    is_judged = drill.trying and drill.trying.feedback
    is_asked, is_over = not drill.is_shown, drill.is_solved and not drill.is_shown
    return Display(
        title=study_routes.repertoire_title(drill.repertoire.study),
        scene=shown.scene,
        status=shown.status,
        route=drill.route,
        texts={"detail": shown.detail, "standing": _standing(drill)},
        actions=({Action.HINT: drill.can_hint} if is_asked and not (is_over or is_judged) else {})
        | offered(
            {
                Action.TAKE_BACK: is_judged,
                Action.FROM_MEMORY: drill.is_shown and drill.is_solved,
                Action.RESTART: is_asked and drill.played and not drill.trying,
                Action.NEXT_LINE: is_over,
                Action.LEAVE_LINE: is_asked and drill.is_past_the_line and not is_over,
            }
        ),
        links={
            "show": shown.show,
            "overview": study_routes.same_repertoire(drill.source, ScreenId.REPERTOIRE).url,
            "analyse": Route.to(ScreenId.ANALYSIS, drill.game).url,
        },
    )


def _show(drill: Drill) -> Shown:
    game, colour = drill.game, drill.colour
    lead = view.last_move(game, drill.voice)
    if drill.trying:
        return view.show(drill)
    if drill.is_shown and drill.is_solved:
        status = Status(lead, _("That is the line. Now play it from memory."), colour)
        return Shown(Scene(game), status, _note(drill))
    if drill.is_solved:
        detail = (
            _("Train will bring back where you slipped.") if drill.wrong else _("Not one slip.")
        )
        is_won = game.position.is_won and game.to_move is not colour
        status = Status(lead, words.state(game, colour), colour)
        return Shown(Scene(game, celebrates=is_won), status, detail)
    if not drill.can_move:
        message = _("{name} replies…", name=words.colour_name(game.to_move))
        status = Status(lead, message, game.to_move, busy=True)
        return Shown(Scene(game), status, _left_the_line(drill) or _note(drill))
    shown = _given(drill, drill.expected[0]) if drill.is_shown and drill.expected else _asked(drill)
    return shown if drill.aside is None else _aside(drill, shown, drill.aside)


def _given(drill: Drill, column: Column) -> Shown:
    game = drill.game
    # Translators: the move to play. There is room for about six letters.
    scene = Scene(game, takes_moves=True).with_hint(column, pgettext("over a column", "play"))
    # Translators: a line is a sequence of moves to learn.
    lead = " ".join([_("A new line."), view.last_move(game, drill.voice)])
    status = Status(lead, _("Play column {column}.", column=column + 1), drill.colour)
    return Shown(scene, status, f"{_note(drill)} {_worth(drill, column)}".strip())


def _worth(drill: Drill, column: Column) -> str:
    """Say how good the line's move is, once every score is known."""
    if not (sound := drill.sound_columns):
        return ""
    if column not in sound:
        return _(
            "Take care: this move is an error. The solver prefers column {columns}.",
            columns=words.one_of(sound),
        )
    if drill.goal is Goal.KEEP_WIN:
        return _("It wins, and so do others.") if sound[1:] else _("It is the only move that wins.")
    # Translators: "it" is a move.
    return _("It holds the draw.") if drill.goal is Goal.KEEP_DRAW else _("It holds out well.")


def _asked(drill: Drill) -> Shown:
    shown, discs, end = view.show(drill), len(drill.game.moves), len(drill.target.moves)
    task, detail = "" if drill.scored.best is None else shown.status.message, _left_the_line(drill)
    if discs < end:
        total, left = (end - drill.line.start + 1) // 2, (end - discs + 1) // 2
        message = _("From memory: move {number} of {total}.", number=total - left + 1, total=total)
    elif discs == end + 1:
        message, detail = _("Line done! Now play on to the end."), f"{detail} {task}".strip()
    else:
        message = task or _("Your move.")
    status = replace(shown.status, message=message)
    return shown._replace(status=status, detail=shown.detail or detail)


def _aside(drill: Drill, shown: Shown, column: Column) -> Shown:
    sentences = [_("Column {column} is a good move, but this line has another.", column=column + 1)]
    if not drill.is_shown:
        # Translators: "its move" is the one in the line that is being learned.
        sentences.append(_("Find its move, or press that column again to play on."))
    # Translators: a good move. There is room for about six letters.
    label = Label(pgettext("over a column", "good"))
    scene = replace(shown.scene, labels={**shown.scene.labels, column: label})
    return shown._replace(scene=scene, detail=" ".join(sentences))


def _left_the_line(drill: Drill) -> str:
    """Say what the line had, if the person's last move was another sound one."""
    game = drill.game
    before = game.upto(max(len(game.moves) - (2 if drill.can_move else 1), 0))
    rest = repertoire.rest_of(drill.target, before.position)
    after = game.upto(len(before.moves) + 1).position
    if len(game.moves) < drill.line.start + 2 or not rest or drill.is_on_the_line(after):
        return ""
    return _("Your move is good too. The line has column {column}.", column=rest[0] + 1)


def _note(drill: Drill) -> str:
    """Return the study's own note on the last move, while its line is being shown."""
    study = drill.repertoire.study
    return study.notes.get(drill.game.moves, "") if study and drill.is_shown else ""


def _standing(drill: Drill) -> str:
    if drill.trying and drill.trying.feedback and not drill.is_shown:
        return _("This position will come back in Train.")
    due = drill.memory.due
    if not (due and drill.is_past_the_line and due > drill.today):
        return ""
    days = (due - drill.today).days
    if days == 1:
        when = _("This line comes back tomorrow.")
    else:
        when = ngettext(
            "This line comes back in {n} day.", "This line comes back in {n} days.", days
        )
    # Translators: the player has mastered a line of moves.
    return " ".join([_("Mastered!"), when]) if drill.memory.is_mastered else when
