"""Opens a puzzle, records what is done in it, and chooses the next."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from connect4.coach import puzzle_sets, puzzles, training
from connect4.coach.puzzle_sets import DAILY, OWN, TRAIN
from connect4.coach.training import DailyResult, Deed, PuzzleEvent, PuzzleProgress
from connect4.features.puzzle.state import PuzzleState
from connect4.rules import GameError
from connect4.storage import progress as stored
from connect4.storage.progress import DAILY_RESULTS, PUZZLE_EVENTS, SOLVED
from connect4.storage.saves import Saves
from connect4.ui.loop import Session
from connect4.ui.routes.route import Route, ScreenId

MOST_RATING = 10_000


class PuzzleSession(Session[PuzzleState]):
    """Each hint, wrong try and solution is stored as it happens, so a reload forgets none."""

    def __init__(self, saves: Saves, clock: Callable[[], int]) -> None:
        self._saves, self._clock, self._last_time = saves, clock, 0
        self._read()

    def open(self, route: Route, today: date) -> PuzzleState:
        """Open the puzzle in the address, or the next of its set. Raises `GameError`."""
        saves, now = self._saves, self._clock()
        name = DAILY if "daily" in route.details else route.details.get("set", "")
        daily = puzzles.daily(today).moves
        moves = daily if name == DAILY else route.subject or self._pick(name)
        entry = puzzles.collection().get(moves)
        puzzle = entry.puzzle if entry else stored.own_puzzle(saves, moves)
        if puzzle is None:
            raise GameError("there is no such puzzle on this device")
        attempt = self._progress.open_attempt(moves, now)
        state = PuzzleState(
            puzzle,
            hints=attempt.hints,
            wrong=attempt.wrong,
            entry=entry,
            set_name=name if name in puzzle_sets.TITLES else entry.grade if entry else OWN,
            was_solved=moves in self._progress.solved,
            is_repeat=moves in self._progress.attempts and moves in self._progress.due(now),
            day=today if moves == daily else None,
            rating_before=stored.rating(self._progress).value,
        )
        state = self._with_standing(state)
        if route.subject == moves:
            state = replace(
                state.resume(route, state.was_solved),
                is_repeat=state.is_repeat or "repeat" in route.details,
                rating_before=route.number("rated", range(MOST_RATING)) or state.rating_before,
            )
            return replace(state, shows_solution=state.is_solved and "shown" in route.details)
        if name == DAILY and state.daily:
            return replace(state, played=len(puzzle.line), shows_solution=True)
        return state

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
            after = replace(after, was_solved=True)
            self._saves.add(SOLVED, after.puzzle.game)
            if after.day:
                self._saves.add(DAILY_RESULTS, DailyResult(after.day, after.hints, after.wrong))
        self._read()
        return self._with_standing(after)

    def leave(self, state: PuzzleState) -> Route:
        """Return where the next puzzle is. One that is left unsolved is remembered as skipped."""
        if not state.is_solved:
            self._record(state, Deed.SKIPPED)
            self._read()
        name = TRAIN if state.set_name == DAILY else state.set_name
        moves = self._progress.next_of(puzzle_sets.members(self._progress, name), state.moves)
        return Route.to(ScreenId.PUZZLE, moves or self._pick(TRAIN), set=name if moves else TRAIN)

    def _pick(self, set_name: str) -> str:
        progress = self._progress
        first = progress.next_of(puzzle_sets.members(progress, set_name))
        moves = first or progress.train(stored.rating(progress).value, self._clock())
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
        state = replace(state, rating=stored.rating(self._progress).value)
        if state.day is None:
            return state
        daily = self._saves.get(DAILY_RESULTS, state.day.isoformat())
        return replace(state, daily=daily, streak=training.streak(self._stored.days(), state.day))
