from datetime import date, timedelta
from itertools import count

import pytest

from connect4.coach.puzzles import Goal, Puzzle, collection, daily
from connect4.coach.training import DailyResult
from connect4.features.puzzle import view
from connect4.features.puzzle.session import PuzzleSession
from connect4.features.puzzle_list.view import choices
from connect4.rules import GameError
from connect4.storage.progress import DAILY_RESULTS, OWN_PUZZLES, SOLVED, V1_PUZZLES, StoredProgress
from connect4.ui import coach_offers
from connect4.ui.loop import Loop
from connect4.ui.routes.route import Route, ScreenId
from tests.support import Device, settle

TODAY = date(2027, 3, 1)
ENTRIES = list(collection().values())
LONG = next(entry for entry in ENTRIES if len(entry.line) == 5)
SAVE = next(entry for entry in ENTRIES if entry.goal is Goal.SAVE)
clock = count(1_800_000_000_000).__next__


def at(saves, route, today=TODAY):
    session = PuzzleSession(saves, clock)
    return Loop(session.open(route, today), session)


def opened(saves, moves="", today=TODAY, **details):
    return at(saves, Route.to(ScreenId.PUZZLE, moves, **details), today)


def reloaded(saves, session):
    return at(saves, view.display(session.state).route)


def step(session):
    session.apply(lambda s: s.drop(s.next_column) if s.can_move else s.advance())


def solve(session):
    while not session.state.is_solved:
        step(session)
    return session


def test_an_address_restores_the_attempt_but_cannot_solve_a_puzzle():
    saves, restored = Device().saves, []
    assert not opened(saves, LONG.moves, at=5).state.played
    session = opened(saves, LONG.moves)
    for _ in LONG.line:
        step(session)
        restored.append(reloaded(saves, session).state.played)
    assert restored == [1, 2, 3, 4, 5]
    assert view.display(opened(saves, LONG.moves).state).title.endswith("solved")


def test_a_reload_forgets_neither_a_hint_nor_a_wrong_try(solver):
    saves = Device().saves
    session = opened(saves, SAVE.moves)
    wrong = next(c for c in SAVE.puzzle.game.position.open_columns if c != SAVE.puzzle.line[0])
    session.apply(lambda state: state.hint())
    session.apply(lambda state: settle(state.drop(wrong), solver))
    again = reloaded(saves, session)
    again.apply(lambda state: settle(state, solver))
    assert view.display(again.state) == view.display(session.state)
    again.apply(lambda state: state.again())
    assert "Hint 1 of 2" in view.display(again.state).texts["detail"]
    state = solve(again).state
    assert view.display(state).status.message == "Solved, with 1 hint and 1 wrong try."
    assert state.rating < 1000


def test_a_clean_solution_raises_the_rating_once():
    saves = Device().saves
    first = solve(opened(saves, LONG.moves)).state
    assert first.rating > first.rating_before == 1000
    assert solve(opened(saves, LONG.moves)).state.rating == first.rating


@pytest.mark.parametrize("name", ["gentle", "seven-trap", "wait", "train"])
def test_a_skipped_puzzle_is_not_offered_first_again(name):
    saves = Device().saves
    first = opened(saves, set=name)
    second = PuzzleSession(saves, clock).leave(first.state).subject
    assert first.state.moves != second == opened(saves, set=name).state.moves


def test_progress_from_the_first_release_still_counts():
    saves = Device().saves
    saves.put(SOLVED, ENTRIES[0].puzzle.game)
    saves.put(V1_PUZZLES, Puzzle.from_digits("2244777777", "315", Goal.WIN))
    found = choices(StoredProgress(saves).puzzles())
    assert found["gentle"].detail.startswith("1 of")
    assert found["own"].detail == "0 of 1 solved"
    assert opened(saves, set="gentle").state.moves == ENTRIES[1].moves


def test_a_puzzle_from_ones_own_games_opens_only_where_it_is_kept():
    saves = Device().saves
    with pytest.raises(GameError, match="no such puzzle"):
        opened(saves, "2244777777")
    saves.put(OWN_PUZZLES, Puzzle.from_digits("2244777777", "315", Goal.WIN))
    assert view.display(opened(saves, "2244777777").state).title == "From your games"
    assert opened(saves, set="train").state.moves == "2244777777"


def test_the_daily_puzzle_is_always_todays_and_builds_a_streak():
    saves, yesterday = Device().saves, TODAY - timedelta(1)
    old = solve(opened(saves, today=yesterday, set="daily"))
    new = reloaded(saves, old)
    assert (new.state.moves, new.state.played) == (daily(TODAY).moves, 0)
    assert solve(new).state.streak == 2
    assert opened(saves, daily="yes").state.is_solved
    assert coach_offers.daily_puzzle(TODAY, {TODAY, yesterday}).detail == "Solved · 2 days in a row"
    assert saves.get(DAILY_RESULTS, "2027-03-01") == DailyResult(TODAY, 0, 0)


def test_the_result_to_share_spoils_nothing():
    assert view.shared_result(DailyResult(TODAY, hints=1, wrong=2), streak=3) == (
        "Connect Four puzzle, Monday 1 March: 🟥🟥💡🟩 "
        "Solved with 1 hint and 2 wrong tries. 3 days in a row."
    )


def test_keys_that_the_game_did_not_write_are_passed_over():
    saves = Device().saves
    for key in "tried:44", "tried:44-x-hint", "daily:never", "practice:99":
        saves.store.put(key, "{}")
    assert opened(saves, set="train").state.entry
