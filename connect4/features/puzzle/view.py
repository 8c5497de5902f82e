"""A puzzle."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4 import words
from connect4.coach import puzzle_sets, rounds
from connect4.coach.themes import NAMES
from connect4.coach.training import DailyResult
from connect4.features.puzzle.state import PuzzleState
from connect4.language import _, day, ngettext, number, pgettext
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
        status=replace(status, lead=_("This is one solution.")) if state.shows_solution else status,
        route=state.route,
        texts={
            "detail": detail,
            "day": _earlier_day(state) if is_old else "",
            "standing": _standing(state),
            "lesson": coach_routes.lesson_label(theme),
            "next": _("End of the round") if is_last else _("Next puzzle"),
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
    heading = _("Connect Four puzzle, {date}: {squares}", date=day(result.day), squares=squares)
    how = _solved_with(result.hints, result.wrong) or _("Solved at the first try.")
    days = ngettext("{n} day in a row.", "{n} days in a row.", streak)
    return f"{heading} {how} {days}"


def _title(state: PuzzleState) -> str:
    name = puzzle_sets.TITLES[state.set_name]()
    if state.round:
        place = _("{number} of {total}", number=len(state.round.done) + 1, total=rounds.LENGTH)
        return words.facts(name, place)
    if state.day and state.set_name == puzzle_sets.DAILY:
        return words.facts(name, day(state.day))
    is_done = state.is_known and (state.is_solved or not state.is_repeat)
    return words.facts(name, pgettext("puzzle", "solved") if is_done else "")


def _earlier_day(state: PuzzleState) -> str:
    """Say what a daily puzzle still counts for, once its day has passed."""
    if state.daily:
        return _("This was an earlier day's puzzle. A new one is here.")
    if state.is_late:
        return _("This is an earlier day's puzzle, and no longer counts for your streak.")
    return _("This is yesterday's puzzle. It counts for yesterday if you solve it by noon.")


def _praise(state: PuzzleState) -> str:
    record = state.daily if state.daily and state.set_name == puzzle_sets.DAILY else state
    return _solved_with(record.hints, record.wrong) or _("Solved!")


def _solved_with(hints: int, wrong: int) -> str:
    """Say what the solution cost, if it cost anything."""
    if hints and wrong:
        counts = {"hints": number(hints), "wrong": number(wrong)}
        return _("Solved. Hints: {hints}. Wrong tries: {wrong}.", **counts)
    if wrong:
        return ngettext("Solved, with {n} wrong try.", "Solved, with {n} wrong tries.", wrong)
    return ngettext("Solved, with {n} hint.", "Solved, with {n} hints.", hints) if hints else ""


def _standing(state: PuzzleState) -> str:
    # Translators: the puzzle is back, as the player failed it before.
    parts = [_("Back for another go.")] * (state.is_repeat and not state.is_solved)
    if state.entry is None:
        return " ".join([*parts, _("You missed this in one of your own games or drills.")])
    if state.is_solved:
        parts.append(_("Theme: {theme}.", theme=NAMES[state.entry.theme]()))
    if state.daily:
        parts.append(
            ngettext(
                "Daily puzzles: {n} day in a row.",
                "Daily puzzles: {n} days in a row.",
                state.streak,
            )
        )
    # Translators: how hard the puzzle is, on the scale of the players' ratings.
    parts.append(_("Rated about {rating}, an estimate.", rating=state.entry.rating))
    return " ".join([*parts, coach_offers.rating_words(state.rating_before, state.rating)])
