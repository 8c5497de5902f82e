"""How the game looks, moves and sounds."""

import pytest
from playwright.sync_api import expect

from connect4.rules import Cell, Colour
from connect4.rules.bitboard import BOARD, cells
from connect4.rules.notation import from_digits
from connect4.ui.board import geometry
from tests.browser.accessibility import FOCUS_SHOWS
from tests.browser.canvas import COUNT_FRAMES, SETTLED, pixels
from tests.browser.visitor import PHONE, SIDEWAYS

pytestmark = pytest.mark.animated

COUNT_EFFECTS = """
    window.effects = { clacks: 0, vibrations: 0 };
    AudioBufferSourceNode.prototype.start = () => effects.clacks++;
    navigator.vibrate = () => effects.vibrations++;
"""
LIGHT, DARK = "rgb(244, 246, 251)", "rgb(15, 20, 34)"


@pytest.fixture
def calm(new_visitor):
    """A visitor for whom a disc lands at once."""
    return new_visitor(reduced_motion="reduce", service_workers="block")


@pytest.mark.parametrize("moves", ["4453317", "4455332"], ids=["under way", "won"])
def test_the_canvas_shows_each_disc_in_its_full_colour_and_cell(calm, moves):
    calm.resume(moves[:-1], None).type_moves(moves[-1]).shows(moves).page.mouse.move(0, 0)
    game = from_digits(moves)
    board = [cell for cell in cells(BOARD) if cell not in game.winning_cells]

    def colour(red, green, blue, opacity):
        if not opacity:
            return None
        assert (red > 200, blue < 130, opacity) == (True, True, 255)
        return Colour.YELLOW if green > 160 else Colour.RED

    canvas = calm.page.locator("#board canvas")
    expect(canvas).to_have_attribute("width", str(round(canvas.bounding_box()["width"])))
    seen = [colour(*pixel) for pixel in pixels(calm, map(geometry.centre, board))]
    assert seen == [game.position.colour_at(cell) for cell in board]


def test_the_canvas_has_a_pixel_for_each_of_the_screens(new_visitor):
    visitor = new_visitor(device_scale_factor=2.5, service_workers="block").open().start("Easy")
    for size in PHONE, {"width": 1400, "height": 900}:
        visitor.page.set_viewport_size(size)
        canvas = visitor.page.locator("#board canvas")
        expect(canvas).to_have_attribute("width", str(round(canvas.bounding_box()["width"] * 2.5)))


def test_a_win_is_celebrated_and_then_nothing_moves(visitor):
    visitor.page.add_init_script(COUNT_FRAMES)
    before = visitor.resume("445533").page.evaluate(SETTLED)
    confetti = visitor.type_moves("2").page.locator(".confetti i")
    expect(confetti.first).to_be_attached()
    expect(confetti).to_have_count(0)
    after = visitor.page.evaluate(SETTLED)
    assert after > before + 1
    assert visitor.page.evaluate("document.getAnimations().length") == 0

    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.press("Undo").type_moves("6").hears("You win")
    assert (visitor.page.evaluate(SETTLED), confetti.count()) == (after, 0)


def test_a_desktop_is_not_offered_vibration(calm):
    expect(
        calm.open().press("Settings").sees("Theme").page.get_by_label("Vibration")
    ).to_be_hidden()


def test_sound_has_a_switch_and_vibration_a_setting(new_visitor):
    calm = new_visitor(
        reduced_motion="reduce", service_workers="block", has_touch=True, is_mobile=True
    )
    calm.page.add_init_script(COUNT_EFFECTS)
    calm.open().start("Two players").type_moves("4").shows("4")
    assert calm.page.evaluate("effects") == {"clacks": 0, "vibrations": 1}

    calm.page.get_by_role("switch", name="Sound").check()
    calm.press("Settings").page.get_by_label("Vibration").uncheck()
    calm.press("Done").reload().type_moves("4").shows("44")
    assert calm.page.evaluate("effects") == {"clacks": 1, "vibrations": 0}


def test_the_theme_overrules_the_system_on_every_page(new_visitor):
    visitor = new_visitor(color_scheme="dark", service_workers="block").open()
    body = visitor.page.locator("body")
    for theme, colour in ("Light", LIGHT), ("System", DARK), ("Dark", DARK):
        visitor.press("Settings").page.get_by_label("Theme").select_option(theme)
        expect(body).to_have_css("background-color", colour)
        visitor.press("Done")
    visitor.page.emulate_media(color_scheme="light")
    visitor.press("You").press("Rules").sees("Red always moves first")
    expect(body).to_have_css("background-color", DARK)


def test_the_palette_for_colour_blind_players_parts_the_discs_by_brightness(calm):
    calm.resume("45").press("Settings").page.get_by_label("Discs").select_option("Colour-blind")
    rims = [(x + 19, y) for x, y in map(geometry.centre, [Cell(3, 0), Cell(4, 0)])]
    red, yellow = (sum(pixel[:3]) / 3 for pixel in pixels(calm, rims))
    assert red < 90 < 190 < yellow


@pytest.mark.parametrize("address", ["#records", "?play=44"])
def test_a_focus_ring_and_a_ghost_wait_for_the_keyboard(calm, address):
    ghost = [(geometry.column_x(3) + 20, geometry.WAITING_Y + 3)]
    calm.open(address)
    assert not calm.page.evaluate(FOCUS_SHOWS)
    assert pixels(calm, ghost)[0][3] == 0
    calm.page.keyboard.press("Tab")
    assert calm.page.evaluate(FOCUS_SHOWS)


def test_the_top_row_of_an_azerty_keyboard_plays_without_shift(calm):
    calm.open().start("Two players")
    for number, key in enumerate("&é\"'(-è", start=1):
        calm.page.dispatch_event("body", "keydown", {"key": key, "code": f"Digit{number}"})
    calm.shows("1234567")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, {"width": 360, "height": 520}], ids=str)
def test_no_button_moves_or_is_covered_as_a_game_is_assisted_and_ends(new_visitor, size):
    visitor = new_visitor(viewport=size, reduced_motion="reduce", service_workers="block")
    buttons = [visitor.button(name) for name in ("Undo", "Hint", "Menu")]

    def places():
        for button in buttons:
            expect(button).to_be_in_viewport(ratio=0.999)
            button.hover(trial=True)  # which fails if something lies over it
        return [part.bounding_box() for part in (*buttons, visitor.column(1))]

    visitor.resume("445533").hears("Your turn")
    before = places()
    visitor.press("Hint").hears("Now assisted")
    assert places() == before
    visitor.type_moves("2").sees("You beat Medium!")
    assert places() == before
