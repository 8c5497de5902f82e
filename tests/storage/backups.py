"""Reading, importing and exporting a backup, without pauses."""

import json

from connect4.engine.pausable import run_to_end
from connect4.storage import backup
from connect4.storage.merge import Answers, merge
from connect4.ui.dialogs.importer.backup_words import describe
from tests.support import DATA, Device, Memory

FORMATS = DATA / "formats"


def read(data):
    return run_to_end(backup.read(data))


def import_into(device, data, **answers):
    return run_to_end(merge(device.saves, read(data), Answers(**answers)))


def export(device):
    return run_to_end(backup.export(device.saves)).encode()


def opened(version, source):
    text = (FORMATS / version / f"{source}.json").read_text("utf-8")
    device = Device(Memory(json.loads(text) if source == "storage" else {}))
    if source == "backup":
        import_into(device, text.encode())
    return device.reloaded()


def said(device, data, **answers):
    """What the page says of importing the file."""
    return describe(import_into(device, data, **answers), Answers(**answers))


def exchange(*devices):
    """Carry backups until each device has heard from every other, agreeing to deletions."""
    first, *others = devices
    for other in others:
        import_into(first, export(other), delete=True)
    for other in others:
        import_into(other, export(first), delete=True)
