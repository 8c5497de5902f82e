"""A puzzle."""

from connect4 import words
from connect4.features.puzzle.state import Attempt
from connect4.ui.board.scene import Label, Mark, Scene, Sign, Tone
from connect4.ui.display import Display, Status, offered


def display(attempt: Attempt, title: str, *, has_next: bool) -> Display:
    solved = attempt.is_solved
    return Display(
        title=title,
        scene=_scene(attempt),
        status=_status(attempt),
        actions={"restart": bool(attempt.played or attempt.tried)}
        | ({} if solved else {"hint": attempt.can_move})
        | offered(next_puzzle=solved and has_next, skip=not solved and has_next),
    )


def _scene(attempt: Attempt) -> Scene:
    game, colour = attempt.game, attempt.puzzle.game.to_move
    labels = dict.fromkeys(attempt.tried, Label("no", Tone.LOSS))
    if attempt.wrong is not None and game.last_cell:
        return Scene(game, marks=(Mark(game.last_cell, Sign.BAD, colour),), labels=labels)
    scene = Scene(game, attempt.can_move, labels=labels)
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
