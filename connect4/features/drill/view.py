"""A line of a repertoire."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4 import words
from connect4.coach import repertoire
from connect4.coach.puzzles import Goal
from connect4.features.drill.state import Drill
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
        status = Status(lead, "That is the line. Now play it from memory.", colour)
        return Shown(Scene(game), status, _note(drill))
    if drill.is_solved:
        detail = "Train will bring back where you slipped." if drill.wrong else "Not one slip."
        is_won = game.position.is_won and game.to_move is not colour
        status = Status(lead, words.state(game, colour), colour)
        return Shown(Scene(game, celebrates=is_won), status, detail)
    if not drill.can_move:
        status = Status(lead, f"{game.to_move.title()} replies…", game.to_move, busy=True)
        return Shown(Scene(game), status, _left_the_line(drill) or _note(drill))
    shown = _given(drill, drill.expected[0]) if drill.is_shown and drill.expected else _asked(drill)
    return shown if drill.aside is None else _aside(drill, shown, drill.aside)


def _given(drill: Drill, column: Column) -> Shown:
    game, colour, sound = drill.game, drill.colour, drill.sound_columns
    scene = Scene(game, takes_moves=True).with_hint(column, "play")
    lead = f"A new line. {view.last_move(game, drill.voice)}"
    if not sound:
        worth = ""
    elif column not in sound:
        worth = f"Take care: this move is an error. The solver prefers {words.columns(sound)}."
    elif drill.goal is Goal.KEEP_WIN:
        worth = "It wins, and so do others." if sound[1:] else "It is the only move that wins."
    else:
        worth = "It holds the draw." if drill.goal is Goal.KEEP_DRAW else "It holds out well."
    detail = f"{_note(drill)} {worth}".strip()
    return Shown(scene, Status(lead, f"Play column {column + 1}.", colour), detail)


def _asked(drill: Drill) -> Shown:
    shown, discs, end = view.show(drill), len(drill.game.moves), len(drill.target.moves)
    task, detail = "" if drill.scored.best is None else shown.status.message, _left_the_line(drill)
    if discs < end:
        total, left = (end - drill.line.start + 1) // 2, (end - discs + 1) // 2
        message = f"From memory: move {total - left + 1} of {total}."
    elif discs == end + 1:
        message, detail = "Line done! Now play on to the end.", f"{detail} {task}".strip()
    else:
        message = task or "Your move."
    status = replace(shown.status, message=message)
    return shown._replace(status=status, detail=shown.detail or detail)


def _aside(drill: Drill, shown: Shown, column: Column) -> Shown:
    detail = f"Column {column + 1} is a good move, but this line has another."
    if not drill.is_shown:
        detail = f"{detail} Find its move, or press that column again to play on."
    scene = replace(shown.scene, labels={**shown.scene.labels, column: Label("good")})
    return shown._replace(scene=scene, detail=detail)


def _left_the_line(drill: Drill) -> str:
    """Say what the line had, if the person's last move was another sound one."""
    game = drill.game
    before = game.upto(max(len(game.moves) - (2 if drill.can_move else 1), 0))
    rest = repertoire.rest_of(drill.target, before.position)
    after = game.upto(len(before.moves) + 1).position
    if len(game.moves) < drill.line.start + 2 or not rest or drill.is_on_the_line(after):
        return ""
    return f"Your move is good too. The line has column {rest[0] + 1}."


def _note(drill: Drill) -> str:
    """Return the study's own note on the last move, while its line is being shown."""
    study = drill.repertoire.study
    return study.notes.get(drill.game.moves, "") if study and drill.is_shown else ""


def _standing(drill: Drill) -> str:
    if drill.trying and drill.trying.feedback and not drill.is_shown:
        return "This position will come back in Train."
    due = drill.memory.due
    if not (due and drill.is_past_the_line and due > drill.today):
        return ""
    days = (due - drill.today).days
    when = f"This line comes back in {days} days." if days > 1 else "This line comes back tomorrow."
    return f"Mastered! {when}" if drill.memory.is_mastered else when
