"""The workshop. It is in English, whatever the language of the page around it."""

from dataclasses import replace
from functools import cache
from random import getrandbits
from typing import assert_never

import js

from connect4 import language, words
from connect4.api.bots.time_limit import MOVE_TIME
from connect4.features.workshop import files, last_run, names, view
from connect4.features.workshop.editor import editor
from connect4.features.workshop.run import Mode, Run
from connect4.features.workshop.session import WorkshopSession
from connect4.features.workshop.state import EXAMPLES, Workshop
from connect4.features.workshop.view import Action
from connect4.features.workshop.widgets import Choices, GradePanel
from connect4.language.names import ENGLISH
from connect4.rules import Colour, Column, GameError
from connect4.storage import workshop
from connect4.storage.bots import Bot
from connect4.ui.browser import dates, dom, downloads, promises
from connect4.ui.browser.elements import Dialog, Field, File, FilePicker, Progress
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
    if_not_downloaded=lambda: (
        "Python could not be downloaded for your bot. Reload once you are online."
    ),
    if_not_started=lambda: (
        "Python could not be started for your bot. The device may be short of memory."
    ),
    if_dead=lambda: "{bot} was stopped: it did not answer in time, or it crashed its Python.",
)
SHARED_PARTS = "#title, #status, #board button"  # what it writes in, outside its own panel


class WorkshopScreen(BoardScreen[Workshop, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        session = WorkshopSession(context.saves, _examples(), self._changed)
        shop = session.open(route)
        super().__init__(context, route, replace(shop, run=last_run.find(shop.bot_id)), session)
        self._choices, self._grade = Choices(), GradePanel()
        self._renamed = ""  # the id of the bot that the dialog asks about
        _show_refusal("")
        dom.paint({SHARED_PARTS: {"lang": ENGLISH}})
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
        dom.paint({SHARED_PARTS: {"lang": False}})
        self.engine.stop()

    def focus(self) -> None:
        if self.state.run and not self.state.run.is_persons_turn:
            dom.by_id("workshop-run").focus(dom.options(preventScroll=True))
        else:
            super().focus()

    def display(self) -> Display[Action]:
        return view.display(self.state)

    @language.using(None)
    def render(self) -> str:
        shop, boxes = self.state, dom.find_all(self.root, "pre")
        texts, title = [box.textContent for box in boxes], super().render()
        for box, text in zip(boxes, texts, strict=True):
            if box.textContent != text:  # the news of an output or a traceback is at its end
                box.scrollTop = 1e9
        editor().show(shop.bot)
        js.document.body.classList.toggle("workshop-has-board", view.has_board(shop.run))
        bar, progress = dom.by_id("workshop-progress", Progress), view.progress(shop.run)
        bar.hidden, bar.value = progress is None, progress or 0
        self._choices.show(shop)
        self._grade.show(shop)
        return title

    def act(self, action: Action, value: str) -> None:
        shop = self.state
        _show_refusal("")
        match action:
            case Action.RUN:
                self.apply(lambda shop: shop.start(getrandbits(20)))
                js.scrollTo(0, 0)
                if shop.plan.mode is Mode.PLAY:
                    self.context.board.focus()
            case Action.STOP:
                self.apply(lambda shop: shop.with_run(Run.stop))
            case Action.GO_TO_LINE:
                self.apply(Workshop.open_faulty_bot)
                if shop.run and shop.run.fault and shop.run.fault.line:
                    editor().show_line(shop.run.fault.line)
            case Action.RENAME:
                self._ask_for_name()
            case Action.SAVE_NAME:
                self._rename()
            case Action.DUPLICATE:
                self.apply(lambda shop: shop.duplicate(_now(), _new_id()))
                dom.by_id("workshop-bot").focus()  # which says the copy's name
            case Action.OPEN_FILE:
                dom.by_id("workshop-picker").click()
            case Action.DOWNLOAD:
                name = names.file_name(shop.bot, shop.own_bots)
                downloads.save(name, shop.bot.code, "text/x-python")
            case Action.DELETE:
                question = view.deleting(shop.bot, has_grade=shop.grade is not None)
                deletion = workshop.delete(self.context.saves, shop.bot)
                self.context.question.ask(question, lambda: self.context.delete(deletion))
            case _:
                assert_never(action)

    def drop(self, column: Column) -> None:
        self.apply(lambda shop: shop.with_run(lambda run: run.drop(column)))

    def typed(self, field: Field) -> None:
        _show_refusal("")
        if field.id == "workshop-editor":
            self._edit(field.value)
        elif field.id == "workshop-bot":
            self.apply(lambda shop: shop.choose(field.value))
        elif field.id == "workshop-picker":
            for file in dom.by_id(field.id, FilePicker).files:
                self._read(file)
            field.value = ""  # so that the same file can be chosen again
        elif field.closest("#workshop-plan"):
            self.apply(lambda shop: replace(shop, plan=self._choices.plan))

    def _edit(self, code: str) -> None:
        new_id = _new_id()
        if self.state.is_example:
            editor().hand_over(new_id)
        self.apply(lambda shop: shop.edit(code, _now(), new_id))

    def _ask_for_name(self) -> None:
        field = dom.by_id("workshop-name", Field)
        self._renamed, field.value = self.state.bot_id, self.state.bot.name
        dom.set_text(dom.by_id("workshop-name-error"), "")
        dom.by_id("workshop-rename", Dialog).showModal()
        field.select()

    def _rename(self) -> None:
        try:
            if self.state.bot_id != self._renamed:
                raise GameError("that bot has been deleted in another tab")
            self.apply(lambda shop: shop.rename(dom.by_id("workshop-name", Field).value, _now()))
        except GameError as error:
            dom.set_text(dom.by_id("workshop-name-error"), words.sentence(str(error)))
        else:
            dom.by_id("workshop-rename", Dialog).close()

    def _read(self, file: File) -> None:
        """Make a new bot of a file, or say why not."""

        def refuse(cause: object = "the browser could not read it") -> None:
            _show_refusal(view.refusal(file.name, cause))

        def add(data: bytes) -> None:
            try:
                bot = Bot(_new_id(), files.bot_name(file.name), files.code_in(data), _now())
            except GameError as error:
                refuse(error)
            else:
                self.apply(lambda shop: shop.add(bot))
                dom.by_id("workshop-bot").focus()

        if file.size > files.LARGEST_FILE:
            refuse(files.TOO_LONG)
        else:
            promises.settle(file.arrayBuffer(), lambda buffer: add(buffer.to_bytes()), refuse)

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
            self.apply(lambda shop: shop.with_run(lambda run: run.fail(failure.reason)))


@cache
def _bots_worker() -> Client:
    return Client(WorkerTransport("bot"), dom.later, PATIENCE)


def _examples() -> list[Bot]:
    return [
        Bot(key, example.name, dom.by_id(f"example-{key}").textContent)
        for key, example in EXAMPLES.items()
    ]


def _now() -> int:
    return dates.now() // 1000


def _new_id() -> str:
    return f"{getrandbits(32):08x}"


def _show_refusal(text: str) -> None:
    dom.set_text(dom.by_id("workshop-refusal"), text)


def _show_fault() -> None:
    dom.by_id("workshop-fault").scrollIntoView(dom.options(block="nearest"))
