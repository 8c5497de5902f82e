"""The workshop's bots as things that are kept: their names, their files and their grades."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.engine.pausable import run_to_end
from connect4.features.workshop import files, names, view
from connect4.features.workshop.session import WorkshopSession
from connect4.rules import Game, GameError
from connect4.storage import backup
from connect4.storage.bot_grades import BOT_GRADES, BotGrade, Mistake
from connect4.storage.bots import BOTS, LONGEST_CODE, LONGEST_NAME, Bot
from connect4.storage.documents import checksum
from connect4.storage.merge import Answers, merge
from connect4.ui.loop import Loop
from tests.support import Device, route_of

CODE = 'def move(game):\n    print("é")\n    return 3\n'
ACE = Bot("0000aaaa", "Ace", CODE, 1)
MISTAKE = Mistake(Game((0, 1)), "Move 2", "It allows a win.")
GRADE = BotGrade(ACE.id, checksum(CODE), 900, 99, "above Cat", 58, "1%", "2%", "3%", (MISTAKE,))


def tab_on(device):
    session = WorkshopSession(device.saves, [Bot("random", "Random", "")], lambda *_: None)
    return Loop(session.open(route_of("./#workshop")), session)


def device_with(*bots):
    device = Device()
    for bot in bots:
        device.saves.put(BOTS, bot)
    return device


def carry(source, target, **answers):
    data = run_to_end(backup.export(source.saves)).encode()
    run_to_end(merge(target.saves, run_to_end(backup.read(data)), Answers(**answers)))


def listed(device):
    return {bot.name: bot.code for bot in tab_on(device).state.own_bots}


def test_copies_and_opened_files_take_the_next_free_name():
    tab = tab_on(device := device_with(ACE))
    tab.apply(lambda shop: shop.duplicate(2, "1" * 8))
    tab.apply(lambda shop: shop.duplicate(3, "2" * 8))
    tab.apply(lambda shop: shop.add(Bot("3" * 8, files.bot_name("ace.py"), "# file", 4)))
    tab.apply(lambda shop: shop.rename("  Big \t one\0 ", 5))
    assert listed(device) == {"Ace": CODE, "Ace 2": CODE, "Ace 3": CODE, "Big one": "# file"}


@pytest.mark.parametrize(
    ("name", "cause"), [(" \u200b", "needs a name"), ("ACE ", "has that name"), ("x" * 61, "60")]
)
def test_a_name_that_will_not_do_is_refused(name, cause):
    shop = tab_on(device_with(ACE, Bot("1" * 8, "Bee", "", 2))).state
    with pytest.raises(GameError, match=cause):
        shop.rename(name, 3)


@given(st.lists(st.sampled_from(["Ace", "ace", "Ace 2", "Ace bot", "Ace!", "Жук", "x" * 60])))
def test_no_two_bots_share_a_name_or_a_file(stored):
    bots = names.distinct([Bot(f"{n:08x}", name, "") for n, name in enumerate(stored)])
    assert len({bot.name.casefold() for bot in bots}) == len(stored)
    assert len({names.file_name(bot, bots) for bot in bots}) == len(stored)
    assert all(len(bot.name) <= LONGEST_NAME for bot in bots)
    assert names.distinct(bots) == bots


def test_names_that_clash_after_an_import_differ_in_the_same_way_on_both_devices():
    phone, laptop = device_with(ACE), device_with(Bot("0000bbbb", "Ace", "# other"))
    carry(phone, laptop)
    phone.saves.put(BOTS, ACE._replace(code="# phone"))
    laptop.saves.put(BOTS, ACE._replace(code="# laptop"))
    carry(phone, laptop)
    carry(laptop, phone)
    assert listed(phone) == listed(laptop)
    assert list(listed(phone)) == ["Ace", "Ace 2", "Ace 3"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_opens_the_same_however_it_was_saved(encoding, line_end):
    assert files.code_in(CODE.replace("\n", line_end).encode(encoding)) == CODE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (f"# coding: latin-1\n{CODE}".encode("latin-1"), "line 3 is not in UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0", "not text"),
        (b"PK\x03\x04\0\0", "not text"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b"#" * (LONGEST_CODE + 1), "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_a_bot_is_refused_with_the_cause(data, cause):
    with pytest.raises(GameError, match=cause):
        files.code_in(data)


def test_a_grade_stays_with_its_bot_and_says_when_the_code_has_changed():
    device = device_with(ACE)
    device.saves.put(BOT_GRADES, GRADE)
    tab = tab_on(device)
    assert tab.state.choose("random").grade is None
    assert tab.state.choose("random").choose(ACE.id).grade == GRADE
    tab.apply(lambda shop: shop.duplicate(2, "1" * 8))
    assert view.display(tab_on(device).state).status.lead == "Above Cat."
    tab.apply(lambda shop: shop.edit("# new", 3, ""))
    shop = tab_on(device).state
    assert view.display(shop).status.lead == view.CHANGED
    stopped = shop.start(seed=1).with_run(lambda run: run.stop())
    assert view.display(stopped).texts["grade"] == f"Last grade: 900 ± 99. {view.CHANGED}"


def test_a_deletion_that_comes_by_import_takes_the_grade_but_not_an_examples():
    phone, laptop = device_with(ACE), Device()
    carry(phone, laptop)
    for bot_id in ACE.id, "random":
        laptop.saves.put(BOT_GRADES, GRADE._replace(bot_id=bot_id))
    run_to_end(phone.saves.delete(BOTS, [BOTS.key_of(ACE)]))
    carry(phone, laptop)
    assert laptop.saves.names(BOT_GRADES) == {ACE.id, "random"}
    carry(phone, laptop, delete=True)
    assert laptop.saves.names(BOT_GRADES) == {"random"}
