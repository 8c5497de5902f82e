"""Reloads, bad saves, failing storage, several tabs, deleting and backups."""

import json
import re
from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from connect4.players.registry import HARD
from connect4.rules import Colour
from connect4.rules.study import Study
from connect4.storage import imported_games
from connect4.storage.store import PREFIX
from connect4.storage.studies import STUDIES
from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import PHONE, saved
from tests.support import DATA, DRAW, RED_WINS, Device, local_of, random_game, storage_with
from tools import released

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""
FILL = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem("other-site:" + n++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
# Reloads after some milliseconds, and notes the moves that were on show at that moment.
RELOAD_AFTER = """(delay) => void setTimeout(() => {
    const names = [...document.querySelectorAll(".columns button")].map((b) => b.ariaLabel);
    sessionStorage.discs = (names.join().match(/red|yellow/g) ?? []).length;
    location.reload();
}, delay)"""
PRESS_AT = """([moment, key]) => void setTimeout(() => {
    while (Date.now() < moment);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}, moment - Date.now() - 100)"""


def wins(count):
    return released.past_games(*(local_of(RED_WINS, f"id{n}", time=n) for n in range(count)))


@pytest.mark.animated
def test_a_reload_while_the_ai_thinks_continues_the_game(visitor, host):
    worker = host.hold("worker.js")
    visitor.open().start("Hard").type_moves("4").hears("thinking").reload()
    worker.set()
    visitor.hears("Your turn").shows(visitor.saved_moves())
    assert visitor.saved_moves()[:-1] == "4"


@pytest.mark.animated
def test_a_reload_during_the_winning_drop_counts_the_game_once(visitor):
    visitor.resume("445533").type_moves("2")
    for _ in range(2):
        visitor.reload().hears("You win!")
    visitor.go("#records")
    row = visitor.page.get_by_role("row", name="Medium")
    expect(row.get_by_role("cell")).to_have_text(["96", "1", "0", "0"])


@pytest.mark.animated
def test_reloads_at_random_moments_lose_nothing_and_count_nothing_twice(visitor):
    """tests/features/test_game_session.py does hundreds more, without a browser."""
    rng, finished = Random(1), {}

    def note_the_end():
        over = visitor.device().games.latest()
        finished[over.id] = [str(over.game)]

    visitor.resume("44556", HARD, person=Colour.YELLOW)  # a game that Hard is about to win
    for _ in range(6):
        if not visitor.wait_for_turn():
            note_the_end()
            visitor.press("Play again").hears("Your turn")
        before = visitor.saved_moves() if any(visitor.discs()) else ""
        column = rng.choice([c for c in "1234567" if before.count(c) < 6])
        visitor.type_moves(column)
        with visitor.page.expect_event("load"):
            visitor.page.evaluate(RELOAD_AFTER, rng.randrange(900))
        after = visitor.ready().saved_moves()
        assert after.startswith(before + column)
        assert len(after) >= int(visitor.page.evaluate("sessionStorage.discs"))

    if not visitor.wait_for_turn():
        note_the_end()
    assert len(finished) >= 1
    assert visitor.device().finished == finished


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"moves":"4', "not valid JSON"), ("[" * 5000, "nested more than 20 deep")],
    ids=["cut off", "deep"],
)
def test_a_damaged_save_is_set_aside_unchanged(visitor, text, cause):
    visitor.store(current=text).open().sees(cause).sees("set aside").sees("No saved game")
    visitor.start("Easy").type_moves("4").hears("Your turn")
    assert [t for key, t in visitor.stored().items() if key.startswith("set-aside:")] == [text]


def test_a_newer_save_is_left_alone_and_the_person_is_asked_to_reload(visitor):
    entries = saved("4455")
    entries["playing:test"] = entries["playing:test"].replace('"version":', '"version":9')
    visitor.store(**entries).open().sees("a newer version")
    with visitor.page.expect_event("load"):
        visitor.press("Reload")
    assert visitor.ready().stored() == entries


def test_with_storage_blocked_the_page_says_so_from_the_start_and_plays_on(visitor, host):
    visitor.page.add_init_script(BLOCKED)
    runtime = host.hold("pyodide.asm.wasm")
    visitor.open(wait=False).sees("Progress cannot be saved")
    runtime.set()
    visitor.sees("cannot save, because the browser's storage is blocked")
    expect(visitor.page.get_by_text("Progress is saved")).to_be_hidden()
    visitor.start("Easy").type_moves("4").hears_reply().type_moves("4").hears("Your turn")
    assert sum(map(len, visitor.discs())) == 4


def test_with_storage_full_the_backup_imports_and_deleting_makes_room(visitor, new_visitor):
    visitor.store(**wins(30)).open().page.evaluate(FILL)
    visitor.start("Two players").type_moves("44").sees("the browser's storage is full")
    data = visitor.press("Settings").export()

    other = new_visitor(service_workers="block").store(spare="x" * 2000).open()
    other.page.evaluate(FILL)
    other.page.evaluate("localStorage.removeItem('connect4:spare')")
    other.press("Settings").import_file(data).sees("did not fit")
    fitted = 1 + len(other.device().finished)
    assert 5 < fitted < 31
    other.sees(f"Imported: {fitted} games").sees(f"did not fit: {31 - fitted} games")
    other.press("Done").press("Continue").shows("44")

    visitor.press("Done").press("Make room").sees("Other sites at this address")
    visitor.press("Delete games").sees("Past games")
    for _ in range(8):
        visitor.press("Delete this game").press("Delete")
    assert visitor.saved_moves() == "44"
    visitor.go("").sees("Progress is saved")


def test_full_storage_is_told_after_a_reload_and_an_import_can_be_removed_by_itself(visitor):
    device = Device(storage_with(**saved("44")))
    for first in 0, 300:
        games = [Study((random_game(seed, 9).moves,)) for seed in range(first, first * 2 + 20)]
        list(imported_games.keep(device.saves, games, 10**12 + first * 10**8))
    entries = {key.removeprefix(PREFIX): text for key, text in device.backend.items.items()}
    visitor.store(**{key: text for key, text in entries.items() if key != "latest"})
    visitor.page.evaluate(FILL)
    visitor.open().sees("storage is full").sees("2 discs played").sees("Progress cannot be saved")

    asked = []
    visitor.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    visitor.start("Two players").type_moves("4").shows("4").page.evaluate("location.reload()")
    assert asked == ["beforeunload"]

    visitor.press("Make room").sees("The storage is full").sees("320 games imported on")
    assert_accessible(visitor.page, "storage")
    visitor.button("Remove").first.click()
    visitor.sees("This deletes the 320 games").press("Remove it").sees("is used")
    assert len(visitor.device().saves.names(STUDIES)) == 20
    visitor.press("Done").reload().shows("4")
    assert asked == ["beforeunload"]


def test_a_deletion_travels_only_on_a_yes_and_a_backup_undoes_it(visitor, new_visitor):
    before = visitor.store(**wins(2)).open("#games").press("Settings").export()
    other = new_visitor(service_workers="block", viewport=PHONE).open("#records")
    other.press("Settings").import_file(before).sees("Imported: 2 games.")
    after = (
        visitor.press("Done").press("Delete this game").press("Delete").press("Settings").export()
    )

    other.import_file(after).sees("Deleted on the other device, and still here: 1 game.")
    other.sees("Against Hard: You won with 96 points")
    assert_accessible(other.page, "asked about a deletion")
    assert len(other.device().finished) == 2
    other.press("Delete here too").sees("Deleted: 1 game.")
    assert other.export() == after

    visitor.import_file(before).sees("In the file, but deleted since: 1 game.")
    assert len(visitor.device().finished) == 1
    visitor.press("Restore").sees("Imported: 1 game.").press("Done").press("You")
    expect(visitor.record("Hard")).to_have_text(["96", "2", "0", "0"])


def test_two_tabs_share_a_game_and_can_each_play_their_own(visitor):
    visitor.resume("4", None)
    other = visitor.new_tab().open().press("Continue").type_moves("1")
    visitor.shows("41").type_moves("41414").hears("Red wins")
    other.hears("Red wins").press("Play again").type_moves("1212121").hears("Red wins")
    visitor.shows("4141414")
    assert sorted(visitor.device().finished.values()) == [["1212121"], ["4141414"]]


def test_three_tabs_that_race_to_the_end_file_one_game(visitor):
    tabs = [visitor.resume("445533", HARD), *(visitor.new_tab().open("#game") for _ in range(2))]
    moment = visitor.page.evaluate("Date.now() + 1500")
    for tab, key in zip(tabs, "262", strict=True):
        tab.page.evaluate(PRESS_AT, [moment, key])
    for tab in tabs:
        tab.hears("You win")
    expect(visitor.go("#records").record("Hard")).to_have_text(["96", "1", "0", "0"])
    expect(visitor.choose("Your games").games("Past games")).to_have_count(1)


def test_the_list_shows_more_on_request_and_follows_another_tab(visitor):
    visitor.store(**wins(25)).open("#games")
    games = visitor.games("Past games").get_by_role("link")
    expect(games).to_have_count(20)
    visitor.press("Show more")
    expect(games).to_have_count(25)
    expect(games.nth(20)).to_be_focused()
    expect(visitor.button("Show more")).to_be_hidden()

    backup = json.loads((DATA / "formats" / "v1" / "backup.json").read_text("utf-8"))
    backup["games"] = [json.loads(released.stored(local_of(DRAW, f"d{n}"))) for n in range(1000)]
    visitor.new_tab().open().press("Settings").import_file(json.dumps(backup).encode())
    expect(visitor.page.locator("main li:visible")).to_have_count(40)
    expect(visitor.press("You").record("Hard")).to_have_text(["96", "25", "1,000", "0"])


def test_games_are_deleted_one_or_all_and_only_after_asking(visitor):
    visitor.store(**wins(3), **saved("44")).open("#games")
    visitor.press("Delete this game").sees("It will no longer count").press("Cancel")
    expect(visitor.games("Past games")).to_have_count(3)
    visitor.press("Delete this game").press("Delete")
    expect(visitor.press("You").record("Hard")).to_have_text(["96", "2", "0", "0"])
    visitor.choose("Your games").press("Delete all games").sees("This deletes 3 games").press(
        "Delete all"
    )
    visitor.sees("None yet").go("").sees("No saved game")
    assert list(visitor.stored()) == ["deleted"]


def test_a_backup_carries_everything_to_another_device(visitor, new_visitor):
    visitor.resume("445533", HARD).type_moves("2").start("Two players").type_moves("123")
    data = visitor.press("Settings").export()
    as_notepad_saves_it = data.decode().replace("\n", "\r\n").encode("utf-16")

    other = new_visitor(service_workers="block").open().press("Settings")
    imported = other.import_file(as_notepad_saves_it).sees("Imported: 2 games.").stored()
    assert imported == visitor.stored()
    for file, message in [
        (data, "Nothing new"),
        (b"", "the file is empty"),
        (data[:200], "cut off"),
        (b'{"set_aside":' + b"[" * 5000, "nested more than 20 deep"),
        (b"\x89PNG\r\n", "Nothing was imported"),
    ]:
        assert other.import_file(file).sees(message).stored() == imported
    other.press("Close").press("Done").press("Continue").shows("123")


def test_a_game_that_went_two_ways_can_be_continued_along_either(visitor, new_visitor):
    data = visitor.resume("445", None).press("Settings").export()
    other = new_visitor(service_workers="block").resume("4466", None).press("Settings")
    other.import_file(data).sees("Imported: 1 game.").press("Done").shows("4466").go("#games")
    other.press("Continue its other line: 3 discs played").shows("445").go("#games")
    other.press("Continue its other line: 4 discs played").shows("4466")


def test_the_exports_name_has_the_local_date(new_visitor):
    visitor = new_visitor(timezone_id="Pacific/Auckland", service_workers="block")
    visitor.page.clock.set_fixed_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
    with visitor.page.expect_download() as download:
        visitor.open().press("Settings").press("Export")
    assert download.value.suggested_filename == "connect4-backup-2027-03-02.json"


@pytest.mark.parametrize(("agent", "asked"), [("Chrome/150", True), ("Firefox/140", False)])
def test_persistent_storage_is_asked_for_only_where_no_prompt_shows(new_visitor, agent, asked):
    visitor = new_visitor(user_agent=f"Mozilla/5.0 {agent}", service_workers="block")
    visitor.page.add_init_script("asked = false; navigator.storage.persist = () => asked = true")
    visitor.open().start("Easy")
    assert visitor.page.evaluate("asked") is asked


def test_either_import_takes_a_backup_and_a_file_of_games(visitor, new_visitor):
    backup = visitor.store(**wins(2)).open().press("Settings").export()
    games = b'[Red "Ann"][Yellow "Bo"][Date "2019.03.07"] 1. d1 d2 0-1\n\n4455\n'
    visitor.import_file(games).press("Keep 2 games").press("See them").sees("Bo won")
    visitor.page.get_by_role("searchbox").fill("ann 2019")
    expect(visitor.reload().games("Imported games")).to_have_text([re.compile("^Ann – Bo")])

    other = new_visitor(service_workers="block").open("#games").press("Import")
    with other.page.expect_file_chooser() as chooser:
        other.press("Choose a file")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": backup})
    expect(other.sees("Imported: 2 games.").press("Close").games("Past games")).to_have_count(2)
