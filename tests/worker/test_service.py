import asyncio
from itertools import count

import pytest

from connect4.engine.native import native_solver
from connect4.players.opponent import Decision
from connect4.rules import Game
from connect4.rules.notation import from_digits
from connect4.worker.protocol import Done, Failed, Loading, Request, Working, decode, encode
from connect4.worker.service import Service, SolverUnavailable
from connect4.worker.tasks import ChooseMove, ColumnScore, ScoreColumns
from tests.support import RED_WINS

EASY_MOVE = ChooseMove(Game(), "easy", 0)
SCORES = ScoreColumns(from_digits("4455"))


class Page:
    """Talks to a service whose loads give `outcomes` in turn, and whose clock ticks when read."""

    def __init__(self, *outcomes, tick=0.0):
        self.outcomes = list(outcomes)
        self.replies = []
        self.download = asyncio.Event()
        self.download.set()
        clock = count(step=tick).__next__
        self.service = Service(lambda text: self.replies.append(decode(text)), self.load, clock)

    async def load(self, report):
        report(0.5)
        await self.download.wait()
        outcome = self.outcomes.pop(0)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def send(self, request_id, task):
        self.service.receive(encode(Request(request_id, task)))

    def heard(self, request_id):
        return [reply.body for reply in self.replies if reply.id == request_id]

    async def until(self, request_id, kind):
        async with asyncio.timeout(60):
            while not any(isinstance(body, kind) for body in self.heard(request_id)):
                await asyncio.sleep(0)
        return self.heard(request_id)

    async def ask(self, request_id, task):
        self.send(request_id, task)
        return await self.until(request_id, Done | Failed)


def test_a_level_that_needs_no_solver_never_loads_it():
    heard = asyncio.run(Page().ask(1, ChooseMove(from_digits("121212"), "hard", 0)))
    assert heard == [Decision(0, depth=4), Done()]


def test_scores_are_streamed_after_the_solver_has_loaded_once(solver):
    async def scenario():
        page = Page(solver)
        return await page.ask(1, SCORES), await page.ask(2, SCORES)

    first, second = asyncio.run(scenario())
    assert first == [Loading(0.0), Working(), *second]
    assert second[-1] == Done()
    assert set(second[:-1]) == set(map(ColumnScore, range(7), (-4, -3, 18, 2, 2, 18, -3)))


@pytest.mark.parametrize("successor", [None, EASY_MOVE])
def test_the_next_request_cancels_a_long_task_which_showed_signs_of_life(successor):
    async def scenario():
        page = Page(native_solver(book=False), tick=1.0)
        await page.service.prepare_solver()
        page.send(1, ScoreColumns(Game()))
        before = await page.until(1, Working)
        page.send(2, successor)
        for _ in range(20):
            await asyncio.sleep(0)
        return before, page.heard(1), page.heard(2)

    before, after, second = asyncio.run(scenario())
    assert after == before
    assert second[-1:] == ([Done()] if successor else [])


def test_other_levels_play_while_the_solver_loads_and_the_download_goes_on(solver):
    async def scenario():
        page = Page(solver)
        page.download.clear()
        page.send(1, SCORES)
        await page.until(1, Loading)
        easy = await page.ask(2, EASY_MOVE)
        page.send(3, SCORES)
        await page.until(3, Loading)
        page.download.set()
        return easy, await page.until(3, Done | Failed)

    easy, scores = asyncio.run(scenario())
    assert easy[-1] == Done()
    assert (scores[0], scores[-1]) == (Loading(0.5), Done())


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (SolverUnavailable("The book is missing."), "The book is missing."),
        (MemoryError(), "The AI ran into an error: MemoryError."),
    ],
)
def test_a_solver_that_fails_to_load_says_why_and_is_tried_again(error, reason, solver):
    async def scenario():
        page = Page(error, solver)
        return [(await page.ask(n, task))[-1] for n, task in enumerate([SCORES, EASY_MOVE, SCORES])]

    assert asyncio.run(scenario()) == [Failed(reason, lacks_solver=True), Done(), Done()]


def test_a_task_that_raises_is_answered_with_a_failure(solver):
    heard = asyncio.run(Page(solver).ask(1, ScoreColumns(from_digits(RED_WINS))))
    assert isinstance(heard[-1], Failed)
