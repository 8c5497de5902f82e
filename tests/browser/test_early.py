"""The game before Python is there, and before the rest of the package is."""

import re

import pytest
from playwright.sync_api import expect

from connect4.players.local_game import Series
from connect4.players.registry import HARD
from connect4.rules import Colour
from connect4.storage.series import LAST_IN_SERIES
from connect4.storage.settings import read_settings
from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import PHONE, saved

pytestmark = pytest.mark.animated

PARTS = "#title, .player, .player b, #status, #board, .controls"
BOXES = "parts => parts.map((part) => [part.getBoundingClientRect().toJSON()])"
# The mean difference of two pictures, the second of which is moved down by some pixels.
DIFFERENCE = """async ([pictures, down]) => {
    const [one, other] = await Promise.all(pictures.map(async (bytes, n) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        context.drawImage(image, 0, n * down);
        return context.getImageData(0, 0, image.width, image.height).data;
    }));
    return one.reduce((sum, level, at) => sum + Math.abs(level - other[at]), 0) / one.length;
}"""


@pytest.fixture
def runtime(host):
    """An event that holds the runtime's download back, and so Python, until it is set."""
    return host.hold("pyodide.asm.wasm")


@pytest.fixture
def early(new_visitor, runtime):
    return new_visitor(service_workers="block", viewport=PHONE).open(wait=False)


def progress(visitor, within="body"):
    return visitor.page.locator(within).get_by_role("progressbar", name="Loading").last


def test_a_first_disc_is_dropped_at_once_and_the_game_goes_on_with_it(early, runtime, host):
    rest = host.hold("app.zip")
    early.press("New game")
    expect(progress(early, "#chooser")).to_be_visible()
    early.level("Hard").click()
    early.hears("Your turn").sees("Against Hard").column(2).click()
    early.shows("2").hears("Hard is on the way").type_moves("5").shows("2")
    expect(early.column(5)).to_be_disabled()
    expect(progress(early, ".player:has-text('Hard')")).to_be_visible()
    assert_accessible(early.page, "while loading")

    runtime.set()
    early.hears_reply().hears("Your turn")
    expect(early.column(5)).to_be_enabled()
    assert re.fullmatch("2.", early.saved_moves())
    assert read_settings(early.device().saves).opponent is HARD
    assert not [name for name, _ in host.sent if "app.zip" in name or "book.bin" in name]
    assert early.play_out().outcome
    rest.set()
    early.press("Review").sees_the_review()


def test_nothing_jumps_when_python_takes_the_board_over(early, runtime):
    def look():
        picture = early.page.locator("#board").screenshot(animations="disabled")
        cards = early.page.locator(".players").inner_text()
        return list(picture), cards, early.page.locator(PARTS).evaluate_all(BOXES)

    early.start("Two players").type_moves("3").shows("3")
    picture, *layout = look()
    runtime.set()
    early.ready().hears("Yellow to move")
    expect(early.page.locator("#early-board")).to_have_count(0)
    drawn, *same = look()
    assert same == layout
    # SVG and canvas smooth their edges differently, but by far less than a jump of one pixel.
    change = early.page.evaluate(DIFFERENCE, [[picture, drawn], 0])
    assert change < early.page.evaluate(DIFFERENCE, [[drawn, drawn], 1]) / 2


def test_the_cards_of_a_game_against_the_ai_stay_as_they_were(early, runtime):
    cards = early.start("Hard").page.locator(".players")
    before = cards.inner_text(), early.page.locator(PARTS).evaluate_all(BOXES)
    runtime.set()
    expect(early.ready().page.locator("#early-board")).to_have_count(0)
    assert (cards.inner_text(), early.page.locator(PARTS).evaluate_all(BOXES)) == before


def test_the_early_game_survives_back_forward_and_reload(early, runtime):
    early.press("New game").page.go_back()
    expect(early.page.get_by_role("dialog")).to_be_hidden()
    early.press("New game").level("Your match").click()
    early.page.keyboard.press("ArrowRight")
    early.page.keyboard.press("Enter")
    early.shows("5").page.go_back()
    early.sees("1 disc played").page.go_forward()
    early.shows("5").page.reload()
    early.shows("5")
    opponent = early.page.locator("#title").inner_text().removeprefix("Against ")

    runtime.set()
    early.hears(f"{opponent} played")
    assert early.device().saves.get(LAST_IN_SERIES, Series.YOUR_MATCH)
    early.reload().page.go_back()
    early.sees("2 discs played")


def test_where_the_ai_starts_the_board_takes_no_disc(early, runtime):
    early.press("New game").page.get_by_label("The AI").first.check()
    early.level("Medium").click()
    early.hears("You are yellow").type_moves("4").shows("")
    runtime.set()
    early.hears("Medium played")
    assert read_settings(early.device().saves).person is Colour.YELLOW


def test_a_copy_of_an_early_address_stores_no_move(early, runtime, new_visitor):
    early.start("Hard").type_moves("4").shows("4")
    runtime.set()
    other = new_visitor(service_workers="block").open(early.page.url.removeprefix(early.host.url))
    assert other.hears("Your turn").shows("").saved_moves() == ""


def test_your_match_waits_for_python_where_there_are_games_to_go_by(visitor, runtime):
    visitor.store(**saved("4455")).open(wait=False).press("New game").level("Your match").click()
    expect(visitor.level("Your match")).to_have_attribute("aria-busy", "true")
    runtime.set()
    visitor.hears("Your turn")


def test_a_double_tap_on_new_game_chooses_nobody(early):
    early.button("New game").dblclick()
    expect(early.page.get_by_role("dialog", name="New game")).to_be_visible()
    assert "#game" not in early.page.url


def test_a_link_to_a_position_shows_the_board_with_progress(visitor, runtime):
    visitor.open("?pos=4455", wait=False).hears("Loading")
    expect(progress(visitor)).to_be_visible()
    expect(visitor.column(1)).to_be_visible()
    assert_accessible(visitor.page, "while loading")
    runtime.set()
    visitor.hears("Red wins in 2 moves")


def test_a_link_pressed_early_shows_progress_until_its_code_has_come(early, runtime, host):
    rest = host.hold("app.zip")
    early.press("Learn").hears("Loading")
    runtime.set()
    early.ready().hears("Loading")
    expect(progress(early)).to_be_visible()
    rest.set()
    early.sees("0 of").page.go_back()
    early.sees("No saved game")


def test_an_early_disc_outlives_going_back_and_a_closed_tab(early, runtime):
    early.start("Hard").type_moves("4").press("Back").sees("Against Hard").sees("1 disc played")
    early.press("Continue").shows("4").press("Back")
    later = early.new_tab()
    early.page.close()
    runtime.set()
    assert later.open().press("Continue").hears_reply().saved_moves()[0] == "4"


def test_the_sound_switch_is_right_and_works_while_python_loads(visitor, runtime):
    settings = '{"version":8,"level":"easy","person":"red","sound":true}'
    switch = visitor.store(preferences=settings).open(wait=False).page.get_by_role("switch")
    expect(switch).to_be_checked()
    switch.uncheck()
    visitor.page.reload()
    expect(switch).not_to_be_checked()
    runtime.set()
    expect(visitor.ready().page.get_by_role("switch")).not_to_be_checked()
    assert not read_settings(visitor.device().saves).sound
