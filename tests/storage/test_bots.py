from hypothesis import given
from hypothesis import strategies as st

from connect4.storage.bot_formats import Bot
from connect4.storage.kinds import BOTS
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


def test_an_import_never_overwrites_code():
    ours, theirs = device_with("ours"), export(device_with("theirs"))
    for _ in range(2):
        import_into(ours, theirs)
    [copy] = [bot for bot in ours.saves.all(BOTS) if bot.code != "ours"]
    assert (copy.name, copy.code) == ("Mine (imported)", "theirs")
    ours.saves.put(BOTS, copy._replace(code="changed"))
    import_into(ours, theirs)
    assert sorted(bot.code for bot in ours.saves.all(BOTS)) == ["changed", "ours", "theirs"]
