import pytest

from connect4.rules import Game
from connect4.worker.client import Client
from connect4.worker.protocol import Failed, Loading, Reply, RunSearch, Visited, decode, encode
from connect4.worker.scheduler import Lane, Scheduler

SHALLOW, DEEP, DEEPER = (RunSearch(Game(), depth) for depth in (1, 5, 6))


class Worker:
    def start(self, on_message, on_crash):
        self.tell = on_message

    def send(self, text):
        self.request = decode(text)

    def reply(self, body, request=None):
        self.tell(encode(Reply((request or self.request).id, body)))


@pytest.fixture
def worker():
    return Worker()


@pytest.fixture
def lanes(worker):
    """Two lanes, each content with one answer."""
    scheduler = Scheduler(Client(worker, lambda *_: None))
    pair = Lane(scheduler), Lane(scheduler)
    for lane in pair:
        lane.heard = []
        lane.on_answer = lambda answer, lane=lane: (lane.heard.append(answer), lane.want(None))
    return pair


def test_the_newest_wish_goes_first_and_the_other_still_finishes(worker, lanes):
    first, second = lanes
    first.want(DEEP)
    second.want(SHALLOW)
    assert worker.request.task == SHALLOW
    worker.reply(Visited(1))
    assert worker.request.task == DEEP
    worker.reply(Visited(2))
    assert (first.heard, second.heard, worker.request.task) == ([Visited(2)], [Visited(1)], None)


def test_a_changed_wish_cancels_the_old_one(worker, lanes):
    lanes[0].want(DEEPER)
    old = worker.request
    lanes[0].want(DEEPER)
    assert worker.request == old
    lanes[0].want(SHALLOW)
    worker.reply(Visited(1), old)
    assert (lanes[0].heard, worker.request.task) == ([], SHALLOW)


def test_two_lanes_that_want_the_same_are_both_answered(worker, lanes):
    for lane in lanes:
        lane.want(DEEP)
    answered = worker.request
    worker.reply(Visited(1))
    assert worker.request.task == DEEP
    assert worker.request.id != answered.id


def test_a_failure_waits_for_a_retry_and_holds_up_no_other(worker, lanes):
    first, second = lanes
    first.want(DEEP)
    second.want(SHALLOW)
    worker.reply(Loading(0.5))
    assert second.status == Loading(0.5)
    worker.reply(Failed("No book."))
    assert (first.status, second.status, worker.request.task) == (None, Failed("No book."), DEEP)
    second.retry()
    assert (second.status, worker.request.task) == (None, SHALLOW)
