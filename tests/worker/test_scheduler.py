from functools import partial

import pytest

from connect4.features.explainer.tasks import RunSearch, Visited
from connect4.rules import Game
from connect4.worker.client import Client
from connect4.worker.protocol import Failed, Loading, Reply, decode, encode
from connect4.worker.scheduler import QueuedClient, Scheduler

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


def hear(part, answer):
    part.heard.append(answer)
    part.ask(None)


@pytest.fixture
def parts(worker):
    """Two parts, each content with one answer."""
    scheduler = Scheduler(Client(worker, lambda *_: None))
    pair = QueuedClient(scheduler), QueuedClient(scheduler)
    for part in pair:
        part.heard = []
        part.ask = partial(part.want, on_answer=partial(hear, part))
    return pair


def test_the_most_recent_request_goes_first_and_the_other_still_finishes(worker, parts):
    first, second = parts
    first.ask(DEEP)
    second.ask(SHALLOW)
    assert worker.request.task == SHALLOW
    worker.reply(Visited(1))
    assert worker.request.task == DEEP
    worker.reply(Visited(2))
    assert (first.heard, second.heard, worker.request.task) == ([Visited(2)], [Visited(1)], None)


def test_a_changed_request_cancels_the_old_one(worker, parts):
    parts[0].ask(DEEPER)
    old = worker.request
    parts[0].ask(DEEPER)
    assert worker.request == old
    parts[0].ask(SHALLOW)
    worker.reply(Visited(1), old)
    assert (parts[0].heard, worker.request.task) == ([], SHALLOW)


def test_two_parts_that_want_the_same_are_both_answered(worker, parts):
    for part in parts:
        part.ask(DEEP)
    answered = worker.request
    worker.reply(Visited(1))
    assert worker.request.task == DEEP
    assert worker.request.id != answered.id


def test_a_failure_waits_for_a_retry_and_delays_no_other(worker, parts):
    first, second = parts
    first.ask(DEEP)
    second.ask(SHALLOW)
    worker.reply(Loading(0.5))
    assert second.status == Loading(0.5)
    worker.reply(Failed("No book."))
    assert (first.status, second.status, worker.request.task) == (None, Failed("No book."), DEEP)
    second.retry()
    assert (second.status, worker.request.task) == (None, SHALLOW)
