"""One disc's whole fall, as a plot of height against time and in words."""

import math
from itertools import pairwise

from connect4 import english
from connect4.rules import Cell
from connect4.ui.board import geometry
from connect4.ui.board.drop import REST_SPEED, STEP, Drop

START = geometry.fall_to(Cell(0, 0))
LEFT, RIGHT, TOP, FLOOR = 76, 464, 26, 266  # of the plot, in its SVG


class Fall:
    def __init__(self, gravity: float, bounce: float) -> None:
        self.steps = list(Drop(START, gravity, bounce).path())
        self.last_step = len(self.steps) - 1
        self.duration = self.last_step * STEP
        self.span = 1 if self.duration <= 1 else 2 * math.ceil(self.duration / 2)  # seconds shown

    def step_at(self, seconds: float) -> int:
        return min(max(round(seconds / STEP), 0), self.last_step)

    def point(self, step: int) -> tuple[float, float]:
        x = LEFT + (RIGHT - LEFT) * step * STEP / self.span
        return round(x, 1), round(FLOOR - (FLOOR - TOP) * self.steps[step].height / START, 1)

    @property
    def curve(self) -> str:
        """An SVG path."""
        return "M" + "L".join("{} {}".format(*self.point(n)) for n in range(len(self.steps)))

    @property
    def ticks(self) -> list[str]:
        return [f"{self.span * quarter / 4:g} s" for quarter in range(5)]

    @property
    def peaks(self) -> list[float]:
        """How high each bounce goes, in cells."""
        heights = [step.height for step in self.steps]
        landings = [index for index, height in enumerate(heights) if height == 0]
        flights = [heights[a:b] for a, b in pairwise(landings) if b > a + 1]
        return [max(flight) / geometry.CELL for flight in flights]

    @property
    def summary(self) -> str:
        landing = next(n for n, step in enumerate(self.steps) if step.has_landed) * STEP
        lands = f"The disc lands after {landing:.2f} s"
        if not self.peaks:
            return f"{lands}, and stays there."
        is_slow = self.steps[-1].rebound < REST_SPEED
        rule = "too slow to see" if is_slow else "no slower than the one before"
        return (
            f"{lands}, bounces {english.count(len(self.peaks), 'time')} and rests after "
            f"{self.duration:.2f} s, when a bounce is {rule}. "
            f"Its first bounce is {self.peaks[0]:.2f} cells high."
        )
