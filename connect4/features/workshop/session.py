"""Keeps the bots and grades on screen in step with the stored ones."""

from collections.abc import Callable, Sequence

from connect4.features.workshop import names
from connect4.features.workshop.state import Workshop
from connect4.storage import workshop
from connect4.storage.bot_grades import BOT_GRADES, BotGrade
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
        return Workshop.open(route, self._bots(), self._grades())

    def load(self, state: Workshop) -> Workshop:
        stored = self._bots()
        if len(state.bot.code) > LONGEST_CODE:  # it is not stored, and must not be lost
            stored[state.bot_id] = state.bot
        loaded = state.with_stored(stored, self._grades())
        self._on_change(state, loaded)
        return loaded

    def save(self, before: Workshop, after: Workshop) -> Workshop:
        if after.bot != before.bots.get(after.bot_id) and len(after.bot.code) <= LONGEST_CODE:
            self._saves.put(BOTS, after.bot)
        if after.grade and after.grade != before.grades.get(after.bot_id):
            self._saves.put(BOT_GRADES, after.grade)
        self._on_change(before, after)
        return after

    def _bots(self) -> dict[str, Bot]:
        own = names.distinct(workshop.own_bots(self._saves))
        return {bot.id: bot for bot in [*self._examples, *own]}

    def _grades(self) -> dict[str, BotGrade]:
        return {grade.bot_id: grade for grade in self._saves.all(BOT_GRADES)}
