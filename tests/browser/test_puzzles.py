"""Puzzles and lessons."""

from datetime import date, datetime

from playwright.sync_api import expect

from connect4.coach import puzzles


def solve(visitor, entry):
    for done in range(0, len(entry.line), 2):
        visitor.shows(entry.moves + entry.line[:done]).type_moves(entry.line[done])
    visitor.hears("Solved")


def test_a_wrong_move_is_refuted_and_a_solved_puzzle_is_remembered(visitor):
    entry = next(e for e in puzzles.collection().values() if e.theme == "missed-block")
    visitor.open().press("Learn").choose("Puzzles").choose("Block")
    wrong = next(c for c in "1234567" if c != entry.line and entry.moves.count(c) < 6)
    visitor.hears("saves you").type_moves(wrong).shows(entry.moves + wrong + entry.line)
    visitor.sees("A missed block").press("Try again").press("Hint").sees("about to make four")
    visitor.reload().sees("about to make four").press("Hint").sees(f"Hint: try column {entry.line}")
    solve(visitor, entry)

    visitor.reload().hears("Solved").sees("Block · solved").press("Next puzzle").hears("saves you")
    visitor.page.go_back()
    visitor.ready().sees("1 of").press("Back").sees("Your puzzle rating is")


def test_the_daily_puzzle_changes_overnight_and_its_result_can_be_shared(visitor):
    page, days = visitor.page, (date(2027, 3, 1), date(2027, 3, 2))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2027, 3, 1, 23))
    visitor.open().press("Learn").choose("Today's puzzle")
    solve(visitor, puzzles.daily(days[0]))
    page.clock.set_fixed_time(datetime(2027, 3, 2, 7))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    solve(visitor, puzzles.daily(days[1]))

    visitor.press("Share result").sees("Result copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "Tuesday 2 March" in shared
    assert puzzles.daily(days[1]).moves not in shared
    link = visitor.go("").page.get_by_role("link", name="Today's puzzle")
    expect(link).to_contain_text("Solved · 2 days in a row")
    page.clock.set_fixed_time(datetime(2027, 3, 4, 7))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(link).to_have_text(f"Today's puzzle {puzzles.daily(date(2027, 3, 4)).grade.title()}")


def test_a_lesson_is_played_on_the_board_and_goes_on_where_it_was_left(visitor):
    visitor.open().press("Learn").choose("Next lesson")
    visitor.hears("Exercise 1 of 5").type_moves("2").hears("Right!").press("Next exercise")
    visitor.hears("Exercise 2 of 5").type_moves("7").shows("1414171").column(4).click()
    visitor.shows("14141").press("All lessons").sees("1 of 5 done")
    visitor.choose("1. Win and block")
    visitor.hears("Exercise 2 of 5")
