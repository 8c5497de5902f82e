from connect4.rules import Game
from connect4.storage import advice
from connect4.storage.advice import Advice
from connect4.storage.kinds import SETTINGS, SOLVED
from connect4.storage.settings import Settings
from tests.support import Device, local_of


def due(device):
    return [each for each in Advice if advice.is_due(device.saves.store, each)]


def test_import_is_due_until_there_is_something_to_lose_and_then_export():
    device = Device()
    device.saves.put(SETTINGS, Settings(sound=True))
    assert due(device) == [Advice.IMPORT]
    assert due(Device().play(local_of("44"))) == [Advice.EXPORT]
    device.saves.put(SOLVED, Game("4455"))
    assert due(device) == [Advice.EXPORT]


def test_advice_is_given_once():
    device = Device().play(local_of("44"))
    advice.note_given(device.saves.store, Advice.EXPORT)
    assert due(Device(device.backend)) == []
