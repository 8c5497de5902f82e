"""A Sprint: before it begins, while it runs, and its result."""

from enum import StrEnum, auto

from connect4 import words
from connect4.coach import sprint
from connect4.features.sprint.state import LENGTH, Sprint
from connect4.players.clock import clock_face
from connect4.rules import Game
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.exercise import view
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes.route import Route, ScreenId

RULES = (
    "The puzzles start easy and get harder. Each has one answer, and you get one try. "
    "A miss costs only time, while you see the answer."
)
SQUARES_IN_A_ROW = 10


class Action(StrEnum):
    BEGIN = auto()
    SHARE = auto()


def display(state: Sprint) -> Display[Action]:
    scene, status = _running(state) if state.is_running else (_still(state), _at_rest(state))
    seconds = -((state.elapsed - LENGTH) // 1000)
    missed = [number for number, is_solved in enumerate(state.results) if not is_solved]
    first_missed = sprint.puzzle(state.began, missed[0]).moves if missed and state.is_over else ""
    return Display(
        title="Sprint",
        scene=scene,
        status=status,
        route=state.route,
        texts={
            "clock": clock_face(seconds) if state.is_running else "",
            "solved": f"{state.solved} solved" if state.is_running else "",
            "begin": "" if state.is_running else "Sprint again" if state.began else "Start",
            "detail": "" if state.began else RULES,
            "squares": _squares(state) if state.is_over else "",
        },
        actions=offered({Action.BEGIN: not state.is_running, Action.SHARE: state.is_over}),
        links={"missed": first_missed and Route(ScreenId.PUZZLE, first_missed).url},
    )


def shared_result(state: Sprint) -> str:
    solved = words.count(state.solved, "puzzle")
    return f"Connect Four Sprint: {solved} in three minutes.\n{_squares(state)}".rstrip()


def _squares(state: Sprint) -> str:
    squares = "".join("✅" if is_solved else "❌" for is_solved in state.results)
    starts = range(0, len(squares), SQUARES_IN_A_ROW)
    return "\n".join(squares[start : start + SQUARES_IN_A_ROW] for start in starts)


def _still(state: Sprint) -> Scene:
    return Scene(state.game if state.began else Game())


def _at_rest(state: Sprint) -> Status:
    best = f"Your best is {state.best}." if state.best else ""
    if not state.began:
        return Status(best, "How many puzzles can you solve in three minutes?")
    if state.solved > state.best:
        best = "That is your best yet!"
    return Status(f"Time is up. {best}", f"You solved {words.count(state.solved, 'puzzle')}.")


def _running(state: Sprint) -> tuple[Scene, Status]:
    exercise = Exercise(state.puzzle, state.played)
    game, colour, answer = exercise.game, exercise.colour, exercise.solution[0]
    if state.missed_at is not None:
        scene = Scene(game).with_hint(answer, "right")
        return scene, Status(view.task(exercise), f"Missed. It was column {answer + 1}.", colour)
    if state.played:
        lead = f"Right! {view.last_move(game, exercise.voice)}"
    else:
        lead = f"Puzzle {len(state.results) + 1}. You are {colour}."
        lead = f"Solved! {lead}" if state.results[-1:] == (True,) else lead
    return Scene(game, takes_moves=True), Status(lead, view.task(exercise), colour)
