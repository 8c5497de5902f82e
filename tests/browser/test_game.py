"""Whole games, and what careless input gets."""

import re

import pytest
from playwright.sync_api import expect

from connect4.players.registry import HARD
from connect4.rules import Colour
from tests.browser.canvas import COUNT_FRAMES, SETTLED
from tests.browser.visitor import PHONE

ONE_FROM_A_DRAW = "57221137732416712333136172254764545654456"


def assert_result_is_shown(visitor, game):
    visitor.shows(str(game))
    result = {Colour.RED: "You win!", Colour.YELLOW: " wins.", None: "It is a draw."}
    visitor.hears(result[game.outcome.winner])
    expect(visitor.button("Play again")).to_be_visible()


def test_a_whole_game_by_number_keys_at_each_level(visitor):
    visitor.open()
    for level in "Easy", "Medium", "Hard", "Expert", "Perfect":
        visitor.start(level).sees(f"Against {level}").shows("")
        assert_result_is_shown(visitor, visitor.play_out())


def test_a_whole_game_by_mouse(visitor):
    visitor.open().start("Hard")
    assert_result_is_shown(visitor, visitor.play_out(lambda n: visitor.column(n).click()))


def test_a_whole_game_by_touch(new_visitor):
    visitor = new_visitor(viewport=PHONE, has_touch=True, is_mobile=True, service_workers="block")
    visitor.open().start("Hard")
    assert_result_is_shown(visitor, visitor.play_out(lambda n: visitor.column(n).tap()))


def test_a_whole_game_by_arrows_and_enter(visitor):
    def move(number):
        for key in ["ArrowLeft"] * 6 + ["ArrowRight"] * (int(number) - 1) + ["Enter"]:
            visitor.page.keyboard.press(key)

    game = visitor.open().start("Hard").play_out(move)
    assert game.moves[0] == 0
    assert_result_is_shown(visitor, game)


def test_a_win_shows_its_line_and_score_and_enters_the_records(visitor):
    visitor.resume("445533", HARD).type_moves("2").hears("You played column 2. You win!")
    visitor.sees("You beat Hard!").sees("Score 96: 100 minus your 4 moves").sees(
        "★ Your best · You lead 1–0"
    )
    expect(visitor.column(5)).to_have_accessible_name(re.compile("winning line at row 1"))

    visitor.column(7).click()
    visitor.type_moves("1").shows("4455332")

    visitor.go("#records")
    row = visitor.page.get_by_role("row", name="Hard")
    expect(row.get_by_role("cell")).to_have_text(["96", "1", "0", "0"])
    visitor.page.go_back()
    visitor.press("Play again").hears("Your turn").shows("")


def test_a_full_board_is_a_draw(visitor):
    visitor.resume(ONE_FROM_A_DRAW, person=Colour.YELLOW).type_moves("6").hears("It is a draw.")
    visitor.sees("You held Medium to the end").go("#records")
    row = visitor.page.get_by_role("row", name="Medium")
    expect(row.get_by_role("cell")).to_have_text(["–", "0", "1", "0"])


def test_a_full_column_says_so_and_keeps_the_turn(visitor):
    visitor.resume("444444").column(4).click()
    visitor.hears("Column 4 is full. Your turn.")
    assert visitor.saved_moves() == "444444"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_double_click_drops_one_disc(new_visitor, motion):
    visitor = new_visitor(reduced_motion=motion, service_workers="block")
    visitor.page.add_init_script("performance.now = () => 5000")  # however slow this machine is
    visitor.open().press("New game").button("Two players").dblclick()
    visitor.shows("").column(4).dblclick()
    assert visitor.saved_moves() == "4"


def test_input_while_the_ai_thinks_does_nothing(visitor, host):
    worker = host.hold("worker.js")
    visitor.open().start("Easy").type_moves("4").hears("Easy is thinking")
    expect(visitor.status).not_to_contain_text("Your turn")
    visitor.type_moves("12").column(3).click()
    assert visitor.saved_moves() == "4"
    worker.set()
    visitor.hears("Your turn")
    assert len(visitor.saved_moves()) == 2


@pytest.mark.animated
def test_a_new_game_during_a_drop_and_a_search_has_no_stray_disc(visitor, host):
    worker = host.hold("worker.js")
    visitor.page.add_init_script(COUNT_FRAMES)
    visitor.open().start("Expert")

    def picture():
        visitor.page.evaluate(SETTLED)
        visitor.page.mouse.move(0, 0)
        visitor.page.evaluate("document.activeElement.blur()")
        return visitor.page.locator("#board").screenshot()

    empty = picture()
    visitor.type_moves("4").start("Expert")
    worker.set()
    assert picture() == empty
    visitor.type_moves("1").hears(re.compile(" played.*Your turn"))
    assert re.fullmatch("1.", visitor.saved_moves())


def test_a_new_game_discards_no_other_and_an_untouched_one_is_not_kept(visitor):
    visitor.resume("445533").start("Easy").shows("").reload().sees("Against Easy")
    visitor.go("").sees("Against Medium").start("Hard").type_moves("1")
    visitor.hears_reply().go("#games")
    expect(visitor.games("Not finished")).to_contain_text(["Against Hard", "Against Medium"])
    visitor.games("Not finished").last.get_by_role("link").click()
    visitor.shows("445533").type_moves("2").sees("★ Your best").go("#records")
    expect(visitor.record("Medium")).to_have_text(["96", "1", "0", "0"])


def test_win_undo_and_redo_leave_one_game_that_counts(visitor):
    visitor.resume("445533").type_moves("2").press("Undo").sees("Against Medium · assisted")
    visitor.menu("Redo").hears("You win")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Against Medium")
    visitor.press("Undo").start("Easy").go("#games")
    expect(visitor.games("Past games")).to_contain_text(["You won with 96 points"])
    expect(visitor.games("Past games")).to_have_count(1)


def test_a_change_of_level_waits_for_the_next_game_and_offers_it(visitor):
    visitor.resume("4455").press("Settings")
    visitor.page.get_by_label("Level").select_option("Expert")
    visitor.page.get_by_label("Who starts").select_option("The AI")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Against Medium")
    visitor.press("Start a game against Expert")
    visitor.sees("Against Expert").hears(re.compile("Expert played column .. Your turn."))

    board = visitor.discs()
    visitor.menu("Why that move?").ready().press("Back to the game").sees("Against Expert")
    assert visitor.hears("Your turn").discs() == board


def test_a_level_from_settings_is_what_follows_a_result(visitor):
    visitor.resume("445533").type_moves("2").press("Settings")
    visitor.page.get_by_label("Level").select_option("Expert")
    visitor.press("Done").press("Play Expert").sees("Against Expert")


def test_a_practice_game_shows_threats_and_stays_one(visitor):
    visitor.open().press("New game").page.get_by_label("Practice game").check()
    visitor.press("Two players").type_moves("11223").reload().sees("Two players · practice")
    expect(visitor.column(4)).to_have_accessible_name(re.compile("Red's threat at row 1"))
    visitor.type_moves("34").sees("Practice, so not rated").press("Play again").sees("· practice")
    visitor.start("Easy")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Against Easy")
