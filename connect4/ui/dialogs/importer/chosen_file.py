"""The file that was chosen for an import, which may be a backup or a file of games."""

from collections.abc import Callable
from typing import Any

from connect4.language import _
from connect4.storage import backup
from connect4.storage.backup import BackupError
from connect4.text import decoding
from connect4.ui.browser import promises
from connect4.ui.browser.elements import FilePicker


def read(
    picker: FilePicker,
    on_backup: Callable[[bytes], None],
    on_games: Callable[[str], None],
    refuse: Callable[[object], None],
) -> None:
    """Call one of the three functions. `refuse` is given the cause."""

    def sort(buffer: Any) -> None:
        data = buffer.to_bytes()
        if backup.is_backup(text := decoding.decode(data)):
            on_backup(data)
        elif text.strip():
            on_games(text)
        else:
            refuse(_("the file is empty"))

    file = next(iter(picker.files), None)
    picker.value = ""  # so that the same file can be chosen again
    if file is None:
        refuse(_("no file was chosen"))
        return
    try:
        backup.check_size(file.size)
    except BackupError as error:
        refuse(error)
    else:
        promises.settle(file.arrayBuffer(), sort, lambda: refuse(_("the file could not be read")))
