"""Reading, importing and exporting a backup, without pauses."""

import json

from connect4.engine.pausable import run_to_end
from connect4.storage import backup
from connect4.storage.merge import merge
from tests.support import DATA, Device, Memory

FORMATS = DATA / "formats"


def read(data):
    return run_to_end(backup.read(data))


def import_into(device, data):
    return run_to_end(merge(device.games, read(data)))


def export(device):
    return run_to_end(backup.export(device.games)).encode()


def opened(version, source):
    text = (FORMATS / version / f"{source}.json").read_text("utf-8")
    device = Device(Memory(json.loads(text) if source == "storage" else {}))
    if source == "backup":
        import_into(device, text.encode())
    return device.reloaded()
