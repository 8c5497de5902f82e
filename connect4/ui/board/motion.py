"""What still moves: falling discs, and a winning line that lights up disc by disc.

A move is made first, and its motion is derived from it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from connect4.rules import Cell, Game
from connect4.ui.board import geometry
from connect4.ui.board.drop import STEP, Drop

STEPS_TO_LIGHT = 9  # from one winning disc to the next


class Frame(NamedTuple):
    heights: Mapping[Cell, float]  # how far above its cell each falling disc is
    unlit: tuple[Cell, ...]  # the winning discs whose turn has not yet come


STILL = Frame({}, ())


class Motion:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._drops: dict[Cell, Drop] = {}
        self._unlit: tuple[Cell, ...] = ()
        self._steps_landed = 0  # since the winning disc first landed
        self._time: float | None = None  # up to which the steps have been taken

    @property
    def frame(self) -> Frame:
        return Frame({cell: drop.height for cell, drop in self._drops.items()}, self._unlit)

    @property
    def is_moving(self) -> bool:
        return bool(self._drops or self._unlit)

    def follow(self, game: Game) -> bool:
        """Drop a disc if `game` is the last one plus a move, and say so. Else jump to it."""
        before, self._game = self._game, game
        if game == before:
            return False
        cell = game.last_cell
        if before is None or cell is None or game.moves[:-1] != before.moves:
            self.settle()
            return False
        self._drops[cell] = Drop(geometry.fall_to(cell))
        self._unlit, self._steps_landed = game.winning_cells, 0
        return True

    def advance(self, now: float) -> list[Cell]:
        """Take the steps that are due at `now`, in seconds. Returns the discs that first landed."""
        landed = []
        time = now if self._time is None else self._time
        # Half a step of slack keeps a 60 Hz display at one step a frame, whatever its jitter.
        while self.is_moving and time + STEP / 2 <= now:
            time += STEP
            have_all_landed = True
            for cell, before in list(self._drops.items()):
                drop = self._drops[cell] = before.step()
                if not drop.has_landed:
                    have_all_landed = False
                elif not before.has_landed:
                    landed.append(cell)
                if drop.resting:
                    del self._drops[cell]
            if have_all_landed:
                self._steps_landed += 1
                if self._steps_landed % STEPS_TO_LIGHT == 0:
                    self._unlit = self._unlit[1:]
        self._time = time if self.is_moving else None
        return landed

    def settle(self) -> None:
        self._drops, self._unlit, self._time = {}, (), None

    def forget(self) -> None:
        """Forget the last game, so that the next one appears with no falling disc."""
        self._game = None
