"""The release that wrote format version 1, in one tab beside this release in another."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import DATA
from tools import released


@pytest.fixture(scope="module")
def old_site():
    try:
        return released.site()
    except released.NoHistory as error:
        pytest.skip(str(error))


@pytest.fixture
def tabs(visitor, host, site, old_site):
    """An old tab that was open before the update, and a new one, on the fixture's storage."""
    entries = json.loads((DATA / "formats" / "v1" / "storage.json").read_text("utf-8"))
    host.files, host.max_age = old_site, 0
    visitor.store(**{key.removeprefix("connect4:"): text for key, text in entries.items()})
    visitor.open().sees("Against Expert")
    host.files = {**old_site, **site}
    new = visitor.new_tab().open()
    assert visitor.page.get_attribute("html", "data-release") != new.page.get_attribute(
        "html", "data-release"
    )
    return visitor, new


def table(tab):
    tab.sees("Past games")
    return tab.page.get_by_role("cell").all_inner_texts()


def test_both_releases_play_and_nothing_is_lost_set_aside_or_counted_twice(tabs):
    old, new = tabs
    before = new.stored()
    assert table(old.press("Records")) == table(new.press("Records"))

    # The new tab goes on with the old saved game, while the old tab leaves it for another.
    new.press("Start screen").press("Continue").press("Redo").shows("4455")
    old.press("Start screen").start("Two players").type_moves("12121")
    new.shows("4455").start("Perfect").hears("Your turn").type_moves("1").hears("Your turn")
    old.type_moves("21").hears("Red wins")
    assert new.play_out().outcome.winner == "red"

    old.start("Expert").play_out()
    old.start("Two players").type_moves("77").press("Records")
    new.press("Records")

    expect(new.record("Perfect")).to_have_text(["–", "0", "0", "1"])
    expect(new.record("Expert")).to_have_text(["–", "0", "0", "1"])
    for tab in old, new:
        expect(tab.record("Hard")).to_have_text(["96", "1", "1", "1"])
    expect(old.record("Expert")).to_have_text(["–", "0", "0", "1"])
    expect(new.games("Past games")).to_have_count(5 + 3)
    expect(new.games("Not finished")).to_contain_text(["Two players", "Expert", "Perfect"])
    expect(new.games("Not finished")).to_have_count(3)

    after = new.stored()
    lasting = [key for key in before if key not in ("current", "settings")]
    assert {key: after[key] for key in lasting} == {key: before[key] for key in lasting}
    assert [key for key in after if "set-aside" in key] == ["set-aside:current:1cac2b14"]
    new.press("Start screen").press("Continue").shows("77")


def test_a_game_deleted_in_the_new_tab_stays_deleted_when_the_old_tab_writes_it_back(tabs):
    old, new = tabs
    old.press("Continue").shows("44")
    new.press("Records").press("Delete all games").press("Delete all").sees("None yet")
    old.page.wait_for_function("() => localStorage['connect4:current']")
    new.reload().sees("None yet").press("Start screen").sees("No saved game")
