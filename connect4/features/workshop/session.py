"""Keeps the bots on screen and the stored bots in step."""

from collections.abc import Callable, Sequence

from connect4.features.workshop.state import Workshop
from connect4.storage.bots import BOTS, LONGEST_CODE, Bot
from connect4.storage.saves import Saves
from connect4.ui.loop import Session
from connect4.ui.routes.route import Route


class WorkshopSession(Session[Workshop]):
    def __init__(
        self, saves: Saves, examples: Sequence[Bot], on_change: Callable[[Workshop, Workshop], None]
    ) -> None:
        """`on_change` is given the states before and after, ahead of the new one's task."""
        self._saves, self._examples, self._on_change = saves, examples, on_change

    def open(self, route: Route) -> Workshop:
        return Workshop.open(route, self._bots())

    def load(self, state: Workshop) -> Workshop:
        bots = self._bots()
        if len(state.bot.code) > LONGEST_CODE:  # it is not stored, and must not be lost
            bots[state.bot_id] = state.bot
        loaded = state.with_bots(bots)
        self._on_change(state, loaded)
        return loaded

    def save(self, before: Workshop, after: Workshop) -> Workshop:
        if after.bot != before.bots.get(after.bot_id) and len(after.bot.code) <= LONGEST_CODE:
            self._saves.put(BOTS, after.bot)
        self._on_change(before, after)
        return after

    def _bots(self) -> dict[str, Bot]:
        return {bot.id: bot for bot in [*self._examples, *self._saves.all(BOTS)]}
