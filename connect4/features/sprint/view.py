"""A Sprint: before it begins, while it runs, and its result."""

from enum import StrEnum, auto

from connect4.coach import sprint
from connect4.features.sprint.state import LENGTH, Sprint
from connect4.language import Message, _, ngettext, npgettext, pgettext
from connect4.players.clock import clock_face
from connect4.rules import Game
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.exercise import view
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words.game_words import you_are

RULES = Message(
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
    solved = npgettext("puzzles", "{n} solved", "{n} solved", state.solved)
    begin = _("Sprint again") if state.began else pgettext("button", "Start")
    return Display(
        title=_("Sprint"),
        scene=scene,
        status=status,
        route=state.route,
        texts={
            "clock": clock_face(seconds) if state.is_running else "",
            "solved": solved if state.is_running else "",
            "begin": "" if state.is_running else begin,
            "detail": "" if state.began else RULES(),
            "squares": _squares(state) if state.is_over else "",
        },
        actions=offered({Action.BEGIN: not state.is_running, Action.SHARE: state.is_over}),
        links={"missed": first_missed and Route(ScreenId.PUZZLE, first_missed).url},
    )


def shared_result(state: Sprint) -> str:
    result = ngettext(
        "Connect Four Sprint: {n} puzzle in three minutes.",
        "Connect Four Sprint: {n} puzzles in three minutes.",
        state.solved,
    )
    return f"{result}\n{_squares(state)}".rstrip()


def _squares(state: Sprint) -> str:
    squares = "".join("✅" if is_solved else "❌" for is_solved in state.results)
    starts = range(0, len(squares), SQUARES_IN_A_ROW)
    return "\n".join(squares[start : start + SQUARES_IN_A_ROW] for start in starts)


def _still(state: Sprint) -> Scene:
    return Scene(state.game if state.began else Game())


def _at_rest(state: Sprint) -> Status:
    # Translators: the most puzzles that the player has solved in a Sprint.
    best = _("Your best is {best}.", best=state.best) if state.best else ""
    if not state.began:
        return Status(best, _("How many puzzles can you solve in three minutes?"))
    if state.solved > state.best:
        best = _("That is your best yet!")
    solved = ngettext("You solved {n} puzzle.", "You solved {n} puzzles.", state.solved)
    return Status(" ".join([_("Time is up."), best]), solved)


def _running(state: Sprint) -> tuple[Scene, Status]:
    exercise = Exercise(state.puzzle, state.played)
    game, colour, answer = exercise.game, exercise.colour, exercise.solution[0]
    if state.missed_at is not None:
        # Translators: the correct move. There is room for about six letters.
        scene = Scene(game).with_hint(answer, pgettext("over a column", "right"))
        message = _("Missed. It was column {column}.", column=answer + 1)
        return scene, Status(view.task(exercise), message, colour)
    if state.played:
        # Translators: praise for a correct move.
        sentences = [_("Right!"), view.last_move(game, exercise.voice)]
    else:
        sentences = [_("Solved!")] if state.results[-1:] == (True,) else []
        sentences += [_("Puzzle {number}.", number=len(state.results) + 1), you_are(colour)]
    lead = " ".join(sentences)
    return Scene(game, takes_moves=True), Status(lead, view.task(exercise), colour)
