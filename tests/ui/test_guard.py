"""No screen shows the values of a rated game that is going on, until it has asked and marked it."""

import pytest

from connect4.features.analysis.session import StudySession
from connect4.features.drill.session import DrillSession
from connect4.features.game.state import Play
from connect4.features.retry.state import Retry
from connect4.features.review.state import Review
from connect4.rules import Game
from connect4.ui.guard import RatedGames
from connect4.ui.loop import Loop
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.client import Client
from tests.support import RED_WINS, Device, Timers, Worker, local_of, route_of, storage_with
from tools import released

LIVE = "4453"


def analysis(address):
    return StudySession(Device().saves).open(route_of(f"./?pos={address}"))[0]


class Page:
    def __init__(self, device, state):
        self.device, self.worker, self.questions, self.has_left = device, Worker(), [], False
        self.guard = RatedGames(device.games, device.history, lambda *q: self.questions.append(q))
        self.loop, timers = Loop(state), Timers()
        self.loop.start(
            Client(self.worker, timers), timers, lambda: None, self.guard.allows, self.leave
        )

    def leave(self):
        self.has_left = True

    def answer(self, is_yes):
        _, yes, no = self.questions.pop()
        yes() if is_yes else no()


@pytest.fixture
def device():
    return Device().play(local_of(LIVE), local_of("1", "latest", None))


SHOWING = {
    "its position": analysis(LIVE),
    "another order of moves": analysis("5344"),
    "its mirror image": analysis("4435"),
    "a move on": analysis(LIVE + "1"),
    "a line through it": analysis(LIVE + "1122#at=1"),
    "a board that was set up": analysis("5344#start=4"),
    "a review": Review.open(Game(LIVE + "11"), Route()),
    "the review of one's own game": Review.open(
        Game(LIVE + "1122"), Route.to(ScreenId.REVIEW, you="red")
    ),
    "the analysis of one's own game": analysis(LIVE + "1122#you=red"),
    "a retry": Retry.open(Game(LIVE), Route.to(ScreenId.RETRY, column=1)),
    "a drill": DrillSession(Device().saves, lambda: 0).open(Route(ScreenId.DRILL, LIVE + "1")),
    "a hint in another game": Play(local_of(LIVE, "other", None), wants_hint=True),
}


@pytest.mark.parametrize("name", SHOWING)
def test_the_engine_is_not_asked_until_the_game_is_marked(device, name):
    page = Page(device, SHOWING[name])
    assert "unfinished game against Hard" in page.questions[0][0].detail
    assert (page.worker.requests, device.games.find("a").assisted) == ([], False)
    page.answer(is_yes=True)
    assert page.worker.requests[-1].task == SHOWING[name].task
    assert (device.games.find("a").assisted, device.games.latest().id) == (True, "latest")


def test_a_no_leaves_the_screen_and_changes_nothing(device):
    before, page = dict(device.backend.items), Page(device, analysis(LIVE))
    page.answer(is_yes=False)
    assert (page.has_left, page.worker.requests, device.backend.items) == (True, [], before)


@pytest.mark.parametrize("is_yes", [True, False])
def test_a_move_onto_the_position_waits_for_the_answer(device, is_yes):
    page = Page(device, analysis(LIVE[:-1]))
    assert page.questions == []
    page.loop.apply(lambda state: state.drop(2))
    assert str(page.loop.state.game) == LIVE[:-1]
    page.answer(is_yes)
    assert str(page.loop.state.game) == (LIVE if is_yes else LIVE[:-1])
    assert (device.games.find("a").assisted, page.has_left) == (is_yes, False)


def test_a_game_that_reaches_the_position_in_another_tab_is_noticed(device):
    page = Page(device, analysis("1177"))
    device.play(local_of("1177", "b"))
    page.guard.forget()
    page.loop.refresh()
    assert (len(page.questions), page.worker.requests[-1].task) == (1, None)


def test_an_unfinished_game_of_the_first_release_is_guarded_too():
    device = Device(storage_with(**released.past_games(local_of(LIVE))))
    Page(device, analysis(LIVE)).answer(is_yes=True)
    assert (device.games.find("a").assisted, device.unfinished) == (True, {"a": [LIVE]})


@pytest.mark.parametrize(
    ("local", "state"),
    [
        (local_of(LIVE), analysis("4452")),
        (local_of(LIVE, assisted=True), analysis(LIVE)),
        (local_of(LIVE, level=None), analysis(LIVE)),
        (local_of(RED_WINS), analysis(RED_WINS)),
        (local_of(LIVE), Play(local_of(LIVE), wants_hint=True)),
    ],
    ids=["another position", "assisted", "two players", "finished", "its own hint"],
)
def test_nothing_is_asked_where_no_rating_is_at_stake(local, state):
    assert Page(Device().play(local), state).questions == []
