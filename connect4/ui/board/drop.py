"""A falling disc. Distances are in the board's units, and time is in steps of 1/60 s."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

STEP = 1 / 60  # fixed: a step scaled by the frame time can bounce for ever on a slow display
GRAVITY = 0.8
BOUNCE = 0.3
REST_SPEED = 0.5


class Drop(NamedTuple):
    height: float  # above the disc's cell
    gravity: float = GRAVITY
    bounce: float = BOUNCE
    velocity: float = 0  # downward
    rebound: float = math.inf  # the speed of the last bounce
    resting: bool = False

    @property
    def has_landed(self) -> bool:
        return self.rebound < math.inf

    def step(self) -> Drop:
        velocity = self.velocity + self.gravity
        height = self.height - velocity
        if height > 0:
            return Drop(height, self.gravity, self.bounce, velocity, self.rebound)
        rebound = velocity * self.bounce
        # With some settings the bounces would repeat for ever, hence the second rule.
        resting = rebound < REST_SPEED or rebound >= self.rebound
        return Drop(0, self.gravity, self.bounce, -rebound, rebound, resting)

    def path(self) -> Iterator[Drop]:
        """This state and each later one, until the disc rests."""
        drop = self
        yield drop
        while not drop.resting:
            drop = drop.step()
            yield drop
