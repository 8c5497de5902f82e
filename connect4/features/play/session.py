"""Keeps the game on screen, the saved game and the engine in step."""

from collections.abc import Callable

from connect4.features.play.state import Play
from connect4.players.match import Match
from connect4.storage.saves import Saves
from connect4.worker.client import Client
from connect4.worker.protocol import Answer

AI_DELAY = 0.4  # seconds from the person's move to the AI's, at the least


class GameSession:
    """The saved game is the truth. It is read before each change, as another tab may own it."""

    def __init__(self, saves: Saves, engine: Client) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.play: Play | None = None
        self._saves = saves
        self._engine = engine

    def begin(self, match: Match) -> None:
        self._saves.replace_current(match)
        self.play = None

    def resume(self) -> bool:
        """Take up the saved game, and say whether it differed from the one in hand."""
        saved = self._saves.current()
        if saved is None and self.play:  # wiped while the page was open
            self._saves.keep_current(self.play.match)
        moved_on = saved is not None and (self.play is None or saved != self.play.match)
        if saved and moved_on:
            self._engine.cancel()
            self.play = Play(saved)
        self._think()
        return moved_on

    def apply(self, event: Callable[[Play], Play]) -> None:
        """Save first, then think. An event aimed at a position that is out of date is dropped."""
        if not self.resume() and self.play:
            before, self.play = self.play, event(self.play)
            if self.play.match != before.match:
                self._saves.keep_current(self.play.match)
            self._think()
        self.on_change()

    def _think(self) -> None:
        if self.play:
            delay = AI_DELAY if self.play.match.is_ai_turn else 0
            self._engine.want(self.play.task, self._receive, delay)

    def _receive(self, answer: Answer) -> None:
        self.apply(lambda play: play.receive(answer))
