"""Runs the clock of two people at one device. It stands still while their game is out of sight."""

from collections.abc import Callable

import js

from connect4.features.game.state import Play
from connect4.ui.browser import dom

LONGEST_LAP = 2  # seconds. A longer one means that the device was asleep


class Stopwatch:
    def __init__(self, apply: Callable[[Callable[[Play], Play]], None]) -> None:
        self._apply = apply
        self._since: float | None = None
        self._timer = 0  # counts up, so that only the latest timer acts

    def follow(self, play: Play) -> None:
        """Start or stop as the game asks, and wake when the clock's next second begins."""
        if not (play.clock and play.local.is_timed):
            self.stop()
        elif self._since is None:
            self._since, timer = dom.now(), self._timer
            wait = (play.clock.left(play.local.game.to_move) % 1000 or 1000) / 1000
            dom.later(wait, lambda: self.lap() if timer == self._timer else None)

    def lap(self) -> None:
        """Put the time since the last lap on the clock."""
        since = self._since
        self.stop()
        if since is not None:
            seconds = 0 if js.document.hidden else min(dom.now() - since, LONGEST_LAP)
            self._apply(lambda play: play.think(round(seconds * 1000)))

    def stop(self) -> None:
        self._since, self._timer = None, self._timer + 1
