"""Moving everything between two profiles."""

from playwright.sync_api import expect

from benchmarks import stored
from connect4.storage.bots import BOTS, Bot
from tests.browser.accessibility import assert_accessible
from tests.browser.online.steps import follow
from tests.browser.visitor import PHONE, saved
from tests.storage.backups import export
from tests.support import Device


def confirm(*devices):
    numbers = set()
    for device in devices:
        expect(device.button("Confirm")).to_be_visible()
        numbers.add(device.page.locator("#check-number").inner_text())
    assert len(numbers) == 1
    for device in devices:
        device.press("Confirm")


def test_ten_thousand_games_go_one_way_and_a_bot_the_other_after_a_first_try_is_cut_off(
    person, relays, host
):
    laptop, phone, with_bot = person(), person(minutes_ahead=10, viewport=PHONE), Device()
    with_bot.saves.put(BOTS, Bot("0000b0b0", "Secretive", "pass"))
    stored.store(laptop.page, host, stored.local_games(stored.STORED_GAMES))
    phone.store(**saved("4455"), **{"bot:0000b0b0": with_bot.saves.store.get("bot:0000b0b0")})

    laptop.open("#transfer").press("Show a code")
    link = laptop.page.get_by_label("Link for the other device").input_value()
    phone.open("#invite=paste").press("Settings").press("Move to another device")
    assert_accessible(phone.page, "start")
    phone.page.get_by_label("Paste the other device's link").fill(f"Here it is: {link}.")
    before = phone.press("Open").press("Connect").sees("Confirm only if").stored()
    assert_accessible(phone.page, "confirming")
    for relay in relays:
        relay.latency = 0.2
    confirm(laptop, phone)
    expect(phone.page.get_by_role("progressbar", name="Exchanged")).not_to_have_attribute(
        "value", "0"
    )
    phone.reload()
    assert phone.stored() == before

    relays[0].die()
    relays[1].latency = 0
    phone.press("Connect")
    confirm(phone, laptop)
    phone.sees("Imported: 10,000 games").sees("Both devices have received everything")
    laptop.sees("Both devices have received everything")
    assert_accessible(phone.page, "done")
    assert export(laptop.device()) == export(phone.device())
    assert not any("Secretive" in text for relay in relays for text in relay.received)

    follow(phone, link.partition("#")[0]).sees("It is cut off")
