from dataclasses import dataclass
from itertools import count

import pytest

from connect4.ui.loop import Loop, Session, State
from connect4.ui.slices import run_in_slices
from connect4.worker.client import Client
from tests.support import Timers, Worker


@dataclass(frozen=True)
class Countdown(State):
    left: int

    @property
    def advance_after(self):
        return 1 if self.left else None

    def advance(self):
        return Countdown(self.left - 1)


@pytest.fixture
def timers():
    return Timers()


def started(state, timers, seen):
    class Noting(Session):
        def save(self, before, after):
            seen.append(("saved", after.left))
            return after

    loop = Loop(state, Noting())
    loop.start(Client(Worker(), timers), timers, lambda: seen.append(("drawn", loop.state.left)))
    return loop


def test_a_state_moves_on_by_itself_and_is_saved_before_it_is_drawn(timers):
    started(Countdown(1), timers, seen := [])
    timers.advance(9)
    assert seen == [("drawn", 1), ("saved", 0), ("drawn", 0)]


def test_a_timer_belongs_to_the_state_that_set_it(timers):
    loop = started(Countdown(2), timers, [])
    timers.advance(0.5)
    loop.apply(lambda _: Countdown(5))
    loop.apply(lambda same: same)
    timers.advance(0.9)
    assert loop.state.left == 5
    timers.advance(0.2)
    assert loop.state.left == 4
    loop.stop()
    timers.advance(9)
    assert loop.state.left == 4


def work(steps):
    yield from [None] * steps
    return "done"


@pytest.mark.parametrize(("steps", "at_once"), [(3, ["done"]), (1000, [])])
def test_short_work_ends_at_once_and_long_work_lets_the_page_in(timers, steps, at_once):
    results = []
    run_in_slices(work(steps), timers, results.append, clock=count(step=0.001).__next__)
    assert results == at_once
    timers.advance(1)
    assert results == ["done"]


def test_cancelled_work_never_reports(timers):
    results = []
    run_in_slices(work(1000), timers, results.append, clock=count(step=0.001).__next__)()
    timers.advance(1)
    assert results == []
