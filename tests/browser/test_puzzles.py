"""Puzzles and lessons."""

from datetime import date, datetime, timedelta, timezone

from playwright.sync_api import expect

from connect4.coach import puzzles, sprint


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

    visitor.reload().hears("Solved").press("Next puzzle").hears("saves you")
    visitor.page.go_back()
    visitor.ready().sees("1 of").press("Back").sees("Your puzzle rating is")


def test_the_daily_puzzle_keeps_its_day_past_the_devices_midnight_and_can_be_shared(new_visitor):
    visitor = new_visitor(timezone_id="Pacific/Auckland", locale="en-US")
    zone = timezone(timedelta(hours=13))
    page, days = visitor.page, (date(2027, 3, 1), date(2027, 3, 2))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2027, 3, 1, 23, 58, tzinfo=zone))
    visitor.open().press("Learn").choose("Today's puzzle").sees("Daily puzzle · Mar 1, 2027")
    page.clock.set_fixed_time(datetime(2027, 3, 2, 0, 2, tzinfo=zone))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    solve(visitor.sees("counts for yesterday").reload(), puzzles.daily(days[0]))
    solve(
        visitor.press("Today's puzzle").sees("Daily puzzle · Mar 2, 2027"), puzzles.daily(days[1])
    )
    visitor.press("Share result").sees("Result copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "Mar\xa02,\xa02027" in shared
    assert puzzles.daily(days[1]).moves not in shared
    link = visitor.go("").page.get_by_role("link", name="Today's puzzle")
    expect(link).to_contain_text("Solved · 2 days in a row")
    page.clock.set_fixed_time(datetime(2027, 3, 4, 7, tzinfo=zone))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(link).to_have_text(f"Today's puzzle {puzzles.daily(date(2027, 3, 4)).grade.title()}")


def test_a_lesson_is_played_on_the_board_and_goes_on_where_it_was_left(visitor):
    visitor.open().press("Learn").choose("Next lesson")
    visitor.hears("Exercise 1 of 5").type_moves("2").hears("Right!").press("Next exercise")
    visitor.hears("Exercise 2 of 5").type_moves("7").shows("1414171").column(4).click()
    visitor.shows("14141").press("All lessons").sees("1 of 5 done")
    visitor.choose("1. Win and block")
    visitor.hears("Exercise 2 of 5")


def test_a_sprint_runs_through_a_reload_ends_by_itself_and_keeps_the_best(visitor):
    page, began = visitor.page, datetime(2027, 3, 1, 12)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(began)
    visitor.open("#learn").choose("Sprint").press("Start").hears("Puzzle 1.")
    visitor.type_moves(sprint.puzzle(int(began.timestamp()), 0).line).hears("Solved! Puzzle 2.")
    page.clock.set_fixed_time(began + timedelta(seconds=61))
    visitor.sees("1:59").reload().sees("1:59").sees("1 solved")
    page.clock.set_fixed_time(began + timedelta(minutes=3))
    visitor.hears("You solved 1 puzzle.").press("Share result").sees("Result copied")
    assert "1 puzzle in three minutes" in page.evaluate("navigator.clipboard.readText()")
    visitor.press("Back").sees("Your best is 1")
