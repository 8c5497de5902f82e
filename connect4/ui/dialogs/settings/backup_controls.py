"""Export and Import."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException

from connect4.engine.pausable import Pausable
from connect4.storage import backup, merge
from connect4.storage.backup import Backup, BackupError
from connect4.storage.merge import Answers, Report
from connect4.storage.saves import Saves
from connect4.ui.browser import dates, dom, downloads
from connect4.ui.browser.elements import Element, FilePicker
from connect4.ui.dialogs.settings import view
from connect4.ui.slices import run_in_slices


class BackupControls:
    """An import first adds all that is new. It deletes or restores only once it has asked."""

    def __init__(self, saves: Saves, on_import: Callable[[], None]) -> None:
        self._saves = saves
        self._on_import = on_import
        self._is_busy = False
        self._file: Backup | None = None  # while there are questions about it
        self._answers = Answers()
        self._picker = dom.by_id("backup-file", FilePicker)
        self._result = dom.by_id("backup-result")
        self._buttons = dom.by_id("export"), dom.by_id("import")
        self._deletions, self._restorable = dom.by_id("to-delete"), dom.by_id("to-restore")
        dom.on_press(self._buttons[0], "button", lambda _: self._export())
        dom.on_press(self._buttons[1], "button", lambda _: self._picker.click())
        dom.on(self._picker, "change", lambda _: asyncio.ensure_future(self._import()))
        dom.on_press(self._deletions, "button", self._answer_deletions)
        dom.on_press(self._restorable, "button", lambda _: self._answer_restorable())

    def clear(self) -> None:
        if not self._is_busy:
            self._file = None
            self._say("")

    def _say(self, text: str, *, busy: bool = False) -> None:
        self._is_busy = busy
        dom.set_text(self._result, text)
        self._deletions.hidden = self._restorable.hidden = True
        for button in self._buttons:
            dom.enable(button, not busy)

    def _export(self) -> None:
        self._say("Exporting…", busy=True)
        run_in_slices(backup.export(self._saves), dom.later, self._download)

    def _download(self, text: str) -> None:
        name = f"connect4-backup-{dates.today()}.json"
        downloads.save(name, text, "application/json")
        self._say(f"Exported as {name}.")

    async def _import(self) -> None:
        file = next(iter(self._picker.files), None)
        if file is None:
            return
        self._say("Importing…", busy=True)
        try:
            backup.check_size(file.size)
            data = (await file.arrayBuffer()).to_bytes()
        except BackupError as error:
            self._refuse(error)
        except JsException:
            self._refuse("the file could not be read")
        else:
            run_in_slices(self._read(data), dom.later, lambda _: None)
        self._picker.value = ""  # so that the same file can be chosen again

    def _read(self, data: bytes) -> Pausable[None]:
        try:
            self._file = yield from backup.read(data)
        except BackupError as error:
            self._refuse(error)
        else:
            self._merge(Answers())

    def _refuse(self, cause: object) -> None:
        self._say(f"Nothing was imported: {cause}.")

    def _answer_deletions(self, button: Element) -> None:
        self._merge(self._answers._replace(delete=button.matches(".danger")))

    def _answer_restorable(self) -> None:
        self._merge(self._answers._replace(restore=True))

    def _merge(self, answers: Answers) -> None:
        if self._file:
            self._answers = answers
            self._buttons[1].focus()  # the button that was pressed may be about to go
            self._say("Importing…", busy=True)
            run_in_slices(merge.merge(self._saves, self._file, answers), dom.later, self._merged)

    def _merged(self, report: Report) -> None:
        self._say(view.describe(report, self._answers))
        self._on_import()
        _ask(self._restorable, view.restorable(report, self._answers))
        _ask(self._deletions, view.deletions(report, self._answers))


def _ask(box: Element, asked: view.Asked | None) -> None:
    if asked:
        dom.set_text(dom.find(box, "p"), asked.text)
        dom.find(box, "ul").replaceChildren(*(dom.create("li", name) for name in asked.names))
        box.hidden = False
        box.focus()
