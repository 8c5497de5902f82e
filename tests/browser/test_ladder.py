"""Your match, the ladder, resigning, and two players with names."""

import re

import pytest
from playwright.sync_api import expect

from connect4.players import glicko, ratings
from connect4.players.registry import LADDER, OPPONENTS
from tests.browser.accessibility import OVERFLOW


def resign(visitor):
    visitor.wait_for_turn()
    return visitor.type_moves("4").menu("Resign").press("Resign").hears("You resigned")


def test_your_match_continues_then_alternates_and_follows_the_rating(visitor):
    first = ratings.nearest(glicko.FIRST_RATING, LADDER)
    name, weaker = first.name, "|".join(rung.name for rung in LADDER[: LADDER.index(first)])
    visitor.open().start("Your match").sees(f"Against {name}").hears("You are red")
    visitor.type_moves("4").hears(f"{name} played")
    board = visitor.discs()
    visitor.start("Easy").reload().menu("New game").sees(f"Continue against {name}")
    visitor.level("Your match").click()
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(f"Against {name}")
    assert visitor.discs() == board

    resign(visitor).sees(f"{name} leads 1–0").sees("Finding your level: 1 of 5")
    visitor.start("Your match").hears(re.compile(f"({weaker}) played column .. Your turn"))
    resign(visitor).go("#records").sees("from 2 games").sees("0 of 14 beaten")
    expect(visitor.page.get_by_role("img", name="Your rating went from 1000")).to_be_visible()


def test_a_win_leads_on_to_a_stronger_opponent_and_the_start_screen_to_a_new_game(visitor):
    visitor.resume("445533", OPPONENTS["chick"]).type_moves("2").sees("You beat Chick!")
    visitor.go("").sees("You won with 96 points")
    expect(visitor.button("Continue")).to_be_hidden()
    visitor.press("See the result").press("Play Mouse").sees("Against Mouse")
    visitor.go("#records").sees("1 of 14 beaten")


def test_who_starts_can_be_chosen_before_python_is_there(visitor, host):
    python = host.hold("first-game.zip")
    visitor.open(wait=False).press("New game").page.get_by_role("radio", name="The AI").check()
    visitor.level("Frog").click()
    python.set()
    visitor.hears(re.compile("Frog played column .. Your turn"))


def test_two_players_have_names_a_running_score_and_take_turns_to_start(visitor):
    visitor.open().start("Two players").press("Add a name")
    red, yellow = (visitor.page.get_by_label(name, exact=True) for name in ("Red", "Yellow"))
    red.fill("<b>Ann</b>")
    yellow.fill(" <B>ann</B>")
    visitor.press("Save").sees("The two names must differ.")
    yellow.fill("Bo")
    visitor.press("Save").reload().hears("<b>Ann</b> to move").type_moves("1212121")
    visitor.sees("<b>Ann</b> leads 1–0").press("Play again").hears("Bo to move")
    expect(visitor.page.get_by_role("group", name="Players")).to_contain_text("1–0")


def test_the_lower_half_does_not_wait_for_the_book(visitor, host):
    book = host.hold("book.bin")
    name = LADDER[len(LADDER) // 2 - 1].name
    visitor.open().start(name).type_moves("4").hears(f"{name} played")
    book.set()


@pytest.mark.parametrize("width", [320, 360])
@pytest.mark.parametrize("name", ["Alexandra", "W" * 20])
def test_a_name_is_shown_whole_and_stays_on_the_screen(new_visitor, name, width):
    visitor = new_visitor(viewport={"width": width, "height": 640}, service_workers="block")
    visitor.open(f"#game=t&red=person&yellow=person&red-name={name}&yellow-name=Zo")
    for moves, part in ("1", ".player b"), ("212121", "#result h2"):
        shown = visitor.type_moves(moves).page.locator(part).first
        expect(shown).to_contain_text(name)
        expect(shown).to_be_in_viewport(ratio=0.999)
        assert shown.evaluate("each => each.scrollWidth - each.clientWidth") == 0
        assert visitor.page.evaluate(OVERFLOW) <= 0
