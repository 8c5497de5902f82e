import pytest

from connect4.rules import Game
from connect4.storage import advice
from connect4.storage.progress import SOLVED
from connect4.storage.settings import Settings, save_settings
from connect4.ui.words.advice_words import erasure_warning
from tests.support import Device, local_of, storage_with

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"
CHROME = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Safari/537.36"


def due(device):
    return advice.is_import_due(device.saves.store), advice.is_warning_due(device.saves.store)


def test_import_is_due_until_there_is_something_to_lose_and_then_the_warning():
    device = Device()
    save_settings(device.saves, Settings(sound=True))
    assert due(device) == (True, False)
    assert due(Device().play(local_of("44"))) == (False, True)
    device.saves.put(SOLVED, Game("4455"))
    assert due(device) == (False, True)


@pytest.mark.parametrize(
    ("noted", "warnings"), [({}, [1, 5, 25, 125]), ({advice.ERASURE: "yes"}, [5, 25, 125])]
)
def test_the_warning_comes_again_as_there_is_more_to_lose(noted, warnings):
    device, warned_at = Device(storage_with(**noted)), []
    for count in range(1, 130):
        if advice.is_warning_due(device.play(local_of("44", f"g{count}")).saves.store):
            advice.note_warning(device.saves.store)
            warned_at.append(count)
    assert warned_at == warnings


@pytest.mark.parametrize(
    ("agent", "touch_points", "place"),
    [
        (f"{IPHONE} {WEBKIT} Version/18.0 Mobile/15E148 Safari/604.1", 5, "Home Screen"),
        (f"{IPHONE} {WEBKIT} CriOS/150.0 Mobile/15E148 Safari/604.1", 5, "Home Screen"),
        (f"{MAC} {WEBKIT} Version/18.0 Safari/605.1.15", 5, "Home Screen"),
        (f"{MAC} {WEBKIT} Version/18.0 Safari/605.1.15", 0, "Dock"),
        (f"{MAC} {CHROME}", 0, ""),
        (f"{MAC} Gecko/20100101 Firefox/140.0", 0, ""),
        (f"Mozilla/5.0 (Linux; Android 10; K) {CHROME}", 5, ""),
    ],
)
def test_only_a_browser_that_erases_gets_the_warning(agent, touch_points, place):
    warning = erasure_warning(agent, touch_points)
    assert warning.startswith(f"Add this game to your {place}") if place else warning == ""
