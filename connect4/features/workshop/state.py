"""The workshop: the bot that is open, and its last run. Only `start` makes any code run."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from connect4.features.workshop.examples import EXAMPLES
from connect4.features.workshop.run import Mode, Plan, Run
from connect4.features.workshop.tasks import Answer
from connect4.players.opponent import Decision
from connect4.players.registry import OPPONENTS
from connect4.rules import GameError
from connect4.storage.bots import Bot
from connect4.ui.loop import State
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.protocol import Task

PACE = 0.5  # seconds from move to move, so that each can be seen to land


@dataclass(frozen=True)
class Workshop(State):
    bots: Mapping[str, Bot]  # by id: the examples, and the person's own
    bot_id: str
    plan: Plan
    run: Run | None = None

    @classmethod
    def open(cls, route: Route, bots: Mapping[str, Bot]) -> Workshop:
        """Open the bot that an address names. An address never holds code."""
        if route.subject and route.subject not in bots:
            raise GameError("that bot is not on this device, and code does not travel in links")
        return cls(bots, route.subject or _latest(bots), _plan(route))

    @property
    def route(self) -> Route:
        plan = self.plan
        return Route.to(
            ScreenId.WORKSHOP,
            self.bot_id,
            mode=plan.mode,
            against=plan.opponent,
            bot=plan.bot_colour,
        )

    @property
    def bot(self) -> Bot:
        return self.bots[self.bot_id]

    @property
    def own_bots(self) -> list[Bot]:
        own = (bot for bot in self.bots.values() if bot.id not in EXAMPLES)
        return sorted(own, key=lambda bot: (bot.name, bot.id))

    @property
    def is_example(self) -> bool:
        return self.bot_id in EXAMPLES

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_going

    @property
    def task(self) -> Task[object] | None:
        return self.run.task if self.run else None

    @property
    def answer_delay(self) -> float:
        run = self.run
        return PACE if run and run.is_loaded and run.plan.mode is not Mode.CLIMB else 0

    def receive(self, answer: Answer | Decision) -> Workshop:
        return self.with_run(lambda run: run.receive(answer))

    def with_run(self, event: Callable[[Run], Run]) -> Workshop:
        return replace(self, run=event(self.run)) if self.run and self.is_running else self

    def start(self, seed: int) -> Workshop:
        return replace(self, run=Run(self.plan, self.bot.code, seed))

    def choose(self, bot_id: str) -> Workshop:
        return self if bot_id == self.bot_id else replace(self, bot_id=bot_id, run=None)

    def edit(self, code: str, now: int, new_id: str) -> Workshop:
        """Change the open bot's code. The first change to an example makes a new bot from it."""
        if code == self.bot.code:
            return self
        bot = self.bot._replace(code=code, changed=now)
        if self.is_example:
            first, taken = f"My {bot.name.lower()} bot", {own.name for own in self.own_bots}
            names = (f"{first} {number}" if number > 1 else first for number in count(1))
            bot = bot._replace(id=new_id, name=next(name for name in names if name not in taken))
        return replace(self, bots={**self.bots, bot.id: bot}, bot_id=bot.id)

    def with_bots(self, bots: Mapping[str, Bot]) -> Workshop:
        """Take in the stored bots, and open another if the open one is gone."""
        changed = replace(self, bots=bots)
        return changed if self.bot_id in bots else changed.choose(_latest(bots))


def _latest(bots: Mapping[str, Bot]) -> str:
    """Return the id of the bot that was changed last, or else of the first example."""
    return max(bots.values(), key=lambda bot: bot.changed).id


def _plan(route: Route) -> Plan:
    usual, opponent = Plan(), route.details.get("against", "")
    return Plan(
        next((mode for mode in Mode if mode == route.details.get("mode")), usual.mode),
        opponent if opponent in OPPONENTS else usual.opponent,
        route.colour("bot") or usual.bot_colour,
    )
