"""Reloads, bad saves, failing storage, two tabs and backups."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from connect4.players.levels import Level
from connect4.players.match import Match
from connect4.rules.notation import from_digits
from connect4.storage import formats
from connect4.storage.saves import game_key
from tests.browser.visitor import saved
from tests.support import RED_WINS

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


def past_games(visitor):
    return [json.loads(text) for key, text in visitor.stored().items() if key.startswith("game:")]


def import_file(visitor, data):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Import")
    chooser.value.set_files({"name": "backup.json", "mimeType": "text/plain", "buffer": data})
    return visitor


def test_a_reload_while_the_ai_thinks_continues_the_game(visitor, host):
    worker = host.hold("worker.js")
    visitor.open().start("Hard").type_moves("4").hears("thinking").reload()
    worker.set()
    visitor.hears("Your turn").shows(visitor.saved_moves())
    assert visitor.saved_moves()[:-1] == "4"


def test_a_reload_during_the_winning_drop_counts_the_game_once(visitor):
    visitor.resume("445533").type_moves("2")
    for _ in range(2):
        visitor.reload().hears("You win!")
    visitor.press("Records")
    row = visitor.page.get_by_role("row", name="Medium")
    expect(row.get_by_role("cell")).to_have_text(["96", "1", "0", "0"])


def test_fifty_reloads_at_random_moments_lose_nothing_and_count_nothing_twice(visitor):
    rng, finished = Random(1), {}
    visitor.open().start("Hard")
    for _ in range(50):
        if not visitor.wait_for_turn():
            over = json.loads(visitor.stored()["current"])
            finished[over["id"]] = over["moves"]
            visitor.press("Play again").hears("Your turn")
        before = visitor.saved_moves()
        column = rng.choice([c for c in "1234567" if before.count(c) < 6])
        visitor.type_moves(column)
        with visitor.page.expect_navigation():
            visitor.page.evaluate(RELOAD_AFTER, rng.randrange(900))
        visitor.ready()

        match = formats.read_match(formats.loads(visitor.stored()["current"]))  # so it is legal
        assert str(match.game).startswith(before + column)
        assert len(match.game.moves) >= int(visitor.page.evaluate("sessionStorage.discs"))

    if not visitor.wait_for_turn():
        over = json.loads(visitor.stored()["current"])
        finished[over["id"]] = over["moves"]
    assert len(finished) >= 3
    assert sorted((g["id"], g["moves"]) for g in past_games(visitor)) == sorted(finished.items())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved("4455")[:-9], "it is not valid JSON"),
        (saved("4455").replace('"version":1', '"version":2'), "a newer version"),
    ],
    ids=["damaged", "newer"],
)
def test_a_save_that_cannot_be_read_is_set_aside_unchanged(visitor, text, cause):
    visitor.store(current=text).open().sees(cause).sees("set aside").sees("No saved game")
    visitor.start("Easy").type_moves("4").hears("Your turn")
    assert [t for key, t in visitor.stored().items() if key.startswith("set-aside:")] == [text]


@pytest.mark.parametrize("state", ["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so(visitor, state):
    if state == "blocked":
        visitor.page.add_init_script(BLOCKED)
    visitor.open()
    if state == "full":
        visitor.page.evaluate(FILL)
    visitor.start("Easy").sees(f"cannot save, because the browser's storage is {state}")
    visitor.type_moves("4").hears("Yellow played").type_moves("4").hears("Your turn")
    assert sum(map(len, visitor.discs())) == 4


def test_two_tabs_share_one_game_and_keep_each_others_records(visitor):
    visitor.resume("", None)
    other = visitor.new_tab().open().press("Continue")
    visitor.type_moves("4")
    other.shows("4").type_moves("1")
    visitor.shows("41").type_moves("41414").hears("Red wins")
    other.hears("Red wins").press("Play again").type_moves("1212121").hears("Red wins")
    assert sorted(game["moves"] for game in past_games(visitor)) == ["1212121", "4141414"]


def test_the_records_show_more_on_request_and_follow_another_tab(visitor):
    wins = [Match(f"id{n}", n, Level.HARD, game=from_digits(RED_WINS)) for n in range(25)]
    visitor.store(**{game_key(win): formats.dumps(formats.write_match(win)) for win in wins})
    visitor.open("#records")
    games = visitor.page.get_by_role("listitem").get_by_role("link")
    hard = visitor.page.get_by_role("row", name="Hard").get_by_role("cell")
    expect(games).to_have_count(20)
    visitor.press("Show more")
    expect(games).to_have_count(25)
    expect(games.nth(20)).to_be_focused()
    expect(visitor.button("Show more")).to_be_hidden()

    visitor.new_tab().resume("445533", Level.HARD).type_moves("2").hears("You win")
    expect(games).to_have_count(26)
    expect(hard).to_have_text(["96", "26", "0", "0"])


def test_a_backup_carries_everything_to_another_device(visitor, new_visitor):
    visitor.resume("445533", Level.HARD).type_moves("2").start("Two players").type_moves("123")
    with visitor.page.expect_download() as download:
        visitor.press("Settings").press("Export")
    text = Path(download.value.path()).read_text()
    as_notepad_saves_it = text.replace("\n", "\r\n").encode("utf-16")

    other = new_visitor(service_workers="block").open().press("Settings")
    import_file(other, as_notepad_saves_it).sees("Imported: 1 past game, the saved game")
    imported = other.stored()
    assert imported == visitor.stored()
    for data, message in [
        (text.encode(), "Nothing new"),
        (b"", "the file is empty"),
        (text[:200].encode(), "cut off"),
        (b"\x89PNG\r\n", "not a Connect Four backup"),
        (b" " * 10_000_001, "over 10 MB"),
    ]:
        import_file(other, data).sees(message)
        assert other.stored() == imported
    other.press("Done").press("Continue").shows("123")


@pytest.mark.parametrize(("agent", "asked"), [("Chrome/150", True), ("Firefox/140", False)])
def test_persistent_storage_is_asked_for_only_where_no_prompt_shows(new_visitor, agent, asked):
    visitor = new_visitor(user_agent=f"Mozilla/5.0 {agent}", service_workers="block")
    visitor.page.add_init_script("asked = false; navigator.storage.persist = () => asked = true")
    visitor.open().start("Easy")
    assert visitor.page.evaluate("asked") is asked
