"""A puzzle."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4 import words
from connect4.coach import puzzle_sets, rounds
from connect4.coach.themes import NAMES
from connect4.coach.training import DailyResult
from connect4.features.puzzle.state import PuzzleState
from connect4.ui import coach_offers
from connect4.ui.display import Display, offered
from connect4.ui.exercise import view
from connect4.ui.routes import coach_routes


class Action(StrEnum):
    HINT = auto()
    AGAIN = auto()
    RESTART = auto()
    SKIP = auto()
    NEXT_PUZZLE = auto()
    SHARE = auto()


def display(state: PuzzleState) -> Display[Action]:
    scene, status, detail, show = view.show(state, _praise(state))
    solved = state.is_solved
    theme = state.entry.theme if state.entry and solved else None
    is_old = state.set_name == puzzle_sets.DAILY and state.day != state.today
    is_last = state.round and len(state.round.done) == rounds.LENGTH - 1
    return Display(
        title=_title(state),
        scene=scene,
        status=replace(status, lead="This is one solution.") if state.shows_solution else status,
        route=state.route,
        texts={
            "detail": detail,
            "day": _earlier_day(state) if is_old else "",
            "standing": _standing(state),
            "lesson": coach_routes.lesson_label(theme),
            "next": "End of the round" if is_last else "Next puzzle",
        },
        actions=({} if solved or state.trying else {Action.HINT: state.can_hint})
        | offered(
            {
                Action.AGAIN: state.trying,
                Action.RESTART: state.played and not state.trying,
                Action.SKIP: not solved,
                Action.NEXT_PUZZLE: solved,
                Action.SHARE: state.daily,
            }
        ),
        links={
            "show": show,
            "lesson": coach_routes.lesson_link(theme),
            "today": coach_offers.DAILY.url if is_old else "",
        },
    )


def shared_result(result: DailyResult, streak: int) -> str:
    """Return the text to share, which names no column and no theme."""
    squares = "🟥" * min(result.wrong, 6) + "💡" * min(result.hints, 4) + "🟩"
    day = f"{result.day:%A} {result.day.day} {result.day:%B}"
    how, days = _how(result.hints, result.wrong), words.count(streak, "day")
    return f"Connect Four puzzle, {day}: {squares} Solved {how}. {days} in a row."


def _title(state: PuzzleState) -> str:
    name = puzzle_sets.TITLES[state.set_name]
    if state.round:
        return words.facts(name, f"{len(state.round.done) + 1} of {rounds.LENGTH}")
    if state.day and state.set_name == puzzle_sets.DAILY:
        return words.facts(name, f"{state.day.day} {state.day:%B}")
    is_done = state.is_known and (state.is_solved or not state.is_repeat)
    return words.facts(name, "solved" if is_done else "")


def _earlier_day(state: PuzzleState) -> str:
    """Say what a daily puzzle still counts for, once its day has passed."""
    if state.daily:
        return "This was an earlier day's puzzle. A new one is here."
    if state.is_late:
        return "This is an earlier day's puzzle, and no longer counts for your streak."
    return "This is yesterday's puzzle. It counts for yesterday if you solve it by noon."


def _praise(state: PuzzleState) -> str:
    record = state.daily if state.daily and state.set_name == puzzle_sets.DAILY else state
    is_clean = not (record.hints or record.wrong)
    return "Solved!" if is_clean else f"Solved, {_how(record.hints, record.wrong)}."


def _how(hints: int, wrong: int) -> str:
    tries = f"{wrong} wrong {'try' if wrong == 1 else 'tries'}"
    costs = [words.count(hints, "hint")] * bool(hints) + [tries] * bool(wrong)
    return f"with {' and '.join(costs)}" if costs else "at the first try"


def _standing(state: PuzzleState) -> str:
    parts = ["Back for another go."] * (state.is_repeat and not state.is_solved)
    if state.entry is None:
        return " ".join([*parts, "You missed this in one of your own games or drills."])
    if state.is_solved:
        parts.append(f"Theme: {NAMES[state.entry.theme]}.")
    if state.daily:
        parts.append(f"Daily puzzles: {words.count(state.streak, 'day')} in a row.")
    parts.append(f"Rated about {state.entry.rating}, an estimate.")
    return " ".join([*parts, coach_offers.rating_words(state.rating_before, state.rating)])
