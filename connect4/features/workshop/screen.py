"""The workshop."""

from dataclasses import replace
from functools import cache
from random import getrandbits
from typing import assert_never

import js

from connect4.api.bots.time_limit import MOVE_TIME
from connect4.features.workshop import last_run, view
from connect4.features.workshop.editor import editor
from connect4.features.workshop.session import WorkshopSession
from connect4.features.workshop.state import EXAMPLES, Mode, Plan, Run, Workshop
from connect4.features.workshop.view import Action
from connect4.rules import Colour, Column
from connect4.storage.bots import BOTS, Bot
from connect4.ui.browser import dates, dom, downloads
from connect4.ui.browser.elements import Element, Field, Progress
from connect4.ui.browser.worker_transport import WorkerTransport
from connect4.ui.display import Display
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen
from connect4.worker.client import Client, Patience
from connect4.worker.protocol import Failed

# The worker itself stops a bot that is late. This is for one that it cannot interrupt.
PATIENCE = Patience(
    silence=round(MOVE_TIME) + 3,
    restarts=0,
    if_not_downloaded="Python could not be downloaded for your bot. Reload once you are online.",
    if_not_started="Python could not be started for your bot. The device may be short of memory.",
    if_dead="Your bot was stopped: it did not answer in time, or it crashed its Python.",
)


class WorkshopScreen(BoardScreen[Workshop, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        session = WorkshopSession(context.saves, _examples(), self._changed)
        shop = session.open(route)
        super().__init__(context, route, replace(shop, run=last_run.find(shop.bot_id)), session)
        self._listed: object = None
        self._graded: object = ()
        editor().on_load = context.render
        self.engine.on_change = self._engine_changed
        self.engine.start()

    @property
    def engine(self) -> Client:
        return _bots_worker()

    @property
    def you(self) -> Colour | None:
        plan = self.state.run.plan if self.state.run else self.state.plan
        return plan.bot_colour.other if plan.mode is Mode.PLAY else plan.bot_colour

    def close(self) -> None:
        super().close()
        self.engine.stop()

    def focus(self) -> None:
        if self.state.run and not self.state.run.is_persons_turn:
            dom.by_id("workshop-run").focus(dom.options(preventScroll=True))
        else:
            super().focus()

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def render(self) -> str:
        shop, output = self.state, dom.by_id("workshop-output")
        printed, title = output.textContent, super().render()
        if output.textContent != printed:
            output.scrollTop = 1e9
        editor().show(shop.bot.code)
        js.document.body.classList.toggle("workshop-has-board", view.has_board(shop.run))
        bar, progress = dom.by_id("workshop-progress", Progress), view.progress(shop.run)
        bar.hidden, bar.value = progress is None, progress or 0
        self._show_choices()
        self._show_grade()
        return title

    def act(self, action: Action, value: str) -> None:
        shop = self.state
        match action:
            case Action.RUN:
                self.apply(lambda shop: shop.start(getrandbits(20)))
                js.scrollTo(0, 0)
                if shop.plan.mode is Mode.PLAY:
                    self.context.board.focus()
            case Action.STOP:
                self.apply(lambda shop: shop.with_run(Run.stop))
            case Action.GO_TO_LINE:
                if shop.run and shop.run.fault and shop.run.fault.line:
                    editor().show_line(shop.run.fault.line)
            case Action.DOWNLOAD:
                downloads.save(view.file_name(shop.bot), shop.bot.code, "text/x-python")
            case Action.DELETE:
                self.context.question.ask(view.deleting(shop.bot), lambda: self._delete(shop.bot))
            case _:
                assert_never(action)

    def drop(self, column: Column) -> None:
        self.apply(lambda shop: shop.with_run(lambda run: run.drop(column)))

    def typed(self, field: Field) -> None:
        if field.id == "workshop-editor":
            self._edit(field.value)
        elif field.id == "workshop-bot":
            self.apply(lambda shop: shop.choose(field.value))
        else:
            mode, opponent, colour = (choice.value for choice in _plan_choices())
            self.apply(lambda shop: replace(shop, plan=Plan(Mode(mode), opponent, Colour(colour))))

    def _edit(self, code: str) -> None:
        now, new_id = dates.now() // 1000, f"{getrandbits(32):08x}"
        self.apply(lambda shop: shop.edit(code, now, new_id))

    def _changed(self, before: Workshop, after: Workshop) -> None:
        old, new = before.run, after.run
        goes_on = old and new and new.is_going and new.seed == old.seed
        if before.is_running and not goes_on:
            self.engine.stop()  # each run gets a new Python, which starts while the person reads
            self.engine.start()
            if new and new.fault:
                dom.later(0, _show_fault)
        is_only_output = old and new and new.is_going and new.output != old.output
        if new and (new is not old or after.bot_id != before.bot_id) and not is_only_output:
            last_run.keep(after.bot_id, new)

    def _engine_changed(self) -> None:
        if isinstance(failure := self.engine.status, Failed):
            self.apply(lambda shop: shop.with_run(lambda run: run.stop(failure.reason)))

    def _delete(self, bot: Bot) -> None:
        self.context.delete(self.context.saves.delete(BOTS, [BOTS.key_of(bot)]))

    def _show_choices(self) -> None:
        shop, own = self.state, dom.by_id("workshop-own-bots")
        if (listed := view.own_bots(shop)) != self._listed:
            self._listed, own.hidden = listed, not listed
            own.replaceChildren(*(dom.create("option", name, value=key) for key, name in listed))
        dom.by_id("workshop-bot", Field).value = shop.bot_id
        plan, (mode, opponent, colour) = shop.plan, _plan_choices()
        mode.value, opponent.value, colour.value = plan.mode, plan.opponent, plan.bot_colour
        opponent.hidden, colour.hidden = plan.mode is not Mode.WATCH, plan.mode is Mode.CLIMB

    def _show_grade(self) -> None:
        grade = self.state.run.grade if self.state.run else None
        if grade is self._graded:
            return
        self._graded, dom.by_id("workshop-grade").hidden = grade, grade is None
        rows = view.mistakes(grade) if grade else []
        dom.by_id("workshop-mistakes").replaceChildren(*map(_mistake_item, rows))


@cache
def _bots_worker() -> Client:
    return Client(WorkerTransport("bot"), dom.later, PATIENCE)


def _examples() -> list[Bot]:
    return [
        Bot(key, example.name, dom.by_id(f"example-{key}").textContent)
        for key, example in EXAMPLES.items()
    ]


def _mistake_item(row: view.MistakeRow) -> Element:
    parts = dom.create("b", row.title), " ", dom.create("small", row.reason)
    return dom.create("li", dom.create("a", *parts, href=row.url, class_="choice"))


def _show_fault() -> None:
    dom.by_id("workshop-fault").scrollIntoView(dom.options(block="nearest"))


def _plan_choices() -> list[Field]:
    return dom.find_all(dom.by_id("workshop-plan"), "select", Field)
