"""A later visit shows what was left, and takes a disc, before Python is there."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from connect4.players.registry import HARD
from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import PHONE, saved
from tests.support import RED_WINS, local_of
from tools import released

# Every text in sight, with its place.
LAYOUT = """() => [...document.querySelectorAll("header *, main *")]
    .filter((each) => each.checkVisibility() && !each.closest("svg, .loader, #early-board"))
    .map((each) => [each.tagName, each.childElementCount ? "" : each.textContent, each.ariaLabel,
        each.ariaDisabled, JSON.stringify(each.getBoundingClientRect())].join())"""


@pytest.fixture
def regular(new_visitor, host):
    """Someone who has won a game, and has left another unfinished."""
    host.max_age = 0  # so that PyScript can be held back again
    visitor = new_visitor(service_workers="block", viewport=PHONE)
    visitor.store(**released.past_games(local_of(RED_WINS, "won")), **saved("4453", HARD))
    return visitor.open().sees("Your rating is about").leaves()


def without_python(visitor, address=""):
    """Open the site, and return the event that lets Python come."""
    runtime = visitor.host.hold("core.js")
    visitor.open(address, wait=False)
    expect(visitor.page.locator("html")).to_have_attribute("data-python", "loading")
    return runtime


@pytest.mark.parametrize(("address", "text"), [("", "Your rating is about"), ("#game=test", "1–0")])
def test_a_screen_is_as_it_was_left_and_nothing_jumps_when_python_comes(regular, address, text):
    runtime = without_python(regular, address)
    before = regular.sees(text).page.evaluate(LAYOUT)
    assert_accessible(regular.page, "before Python")
    runtime.set()
    expect(regular.ready().page.locator("#early-board")).to_have_count(0)
    assert regular.page.evaluate(LAYOUT) == before


def test_a_continued_game_takes_a_disc_and_goes_on_with_it(regular):
    runtime = without_python(regular)
    regular.press("Continue").hears("Hard played column 3. Your turn").shows("4453")
    regular.type_moves("12").shows("44531").hears("Hard is on the way")
    runtime.set()
    assert regular.hears_reply().saved_moves()[:-1] == "44531"


def test_the_next_creature_and_a_new_game_have_the_rating_and_the_score(regular):
    runtime = without_python(regular)
    rival = regular.page.locator("#next-match b").inner_text().removeprefix("Play ")
    regular.level(f"Play {rival}").click()
    cards = (
        regular.sees(f"Against {rival}")
        .press("Back")
        .sees("Today")
        .start("Hard")
        .page.locator(".players")
    )
    before = cards.inner_text()
    runtime.set()
    expect(regular.ready().page.locator("#early-board")).to_have_count(0)
    assert cards.inner_text() == before
    assert re.search(r"\d{4}\s+1–0", before)


def test_two_players_have_their_names_at_once(regular):
    regular.open().start("Two players").press("Add a name")
    for colour, name in ("Red", "Ann"), ("Yellow", "Bo"):
        regular.page.get_by_label(colour, exact=True).fill(name)
    regular.press("Save").type_moves("4").shows("4").leaves()
    runtime = without_python(regular)
    regular.sees("Ann against Bo").start("Two players").hears("Bo to move").type_moves("1")
    runtime.set()
    assert regular.hears("Ann to move").device().games.latest().seats.names == ("Bo", "Ann")


def test_a_move_in_another_tab_and_an_early_disc_are_both_kept(regular):
    other = regular.new_tab().open("#game=test").hears("Your turn")
    runtime = without_python(regular)
    regular.press("Continue").type_moves("1").shows("44531")
    expect(other.type_moves("7").column(7)).to_have_accessible_name(re.compile("red"))
    moves = other.hears_reply().saved_moves()
    runtime.set()
    regular.shows(moves).sees("gone on in another tab")
    assert regular.device().unfinished["test"] == [moves, "44531"]


def test_a_game_that_changed_since_it_was_shown_waits_for_python(regular):
    runtime = without_python(regular.store(**saved("445311", HARD)), "#game=test")
    regular.hears("Loading").type_moves("1")
    runtime.set()
    regular.shows("445311").hears("Your turn")


def test_yesterdays_puzzle_is_not_shown_as_todays(regular):
    regular.page.clock.set_fixed_time(datetime(2099, 1, 1))
    runtime = without_python(regular)
    regular.sees("A new one is here")
    runtime.set()
    regular.sees("Tricky")


def test_a_disc_drops_an_undo_that_was_waiting_for_python(regular):
    runtime = without_python(regular, "#game=test")
    regular.press("Undo").type_moves("7").shows("44537")
    runtime.set()
    assert regular.hears_reply().saved_moves()[:-1] == "44537"
    assert not regular.device().games.latest().assisted
