"""An exercise of a lesson, with the lesson's few sentences."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4.coach import course
from connect4.features.lesson.state import LessonStep
from connect4.language import _
from connect4.ui.board.coach_scenes import with_threats
from connect4.ui.display import Display, offered
from connect4.ui.exercise import view
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words.game_words import you_are


class Action(StrEnum):
    HINT = auto()
    AGAIN = auto()
    SKIP = auto()
    NEXT = auto()


def display(state: LessonStep) -> Display[Action]:
    lesson, solved = state.lesson, state.is_solved
    step = lesson.steps[state.step]
    scene, status, detail, show = view.show(state, _("Right!"))
    if state.can_move and not state.played:
        place = _("Exercise {number} of {total}.", number=state.step + 1, total=len(lesson.steps))
        side = you_are(state.colour)
        status = replace(status, lead=f"{place} {side}", message=step.task or status.message)
    if lesson.shows_threats and not (scene.marks or scene.lines):
        scene = with_threats(scene, names_rows=course.knows_rows(lesson))
    if solved:
        detail = f"{step.note} {detail}".strip()
    practise = lesson.themes and solved and state.is_last
    return Display(
        title=lesson.title,
        scene=scene,
        status=status,
        route=Route.to(ScreenId.LESSON, lesson.id, step=state.step, **state.details),
        texts={"detail": detail, "teaching": lesson.text, "next": _onward(state)},
        actions=({} if solved or state.trying else {Action.HINT: state.can_hint})
        | offered({Action.AGAIN: state.trying, Action.SKIP: not solved, Action.NEXT: solved}),
        links={
            "show": show,
            "practise": Route.to(ScreenId.PUZZLE, set=lesson.themes[0]).url if practise else "",
        },
    )


def _onward(state: LessonStep) -> str:
    if not state.is_last:
        return _("Next exercise")
    following = course.after(state.lesson)
    return _("Next lesson: {title}", title=following.title) if following else _("All lessons")
