"""Export and Import."""

from collections.abc import Callable

from connect4.language import _
from connect4.storage import backup
from connect4.storage.saves import Saves
from connect4.ui.browser import dates, dom, downloads
from connect4.ui.browser.elements import FilePicker
from connect4.ui.dialogs.importer import chosen_file
from connect4.ui.dialogs.importer.backup_box import IMPORTING, ImportBox
from connect4.ui.dialogs.importer.backup_words import FROM_FILE
from connect4.ui.dialogs.importer.dialog import import_dialog
from connect4.ui.slices import run_in_slices


class BackupControls:
    def __init__(self, saves: Saves, on_import: Callable[[], None]) -> None:
        self._saves, self._on_import = saves, on_import
        self._box = ImportBox(dom.by_id("backup-result"), saves, FROM_FILE, on_import)
        self._box.on_busy = _set_busy

    def clear(self) -> None:
        self._box.clear()

    def export(self) -> None:
        self._box.say(_("Exporting…"), busy=True)
        run_in_slices(backup.export(self._saves), dom.later, self._download)

    def take(self, picker: FilePicker) -> None:
        self._box.say(IMPORTING(), busy=True)
        chosen_file.read(picker, self._box.take, self._take_games, self._box.refuse)

    def _take_games(self, text: str) -> None:
        self._box.say("")
        import_dialog(self._saves, self._on_import).open_text(text)

    def _download(self, text: str) -> None:
        name = f"connect4-backup-{dates.today()}.json"
        downloads.save(name, text, "application/json")
        self._box.say(_("Exported as {file}.", file=name))


def _set_busy(is_busy: bool) -> None:
    for name in "export", "import":
        dom.enable(dom.by_id(name), not is_busy)
