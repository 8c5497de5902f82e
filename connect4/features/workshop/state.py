"""The workshop: the bot that is open, and its last run. Only `start` makes any code run."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from connect4 import words
from connect4.api.grading import Grade
from connect4.features.workshop import grades, names
from connect4.features.workshop.run import Mode, Plan, Run
from connect4.features.workshop.runner import BOT_FILE, RIVAL_FILE, BotSource
from connect4.features.workshop.tasks import Answer
from connect4.language import _
from connect4.players.opponent import Decision
from connect4.players.registry import OPPONENTS
from connect4.rules import GameError
from connect4.storage.bot_grades import BotGrade
from connect4.storage.bots import Bot
from connect4.ui.loop import State
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.protocol import Task

PACE = 0.5  # seconds from move to move, so that each can be seen to land


class Example(NamedTuple):
    name: str
    file: str  # in examples/


EXAMPLES = {
    "random": Example("Random", "random_bot.py"),
    "blocking": Example("Blocking", "blocking.py"),
    "windows": Example("Window scoring", "windows.py"),
    "minimax": Example("Minimax", "minimax.py"),
    "monte-carlo": Example("Monte Carlo", "monte_carlo.py"),
}
"""The bots to start from, by their ids in an address. The simplest comes first."""


@dataclass(frozen=True)
class Workshop(State):
    bots: Mapping[str, Bot]  # by id: the examples, and the person's own
    grades: Mapping[str, BotGrade]  # by the bot's id
    bot_id: str
    plan: Plan
    run: Run | None = None

    @classmethod
    def open(
        cls, route: Route, bots: Mapping[str, Bot], grades: Mapping[str, BotGrade]
    ) -> Workshop:
        """Open the bot that an address names. An address never holds code."""
        if route.subject and route.subject not in bots:
            # This is translated, as it is shown in a notice on the start screen.
            raise GameError(_("that bot is not on this device, and code does not travel in links"))
        return cls(bots, grades, route.subject, _plan(route)).with_stored(bots, grades)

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
    def grade(self) -> BotGrade | None:
        return self.grades.get(self.bot_id)

    @property
    def own_bots(self) -> list[Bot]:
        own = (bot for bot in self.bots.values() if bot.id not in EXAMPLES)
        return sorted(own, key=lambda bot: bot.name.casefold())

    @property
    def is_example(self) -> bool:
        return self.bot_id in EXAMPLES

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_going

    @property
    def faulty_bot(self) -> Bot | None:
        """The bot that the run's fault is in, unless it has been deleted since."""
        run = self.run
        if not (run and run.fault):
            return None
        return self.bot if run.fault.file == run.bot.file else self.bots.get(run.plan.opponent)

    @property
    def task(self) -> Task[object] | None:
        return self.run.task if self.run else None

    @property
    def answer_delay(self) -> float:
        run = self.run
        return PACE if run and run.is_loaded and run.plan.mode is not Mode.CLIMB else 0

    def receive(self, answer: Answer | Decision) -> Workshop:
        shop = self.with_run(lambda run: run.receive(answer))
        if self.run and isinstance(answer, Grade):
            return shop._with_grade(grades.to_keep(answer, self.bot_id, self.run.bot.code))
        return shop

    def with_run(self, event: Callable[[Run], Run]) -> Workshop:
        return replace(self, run=event(self.run)) if self.run and self.is_running else self

    def start(self, seed: int) -> Workshop:
        plan, bot = self.plan, self.bot
        if plan.mode is not Mode.WATCH or plan.opponent in OPPONENTS:
            return replace(
                self, run=Run(plan, BotSource(bot.code, BOT_FILE, "Your bot"), None, seed)
            )
        rival = self.bots[plan.opponent]
        own_name, rivals_name = words.isolated(bot.name), words.isolated(rival.name)
        if rival.id == bot.id:
            own_name += f" ({plan.bot_colour})"
            rivals_name += f" ({plan.bot_colour.other})"
        sources = (
            BotSource(bot.code, BOT_FILE, own_name),
            BotSource(rival.code, RIVAL_FILE, rivals_name),
        )
        return replace(self, run=Run(plan, *sources, seed))

    def choose(self, bot_id: str) -> Workshop:
        return self if bot_id == self.bot_id else replace(self, bot_id=bot_id, run=None)

    def open_faulty_bot(self) -> Workshop:
        """Open the rival if the fault is in it. The run stays, and Run repeats the same pairing."""
        faulty = self.faulty_bot
        if self.run is None or faulty is None or faulty.id == self.bot_id:
            return self
        run = self.run.from_rivals_side(self.bot_id)
        plan = Plan() if self.is_example else run.plan  # an example is nobody's opponent
        return replace(self, bot_id=faulty.id, plan=plan, run=run)

    def edit(self, code: str, now: int, new_id: str) -> Workshop:
        """Change the open bot's code. The first change to an example makes a new bot from it."""
        if code == self.bot.code:
            return self
        shop = replace(self.duplicate(now, new_id), run=self.run) if self.is_example else self
        return shop._with_bot(shop.bot._replace(code=code, changed=now))

    def rename(self, name: str, now: int) -> Workshop:
        """Give the open bot another name. Raises `GameError` if the name will not do."""
        others = [bot.name for bot in self.own_bots if bot.id != self.bot_id]
        name = names.checked(name, others)
        if name == self.bot.name:
            return self
        return self._with_bot(self.bot._replace(name=name, changed=now))

    def duplicate(self, now: int, new_id: str) -> Workshop:
        """Open a copy of the open bot, with its grade."""
        name = f"My {self.bot.name.lower()} bot" if self.is_example else self.bot.name
        shop = self.add(Bot(new_id, name, self.bot.code, now))
        return shop._with_grade(self.grade._replace(bot_id=new_id)) if self.grade else shop

    def add(self, bot: Bot) -> Workshop:
        """Open a new bot. If its name is taken, it gets a number."""
        name = names.unused(bot.name, [own.name for own in self.own_bots])
        return self._with_bot(bot._replace(name=name)).choose(bot.id)

    def with_stored(self, bots: Mapping[str, Bot], grades: Mapping[str, BotGrade]) -> Workshop:
        """Take in what is stored. If the open bot or its opponent is gone, choose another."""
        shop = replace(self, bots=bots, grades=grades)
        if self.plan.opponent not in {*OPPONENTS, *(bot.id for bot in shop.own_bots)}:
            shop = replace(shop, plan=replace(self.plan, opponent=Plan().opponent))
        return shop if self.bot_id in bots else shop.choose(_latest(bots))

    def _with_bot(self, bot: Bot) -> Workshop:
        return replace(self, bots={**self.bots, bot.id: bot})

    def _with_grade(self, grade: BotGrade) -> Workshop:
        return replace(self, grades={**self.grades, grade.bot_id: grade})


def _latest(bots: Mapping[str, Bot]) -> str:
    """Return the id of the bot that was changed last, or else of the first example."""
    return max(bots.values(), key=lambda bot: bot.changed).id


def _plan(route: Route) -> Plan:
    usual = Plan()
    return Plan(
        next((mode for mode in Mode if mode == route.details.get("mode")), usual.mode),
        route.details.get("against", usual.opponent),
        route.colour("bot") or usual.bot_colour,
    )
