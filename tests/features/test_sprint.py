import pytest

from connect4.coach import sprint
from connect4.features.sprint import view
from connect4.features.sprint.session import SprintSession
from connect4.features.sprint.state import LENGTH, MISS_SHOWN, Sprint
from connect4.storage.progress import best_sprint
from connect4.ui.loop import Loop
from tests.storage.backups import exchange
from tests.support import Device, route_of

NOW = 1_800_000_000_000


def begun(device):
    loop = Loop(Sprint(), SprintSession(device.saves))
    loop.apply(lambda state: state.begin(NOW))
    return loop


def solve(loop, count):
    goal = loop.state.solved + count
    while loop.state.solved < goal:
        loop.apply(lambda state: state.drop(state.puzzle.line[state.played]))
    return loop


def miss(state):
    after = {column: state.game.play(column) for column in state.game.legal_moves}
    right = state.puzzle.line[state.played]
    return state.drop(next(c for c in after if c != right and not after[c].outcome))


@pytest.mark.parametrize("seed", range(3))
def test_the_puzzles_rise_in_difficulty_and_none_comes_twice(seed):
    entries = [sprint.puzzle(seed, number) for number in range(90)]
    ratings = [entry.rating for entry in entries[: sprint.STEPS]]
    assert ratings == sorted(ratings)
    assert (ratings[0], ratings[-1] > 1600, len(set(entries))) == (500, True, 90)
    assert entries != [sprint.puzzle(seed + 1, number) for number in range(90)]


def test_a_miss_shows_the_answer_and_costs_time():
    state = miss(begun(Device()).state)
    answer = state.puzzle.line[0]
    assert view.display(state).status.message == f"Missed. It was column {answer + 1}."
    assert state.at(NOW + MISS_SHOWN - 1).drop(answer).results == ()
    assert state.at(NOW + MISS_SHOWN).results == (False,)


def test_a_reload_keeps_the_puzzle_and_does_not_stop_the_clock():
    state = solve(begun(Device()), 9).state
    state = state.drop(state.puzzle.line[0])
    for each in state, miss(state):
        assert Sprint.open(route_of(each.route.url), 9, NOW + 900) == each.at(NOW + 900)
    assert view.display(Sprint.open(state.route, 9, NOW + 61_000)).texts["clock"] == "1:59"


@pytest.mark.parametrize("now", [NOW + LENGTH, NOW - 60_000], ids=["time is up", "turned back"])
def test_no_move_counts_after_the_end(now):
    state = begun(Device()).state.at(now)
    assert state.is_over
    assert state.drop(state.puzzle.line[0]) == state


def test_the_best_is_kept_as_it_is_made_and_the_higher_one_wins_on_two_devices():
    one, other = Device(), Device()
    solve(begun(one), 3)
    worse, better = (solve(begun(one), count).state.at(NOW + LENGTH) for count in (2, 4))
    assert view.display(worse).status.lead == "Time is up. Your best is 3."
    assert view.display(better).status.lead == "Time is up. That is your best yet!"
    solve(begun(other), 1)
    exchange(other, one)
    assert (best_sprint(one.saves), best_sprint(other.saves)) == (4, 4)


def test_the_result_to_share_has_a_mark_for_each_puzzle():
    state = miss(solve(begun(Device()), 2).state).at(NOW + LENGTH)
    assert view.shared_result(state) == "Connect Four Sprint: 2 puzzles in three minutes.\n✅✅❌"
