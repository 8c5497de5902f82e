from datetime import date, datetime, timedelta
from itertools import count

import pytest

from connect4.coach import course
from connect4.coach.puzzles import Goal, Puzzle, collection, daily
from connect4.coach.themes import IDEAS
from connect4.coach.training import DailyResult
from connect4.features.puzzle import view
from connect4.features.puzzle.session import PuzzleSession
from connect4.features.puzzle_list.view import choices
from connect4.features.round import view as round_view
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
NOON = datetime(2027, 3, 1, 12)
ticks = count()


def clock_at(moment):
    return lambda: int(moment.timestamp() * 1000) + next(ticks)


clock = clock_at(NOON)


def at(saves, route, now=NOON):
    session = PuzzleSession(saves, clock_at(now))
    return Loop(session.open(route), session)


def opened(saves, moves="", now=NOON, **details):
    return at(saves, Route.to(ScreenId.PUZZLE, moves, **details), now)


def reloaded(saves, session, now=NOON):
    return at(saves, view.display(session.state).route, now)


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
    assert view.display(state).status.message == "Solved. Hints: 1. Wrong tries: 1."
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


def test_a_daily_puzzle_opened_before_midnight_is_finished_for_its_day_after_a_reload():
    saves, yesterday = Device().saves, TODAY - timedelta(1)
    old = opened(saves, now=datetime(2027, 2, 28, 23, 58), set="daily")
    old = reloaded(saves, old, datetime(2027, 3, 1, 0, 3))
    shown = view.display(old.state)
    assert (shown.title, old.state.moves) == (
        "Daily puzzle · 28\xa0Feb\xa02027",
        daily(yesterday).moves,
    )
    assert "counts for yesterday" in shown.texts["day"]
    solve(old)
    assert solve(opened(saves, set="daily")).state.streak == 2
    assert opened(saves, daily="yes").state.is_solved
    assert coach_offers.daily_puzzle(TODAY, {TODAY, yesterday}).detail == "Solved · 2 days in a row"
    assert saves.all(DAILY_RESULTS) == [DailyResult(yesterday, 0, 0), DailyResult(TODAY, 0, 0)]


def test_a_daily_puzzle_left_open_until_the_next_evening_counts_for_no_day():
    saves, now = Device().saves, [NOON]
    session = PuzzleSession(saves, lambda: clock_at(now[0])())
    loop = Loop(session.open(coach_offers.DAILY), session)
    now[0] += timedelta(hours=30)
    shown = view.display(solve(loop).state)
    assert saves.all(DAILY_RESULTS) == []
    assert "no longer counts" in shown.texts["day"]
    assert shown.title == "Daily puzzle · 1\xa0Mar\xa02027"
    assert shown.links["today"] == coach_offers.DAILY.url


@pytest.mark.parametrize("day", ["2027-03-02", "soon", "2027-02-30"])
def test_an_address_cannot_open_the_puzzle_of_a_day_to_come(day):
    assert opened(Device().saves, set="daily", day=day).state.day == TODAY


def test_a_failed_puzzle_returns_the_next_morning_and_is_not_titled_solved():
    saves, morning = Device().saves, datetime(2027, 3, 2, 7)
    evening = opened(saves, LONG.moves, datetime(2027, 3, 1, 22))
    evening.apply(lambda state: state.hint())
    assert "solved" not in view.display(solve(evening).state).title
    assert opened(saves, now=morning, set="train").state.moves == LONG.moves
    again = opened(saves, LONG.moves, morning)
    assert "solved" not in view.display(again.state).title
    assert view.display(solve(again).state).title.endswith("solved")


def test_train_ends_after_five_and_says_how_each_went_and_what_it_taught():
    saves, route, entries = Device().saves, coach_offers.TRAIN, []
    for number in range(1, 6):
        loop = reloaded(saves, at(saves, route))
        assert view.display(loop.state).title == f"Train · {number} of 5"
        if number == 2:
            loop.apply(lambda state: state.hint())
        entries.append(loop.state.entry)
        left = (loop if number == 4 else solve(loop)).state
        route = PuzzleSession(saves, clock).leave(left)
    paint = round_view.paint(route)
    assert (route.screen, len(set(entries))) == (ScreenId.ROUND, 5)
    assert paint["#round-score"]["text"] == "3 of 5 at the first try"
    assert f"(+{loop.state.rating - 1000})" in paint["#round-rating"]["text"]
    went = [paint[f"#round-{place} b"]["text"].partition(": ")[2] for place in range(5)]
    assert went == ["first try", "with a hint", "first try", "skipped", "first try"]
    assert paint["#round-4 small"]["text"] == IDEAS[entries[4].theme]()
    assert paint["#round-lesson small"]["text"] == course.lesson_on(entries[1].theme).title


@pytest.mark.parametrize("text", ["", "44c", "44c" * 6, "44x" * 5, "4444444c" * 5])
def test_an_address_that_is_no_round_is_refused(text):
    with pytest.raises(GameError):
        round_view.paint(Route(ScreenId.ROUND, text))


def test_the_result_to_share_spoils_nothing():
    assert view.shared_result(DailyResult(TODAY, hints=1, wrong=2), streak=3) == (
        "Connect Four puzzle, 1\xa0Mar\xa02027: 🟥🟥💡🟩 "
        "Solved. Hints: 1. Wrong tries: 2. 3 days in a row."
    )


def test_keys_that_the_game_did_not_write_are_passed_over():
    saves = Device().saves
    for key in (
        "tried:44",
        "tried:44-x-hint",
        "daily:never",
        f"tried:44-{10**30}-hint",
        "practice:99",
    ):
        saves.store.put(key, "{}")
    assert opened(saves, set="train").state.entry
