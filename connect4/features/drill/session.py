"""Opens a line, and records how it went."""

from collections.abc import Callable
from dataclasses import replace

from connect4.coach.puzzles import Puzzle
from connect4.coach.recall import Drilled, Recall
from connect4.coach.repertoire import Line, Repertoire
from connect4.coach.training import Deed, PuzzleEvent, day_of
from connect4.features.drill.state import Drill
from connect4.rules import GameError
from connect4.storage.progress import (
    PUZZLE_EVENTS,
    RECALLS,
    SOLVED,
    StoredProgress,
    keep_own_puzzle,
)
from connect4.storage.saves import Saves
from connect4.ui.linked_study import linked_repertoire, no_lines
from connect4.ui.loop import Session
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route


class DrillSession(Session[Drill]):
    def __init__(self, saves: Saves, clock: Callable[[], int]) -> None:
        self._saves, self._clock, self._last_time = saves, clock, 0

    def open(self, route: Route) -> Drill:
        """Open the line in the address, or else the next one. Raises `GameError`."""
        lines = linked_repertoire(self._saves, route)
        if not lines.lines:
            raise GameError(no_lines(lines.side))
        line = next(
            (each for each in lines.lines if each.moves == route.details.get("learn")), None
        )
        return self.load(Drill.open(lines, line, route)) if line else self._next(lines, route)

    def leave(self, drill: Drill) -> Route:
        """Return where the next line is."""
        return self._next(drill.repertoire, drill.source, drill.line).route

    def load(self, state: Drill) -> Drill:
        memory = StoredProgress(self._saves).lines(state.colour).of(state.line)
        return replace(state, memory=memory, today=day_of(self._clock()))

    def save(self, before: Drill, after: Drill) -> Drill:
        has_slipped = after.wrong > before.wrong and not after.is_shown
        if has_slipped:
            self._send_to_train(after.slip)
        if before.is_past_the_line:
            return after
        if has_slipped or after.hints > before.hints:
            return self._record(after, Drilled.SLIPPED)
        if after.is_past_the_line and after.is_shown:
            return self._record(after, Drilled.SHOWN)
        if after.is_past_the_line and not (after.wrong or after.hints):
            return self._record(after, Drilled.CLEAN)
        return after

    def _send_to_train(self, slip: Puzzle) -> None:
        """Keep a slip as a puzzle. If that was solved before, it counts as failed again."""
        moves = str(keep_own_puzzle(self._saves, slip).game)
        if self._saves.get(SOLVED, moves) is not None:
            self._saves.add(PUZZLE_EVENTS, PuzzleEvent(self._clock(), moves, Deed.WRONG))

    def _next(self, lines: Repertoire, route: Route, after: Line | None = None) -> Drill:
        progress, ring = StoredProgress(self._saves).lines(lines.side), route.details.get("ring")
        chosen = [line for line in lines.lines if str(line.ring) == ring] or lines.lines
        line = progress.next_of(chosen, day_of(self._clock()), after)
        memory = progress.of(line)
        details = {
            "ring": ring,
            "shown": None if memory.due else "yes",
            # Perfect defends on either side, so every other recall is of the mirror image.
            "mirrored": "yes" if memory.clean % 2 and not lines.study else None,
        }
        fresh = study_routes.same_repertoire(route, route.screen, **details)
        return self.load(Drill.open(lines, line, fresh))

    def _record(self, drill: Drill, deed: Drilled) -> Drill:
        """Store the deed, unless it changes nothing."""
        drill = self.load(drill)
        if drill.memory.after(deed, drill.today) != drill.memory:
            self._last_time = max(self._clock(), self._last_time + 1)  # the clock may be coarse
            self._saves.add(RECALLS, Recall(self._last_time, drill.colour, drill.line.moves, deed))
        return self.load(drill)
