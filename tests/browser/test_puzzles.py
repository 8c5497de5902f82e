from datetime import date, datetime

from playwright.sync_api import expect

from connect4.coach import puzzles


def solve(visitor, entry):
    for done in range(0, len(entry.line), 2):
        visitor.shows(entry.moves + entry.line[:done]).type_moves(entry.line[done])
    visitor.hears("Solved!")


def test_a_wrong_move_is_taken_back_and_a_solved_puzzle_is_remembered(visitor):
    entry = puzzles.collection()[0]
    visitor.open().press("Puzzles").page.get_by_role("link", name="Gentle").click()
    visitor.hears(f"win in {entry.puzzle.length} moves")
    wrong = next(c for c in "1234567" if c != entry.line[0] and entry.moves.count(c) < 6)
    visitor.type_moves(wrong).hears(f"Column {wrong} does not win in time")
    visitor.press("Hint").hears(f"Hint: try column {entry.line[0]}")
    solve(visitor, entry)

    visitor.reload().hears("Solved!").press("Next puzzle").sees("Puzzle 2 · gentle").reload().sees(
        "Puzzle 2 · gentle"
    )
    visitor.page.go_back()
    visitor.ready().sees("1 of")


def test_the_daily_puzzle_follows_the_date_and_two_tabs_keep_both_solutions(visitor):
    tabs = {date(2027, 3, 1): visitor, date(2027, 3, 2): visitor.new_tab()}
    for day, tab in tabs.items():
        tab.page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12))
        tab.open("#puzzles").page.get_by_role("link", name="Daily puzzle").click()
    for day, tab in tabs.items():
        solve(tab, puzzles.daily(day.toordinal()))

    assert sum(key.startswith("solved:") for key in visitor.stored()) == 2
    visitor.press("All puzzles")
    expect(visitor.page.get_by_role("link", name="Daily puzzle")).to_contain_text("solved")
