"""Two players, links and pasted games."""

import re

import pytest
from playwright.sync_api import expect

CLIPBOARD = "navigator.clipboard.readText()"


@pytest.fixture
def visitor(new_visitor):
    return new_visitor(service_workers="block", permissions=["clipboard-read", "clipboard-write"])


def test_two_players_can_undo_reload_and_review_and_set_no_record(visitor):
    visitor.open().start("Two players").type_moves("445").hears("Yellow to move")
    visitor.press("Undo").shows("44").reload().type_moves("55332")
    visitor.hears("Red wins").sees("Player 1 leads 1–0").press("Undo").sees("0–0")
    visitor.type_moves("16").hears("Red to move").type_moves("2").sees("Player 1 leads 1–0")
    visitor.press("Undo").press("Undo").press("Undo").type_moves("2")
    visitor.hears("Red wins").press("Review").hears("Yellow's move 2")
    visitor.press("Your games").sees("Player 1 won").press("You")
    expect(visitor.page.get_by_role("cell")).to_have_text(["–", "0", "0", "0"] * 5)


def test_share_copies_a_position_or_invites_a_friend_to_it(visitor, host):
    visitor.resume("4455").menu("Share").level("Look at it together").click()
    assert visitor.sees("Link copied").page.evaluate(CLIPBOARD) == host.url + "?pos=4455"
    visitor.page.get_by_role("link", name="Play a friend from here").click()
    visitor.press("Play by message").hears("Now send the invitation").shows("4455")


def test_two_players_clock_runs_through_a_reload_ends_the_game_and_comes_with_the_next(visitor):
    page = visitor.open("#game=t&red=person&yellow=person&starter=1").page
    visitor.press("Menu").page.get_by_label("Clock").select_option(label="1 min each")
    visitor.press("Close").column(4).focus()
    visitor.type_moves("44").sees("0:58")
    visitor.open(re.sub("thought=[0-9]+", "thought=58500", page.url.removeprefix(visitor.host.url)))
    visitor.reload().hears("Red ran out of time").press("Play again")
    expect(page.get_by_label("Clock")).to_have_value("1")


def test_the_box_takes_a_game_in_any_form_and_names_a_bad_move(visitor):
    def paste(text):
        visitor.page.get_by_label("Paste a game").fill(text)
        return visitor.press("Open")

    visitor.open().press("Learn").choose("Analysis")
    paste('\ufeff"1. d1 d2\r\n2. e1 e2"\r\n').shows("4455")
    paste("33044").shows("44155").sees("counted from 0")
    paste("4444444").sees("Move 7: column 4 is full")
    expect(visitor.page.get_by_label("Paste a game")).to_have_value("4444444")
    paste("<b>44</b>").sees("Move 1: '<' is not a column")
    paste("4" * 10_001).sees("over 10,000 characters").shows("44155")
    visitor.page.go_back()
    visitor.shows("4455")


def test_a_bad_link_says_why_and_leads_to_the_start(visitor):
    for address, cause in [
        ("?pos=448", "Move 3: there is no column 8"),
        ("?play=%3Cimg%3E", "Move 1: '<' is not a column"),
        ("#puzzle=1", "There is no such puzzle"),
        ("#game", "No saved game"),
        ("#review=", "no moves to review"),
    ]:
        visitor.open(address).sees(cause).sees("No saved game")


def test_back_and_forward_walk_the_screens(visitor):
    visitor.open().press("New game").page.go_back()
    expect(visitor.level("Easy")).to_be_hidden()
    visitor.start("Two players").type_moves("44").go("#games").sees("Not finished")
    visitor.page.go_back()
    visitor.shows("44").page.go_back()
    expect(visitor.button("Continue")).to_be_visible()
    visitor.page.go_forward()
    visitor.shows("44")
