"""Merges a backup, says what came of it, and asks before it deletes or restores anything."""

from collections.abc import Callable

from connect4.engine.pausable import Pausable
from connect4.language import Message
from connect4.storage import backup, merge
from connect4.storage.backup import Backup, BackupError
from connect4.storage.merge import Answers, Report
from connect4.storage.saves import Saves
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element
from connect4.ui.dialogs.importer import backup_words
from connect4.ui.slices import run_in_slices

IMPORTING = Message("Importing…")


class ImportBox:
    """`root` is the markup of the `import_box` macro in pages/_parts.html."""

    def __init__(
        self,
        root: Element,
        saves: Saves,
        source: backup_words.Source,
        on_import: Callable[[], None],
    ) -> None:
        self.on_busy: Callable[[bool], None] = lambda _: None
        self._root, self._saves, self._source, self._on_import = root, saves, source, on_import
        self._is_busy = False
        self._backup: Backup | None = None  # while there are questions about it
        self._answers = Answers()
        self._result, self._deletions, self._restorable = root.children
        dom.on_press(self._deletions, "button", self._answer_deletions)
        dom.on_press(self._restorable, "button", lambda _: self._answer(restore=True))

    def clear(self) -> None:
        if not self._is_busy:
            self._backup = None
            self.say("")

    def say(self, text: str, *, busy: bool = False) -> None:
        self._is_busy = busy
        dom.set_text(self._result, text)
        self._deletions.hidden = self._restorable.hidden = True
        self.on_busy(busy)

    def refuse(self, cause: object) -> None:
        self.say(backup_words.REFUSED(cause=cause))

    def take(self, data: bytes) -> None:
        self.say(IMPORTING(), busy=True)
        run_in_slices(self._read(data), dom.later, lambda _: None)

    def _read(self, data: bytes) -> Pausable[None]:
        try:
            self._backup = yield from backup.read(data)
        except BackupError as error:
            self.refuse(error)
        else:
            self._merge(Answers())

    def _answer_deletions(self, button: Element) -> None:
        self._answer(delete=button.matches(".danger"))

    def _answer(self, **answer: bool) -> None:
        self._root.focus()  # the button that was pressed is about to go
        self._merge(self._answers._replace(**answer))

    def _merge(self, answers: Answers) -> None:
        if self._backup:
            self._answers = answers
            self.say(IMPORTING(), busy=True)
            run_in_slices(merge.merge(self._saves, self._backup, answers), dom.later, self._merged)

    def _merged(self, report: Report) -> None:
        self.say(backup_words.describe(report, self._answers, self._source))
        self._on_import()
        _ask(self._restorable, backup_words.restorable(report, self._answers, self._source))
        _ask(self._deletions, backup_words.deletions(report, self._answers))


def _ask(box: Element, asked: backup_words.Asked | None) -> None:
    if asked:
        dom.set_text(dom.find(box, "p"), asked.text)
        dom.find(box, "ul").replaceChildren(*(dom.create("li", name) for name in asked.names))
        box.hidden = False
        box.focus()
