from hypothesis import given
from hypothesis import strategies as st

from connect4.storage.bots import BOTS, Bot
from tests.storage.backups import export, import_into
from tests.support import Device


def device_with(code):
    device = Device()
    device.saves.put(BOTS, Bot("0123abcd", "Mine", code, 1))
    return device


@given(st.text() | st.sampled_from(["[" * 99, '"\\" ' + "{" * 99, "a\r\n\ud800"]))
def test_any_code_travels_unchanged(code):
    other = Device()
    import_into(other, export(device_with(code).reloaded()))
    assert other.reloaded().saves.all(BOTS) == [Bot("0123abcd", "Mine", code, 1)]
