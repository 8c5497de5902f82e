"""A puzzle."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.puzzle.state import Attempt
from connect4.ui.board.scene import Label, Mark, Scene, Sign, Tone
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import Route, ScreenId


class Action(StrEnum):
    HINT = auto()
    RESTART = auto()
    SKIP = auto()
    NEXT_PUZZLE = auto()


def display(attempt: Attempt) -> Display[Action]:
    solved, has_next = attempt.is_solved, len(attempt.series.members) > 1
    return Display(
        title=_title(attempt),
        scene=_scene(attempt),
        status=_status(attempt),
        route=_route(attempt),
        actions={Action.RESTART: bool(attempt.played or attempt.tried)}
        | ({} if solved else {Action.HINT: attempt.can_move})
        | offered({Action.NEXT_PUZZLE if solved else Action.SKIP: has_next}),
    )


def _title(attempt: Attempt) -> str:
    series = attempt.series
    if series.grade is None:
        return "From your games"
    number = series.members.index(str(attempt.puzzle.game)) + 1
    return f"{'Daily puzzle' if series.is_daily else f'Puzzle {number}'} · {series.grade}"


def _route(attempt: Attempt) -> Route:
    """While the defence is still to come, the address stays at the person's last turn."""
    played = len(attempt.played)
    at = played if attempt.is_solved else played - played % 2
    daily = "yes" if attempt.series.is_daily else None
    return Route.to(ScreenId.PUZZLE, attempt.puzzle.game, daily=daily, at=at or None)


def _scene(attempt: Attempt) -> Scene:
    game, colour = attempt.game, attempt.puzzle.game.to_move
    labels = dict.fromkeys(attempt.tried, Label("no", Tone.LOSS))
    if attempt.wrong is not None and game.last_cell:
        return Scene(game, marks=(Mark(game.last_cell, Sign.BAD, colour),), labels=labels)
    scene = Scene(game, attempt.can_move, labels=labels, celebrates=game.position.is_won)
    return scene.with_hint(attempt.next_column) if attempt.hinted else scene


def _status(attempt: Attempt) -> Status:
    colour = attempt.puzzle.game.to_move
    lead = words.last_move(attempt.game, colour)
    if attempt.is_solved:
        return Status(lead, "Solved!", colour)
    if attempt.wrong is not None:
        return Status(lead, "That does not win in time.", colour)
    if attempt.is_waiting:
        return Status(lead, f"Right! {colour.other.title()} defends…", colour.other)
    if attempt.tried or attempt.hinted:
        missed = f"Column {attempt.tried[-1] + 1} does not win in time. " if attempt.tried else ""
        advice = (
            f"Hint: try column {attempt.next_column + 1}." if attempt.hinted else "Try another."
        )
        lead = missed + advice
    goal = f"{colour.title()} to move and win in {words.count(attempt.moves_left, 'move')}."
    return Status(lead, goal, colour)
