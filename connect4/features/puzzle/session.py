"""Opens a puzzle, records what is done in it, and chooses the next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from connect4.coach import puzzle_sets, puzzles, training
from connect4.coach.puzzle_sets import DAILY, OWN, TRAIN
from connect4.coach.rounds import RATINGS, Round
from connect4.coach.training import DailyResult, Deed, PuzzleEvent, PuzzleProgress
from connect4.features.puzzle.state import PuzzleState
from connect4.language import _
from connect4.rules import GameError
from connect4.storage import progress as stored
from connect4.storage.progress import DAILY_RESULTS, PUZZLE_EVENTS, SOLVED
from connect4.storage.saves import Saves
from connect4.ui.loop import Session
from connect4.ui.routes.coach_routes import EMPTY_BOARD, to_puzzle
from connect4.ui.routes.route import Route, ScreenId


class PuzzleSession(Session[PuzzleState]):
    """Each hint, wrong try and solution is stored as it happens, so a reload forgets none."""

    def __init__(self, saves: Saves, clock: Callable[[], int]) -> None:
        self._saves, self._clock, self._last_time = saves, clock, 0
        self._read()

    def open(self, route: Route) -> PuzzleState:
        """Open the puzzle in the address, or the next of its set. Raises `GameError`."""
        saves, now = self._saves, self._clock()
        name = DAILY if "daily" in route.details else route.details.get("set", "")
        day = _day_in(route, training.day_of(now))
        daily = puzzles.daily(day).moves
        named = "" if route.subject == EMPTY_BOARD else route.subject or None
        moves = daily if name == DAILY else self._pick(name) if named is None else named
        entry = puzzles.collection().get(moves)
        puzzle = entry.puzzle if entry else stored.own_puzzle(saves, moves)
        if puzzle is None:
            raise GameError(_("there is no such puzzle on this device"))
        attempt = self._progress.open_attempt(moves, now)
        name = name if name in puzzle_sets.TITLES else entry.grade if entry else OWN
        rating = stored.rating(self._progress).value
        state = PuzzleState(
            puzzle,
            hints=attempt.hints,
            wrong=attempt.wrong,
            entry=entry,
            set_name=name,
            is_repeat=moves in self._progress.attempts and moves in self._progress.due(now),
            day=day if moves == daily else None,
            rating_before=rating,
            round=_round_in(route, rating) if name == TRAIN else None,
        )
        state = self._with_standing(state)
        if named == moves:
            state = replace(
                state.resume(route, moves in self._progress.solved),
                is_repeat=state.is_repeat or "repeat" in route.details,
                rating_before=route.number("rated", RATINGS) or state.rating_before,
            )
            return replace(state, shows_solution=state.is_solved and "shown" in route.details)
        if name == DAILY and state.daily:
            return replace(state, played=len(puzzle.line), shows_solution=True)
        return state

    def load(self, state: PuzzleState) -> PuzzleState:
        self._read()
        return self._with_standing(state)

    def save(self, before: PuzzleState, after: PuzzleState) -> PuzzleState:
        deeds = {
            Deed.HINT: after.hints > before.hints,
            Deed.WRONG: after.wrong > before.wrong,
            Deed.SOLVED: after.is_solved and not before.is_solved,
        }
        deed = next(filter(deeds.get, deeds), None)
        if deed is None:
            return replace(after, shows_solution=after.shows_solution and after.is_solved)
        self._record(after, deed)
        if deed is Deed.SOLVED:
            self._saves.add(SOLVED, after.puzzle.game)
            if after.day and training.counts_for(after.day, self._clock()):
                self._saves.add(DAILY_RESULTS, DailyResult(after.day, after.hints, after.wrong))
        self._read()
        return self._with_standing(after)

    def leave(self, state: PuzzleState) -> Route:
        """Return where the next puzzle is. One that is left unsolved is remembered as skipped."""
        if not state.is_solved:
            self._record(state, Deed.SKIPPED)
            self._read()
        if state.round:
            return self._go_on(state.round.after(state.moves, state.went))
        name = TRAIN if state.set_name == DAILY else state.set_name
        moves = self._progress.next_of(puzzle_sets.members(self._progress, name), state.moves)
        if moves is None:
            name, moves = TRAIN, self._pick(TRAIN)
        return to_puzzle(moves, set=name)

    def _go_on(self, so_far: Round) -> Route:
        if so_far.is_over:
            ended = stored.rating(self._progress).value
            return Route.to(ScreenId.ROUND, so_far.text, began=so_far.rating, ended=ended)
        return to_puzzle(self._pick(TRAIN), set=TRAIN, done=so_far.text, began=so_far.rating)

    def _pick(self, set_name: str) -> str:
        progress = self._progress
        moves = progress.next_of(puzzle_sets.members(progress, set_name))
        if moves is None:
            moves = progress.train(stored.rating(progress).value, self._clock())
        if moves in progress.own and stored.own_puzzle(self._saves, moves) is None:
            progress.own = [each for each in progress.own if each != moves]  # it cannot be read
            return self._pick(set_name)
        return moves

    def _record(self, state: PuzzleState, deed: Deed) -> None:
        self._last_time = max(self._clock(), self._last_time + 1)  # a browser's clock may be coarse
        self._saves.add(PUZZLE_EVENTS, PuzzleEvent(self._last_time, state.moves, deed))

    def _read(self) -> None:
        self._stored = stored.StoredProgress(self._saves)
        self._progress: PuzzleProgress = self._stored.puzzles()

    def _with_standing(self, state: PuzzleState) -> PuzzleState:
        now, rating = self._clock(), stored.rating(self._progress).value
        state = replace(state, rating=rating, is_known=self._progress.is_known(state.moves))
        if state.day is None:
            return state
        daily = self._saves.get(DAILY_RESULTS, state.day.isoformat())
        return replace(
            state,
            today=training.day_of(now),
            is_late=not training.counts_for(state.day, now),
            daily=daily,
            streak=training.streak(self._stored.days(), state.day),
        )


def _day_in(route: Route, today: date) -> date:
    """Return the day whose puzzle was opened. The puzzles of days to come stay closed."""
    with suppress(ValueError):
        return min(date.fromisoformat(route.details.get("day", "")), today)
    return today


def _round_in(route: Route, rating: int) -> Round:
    so_far = Round.read(route.details.get("done", ""), route.number("began", RATINGS) or rating)
    if so_far.done and not so_far.is_over:
        return so_far
    return Round(rating=route.number("rated", RATINGS) or rating)
