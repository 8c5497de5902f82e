"""The game's state loop, the engine's client and the storage together, as pages use them."""

import json
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from connect4.features.game import view
from connect4.features.game.session import GameSession
from connect4.features.game.standing import Standing
from connect4.features.game.state import AI_DELAY, Play
from connect4.players.local_game import GameSetup
from connect4.players.opponent import Decision
from connect4.players.registry import EASY, HARD, MEDIUM
from connect4.players.seats import PERSON, Seats
from connect4.rules import Colour, GameError
from connect4.rules.notation import from_digits
from connect4.storage.settings import read_settings
from connect4.storage.store import PREFIX
from connect4.ui.dialogs.new_game.session import choose
from connect4.ui.loop import Loop
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.client import Client
from connect4.worker.protocol import Done
from tests.support import RED_WINS, Device, Memory, Timers, Worker, answers, local_of

CONTINUE = Route(ScreenId.GAME)


class Tab:
    def __init__(self, backend):
        self.worker, self.timers, self.device = (
            Worker(),
            Timers(),
            Device(backend, now=1_700_000_000),
        )
        self.client, self.session = Client(self.worker, self.timers), None

    @property
    def local(self):
        return self.session.state.local

    @property
    def route(self):
        return view.display(self.session.state, Standing()).route

    def open(self, route=CONTINUE):
        if self.session:
            self.session.stop()
        session = GameSession(self.device.games)
        self.session = Loop(session.open(route), session)
        self.session.start(self.client, self.timers, lambda: None)
        return self

    def begin(self, **fields):
        return self.open(game_routes.play(local_of(**fields)))

    def drop(self, column):
        self.session.apply(lambda play: play.drop(column))
        return self

    def reply(self, decision, to=None):
        self.worker.say(decision, Done(), to=to)
        self.timers.advance(AI_DELAY)


def test_a_move_is_saved_at_once_and_the_ai_waits_before_its_own():
    backend = Memory()
    tab = Tab(backend).begin().drop(3)
    tab.worker.say(Decision(2), Done())
    assert Tab(backend).open().local == tab.local == local_of("4")
    tab.timers.advance(AI_DELAY)
    assert Tab(backend).open().local == tab.local == local_of("43")


def test_after_a_wait_for_python_only_the_first_reply_comes_at_once():
    tab = Tab(Memory()).begin().drop(3)
    tab.session.stop()
    tab.session.apply(Play.after_loading)
    tab.session.start(tab.client, tab.timers, lambda: None)
    tab.worker.say(Decision(2), Done())
    tab.drop(3).worker.say(Decision(2), Done())
    assert tab.local == local_of("434")


def test_the_depth_that_a_slow_device_reached_is_known_after_a_return_and_after_undo():
    def why(tab):
        return view.display(tab.session.state, Standing()).links["why"]

    backend = Memory()
    tab = Tab(backend).begin(level=HARD).drop(3)
    tab.reply(Decision(2, depth=2))
    again = Tab(backend).open()
    assert "depth=2" in why(again)
    again.drop(3).reply(Decision(1, depth=4))
    assert "depth=4" in why(again)
    again.session.apply(Play.undo)
    assert "depth=2" in why(again)


def test_a_game_with_no_move_by_the_person_is_not_kept_but_survives_a_reload():
    backend = Memory()
    tab = Tab(backend).begin(person=Colour.YELLOW)
    asked = tab.worker.requests[-1].task
    tab.reply(Decision(3))
    tab.session.apply(Play.analyse)
    reloaded = Tab(backend).open(tab.route)
    assert (reloaded.worker.requests[-1].task, reloaded.local.assisted) == (asked, True)
    assert backend.items == {}


@pytest.mark.parametrize(
    "route",
    [
        CONTINUE,
        Route(ScreenId.GAME, "gone"),
        Route.to(ScreenId.GAME, "a", red="person", yellow="nobody"),
        Route.to(ScreenId.GAME, "<b>", red="person", yellow="easy"),
        Route.to(ScreenId.GAME, "a", red="person", yellow="easy", start="448"),
    ],
)
def test_an_address_that_leads_to_no_game_is_refused(route):
    with pytest.raises(GameError):
        Tab(Memory()).open(route)


def test_two_opponents_can_play_each_other():
    tab = Tab(Memory()).open(game_routes.new_game(GameSetup(Seats(MEDIUM, EASY))))
    asked = []
    while task := tab.session.state.task:
        asked.append(task.opponent_id)
        tab.reply(*answers(task))
    assert (asked[:3], tab.local.is_over) == (["medium", "easy", "medium"], True)
    assert view.display(tab.session.state, Standing()).title == "Medium against Easy"


def test_the_chooser_remembers_the_opponent_except_in_a_set_up_position():
    games, position = Device().games, from_digits("445")
    assert choose(games, HARD) == GameSetup(Seats(PERSON, HARD))
    assert choose(games, EASY, position) == GameSetup(Seats(EASY, PERSON), position)
    assert read_settings(games.saves).opponent is HARD


def test_win_undo_redo_does_not_say_assisted():
    tab = Tab(Device().play(local_of(RED_WINS[:-1])).backend).open().drop(0)
    titles = []
    for event in Play.undo, Play.redo:
        tab.session.apply(event)
        titles.append(view.display(tab.session.state, Standing()).title)
    assert titles == ["Against Hard · assisted", "Against Hard"]


def test_a_reply_to_a_game_that_was_left_is_ignored():
    tab = Tab(Memory()).begin().drop(3)
    [request] = tab.worker.requests
    tab.begin(game_id="b").drop(3).reply(Decision(0), to=request)
    assert (tab.local, tab.device.games.find("a")) == (local_of("4", "b"), local_of("4"))


def test_a_tab_that_has_fallen_behind_catches_up_instead_of_moving():
    backend = Memory()
    ahead, behind = (Tab(backend).begin(level=None) for _ in range(2))
    ahead.drop(3)
    assert behind.drop(0).local == Tab(backend).open().local == local_of("4", level=None)


def test_two_tabs_play_two_games_side_by_side():
    backend = Memory()
    tabs = [Tab(backend).begin(game_id=name, level=None) for name in "ab"]
    for column in 0, 1, 2, 3:
        tabs[column % 2].drop(column)
    assert Device(backend).unfinished == {"a": ["13"], "b": ["24"]}


def test_two_tabs_that_both_ask_the_ai_get_one_disc():
    backend = Memory()
    tabs = [Tab(backend).begin().drop(3), Tab(backend).open()]
    for column, tab in enumerate(tabs):
        tab.reply(Decision(column))
    assert [tab.local for tab in tabs] == [local_of("41")] * 2


def test_a_game_that_is_deleted_under_a_tab_is_stored_again_only_by_a_move():
    tab = Tab(Device().play(local_of("44")).backend).open()
    tab.device.backend.items.clear()
    tab.session.refresh()
    assert tab.device.backend.items == {}
    assert tab.drop(0).device.reloaded().games.latest() == local_of("441")


def test_reloads_at_random_moments_lose_nothing_and_count_nothing_twice():
    rng, backend, finished = Random(1), Memory(), {}
    tab = Tab(backend).begin(level=EASY)
    for number in range(300):
        if tab.local.is_over:
            finished[tab.local.id] = [str(tab.local.game)]
            tab.begin(game_id=f"g{number}", level=EASY)
        tab.drop(rng.choice(tab.local.game.legal_moves))
        if task := rng.random() < 0.7 and tab.session.state.task:
            tab.worker.say(*answers(task), Done())
            tab.timers.advance(rng.uniform(0, 2 * AI_DELAY))
        shown, tab = tab.local, Tab(backend).open(tab.route)
        assert tab.local == shown
    assert len(finished) >= 3
    assert {k: v for k, v in tab.device.finished.items() if k != tab.local.id} == finished


TABS = st.sampled_from([0, 0, 0, 1])


class TwoTabs(RuleBasedStateMachine):
    """On one storage, which runs out of room now and then."""

    def __init__(self):
        super().__init__()
        self.backend = Memory()
        self.tabs = [Tab(self.backend), Tab(self.backend)]
        self.begun = 0
        self.watcher = Device(self.backend)  # a third tab, which stays on Records
        self.kept = set()  # the id of every game that has reached the storage
        self.endings = {}

    @initialize()
    def first_game(self):
        for tab in self.tabs:
            tab.begin(game_id="g0", level=EASY)

    @rule(tab=TABS, level=st.sampled_from([EASY, None]), person=st.sampled_from(Colour))
    def new_game(self, tab, level, person):
        self.begun += 1
        self.tabs[tab].begin(game_id=f"g{self.begun}", level=level, person=person)

    @rule(tab=TABS, number=st.integers(0, 5))
    def continue_from_records(self, tab, number):
        if games := sorted(self.tabs[tab].device.unfinished):
            self.tabs[tab].open(Route(ScreenId.GAME, games[number % len(games)]))

    @rule(tab=TABS, column=st.integers(0, 6), turns=st.integers(1, 7))
    def play_on(self, tab, column, turns):
        """Stacking a column ends games often enough for their records to be tested."""
        for _ in range(turns):
            local = self.tabs[tab].local
            second = local.seats.you is None and local.game.to_move is Colour.YELLOW
            self.tabs[tab].drop((column + second) % 7)
            self.reply(tab, 1)

    @rule(tab=TABS, event=st.sampled_from([Play.undo, Play.redo, Play.resign]))
    def undo_redo_or_resign(self, tab, event):
        self.tabs[tab].session.apply(event)

    @rule(tab=TABS, age=st.integers(1, 4))
    def reply(self, tab, age):
        tab = self.tabs[tab]
        for request in tab.worker.requests[-age:][:1]:
            if request.task:
                before, stale = tab.local, request is not tab.worker.requests[-1]
                tab.reply(*answers(request.task), to=request)
                assert not stale or tab.local == before

    @rule(tab=TABS)
    def reload(self, tab):
        old = self.tabs[tab]
        old.session.refresh()
        if old.local.has_persons_move and not old.device.saves.store.failure:
            self.tabs[tab] = Tab(self.backend).open(old.route)
            assert self.tabs[tab].local == old.local

    @rule(writes=st.sampled_from([0, 1, 2, 7, 8, 10**6, 10**6]))
    def leave_room_for(self, writes):
        self.backend.writes_left = writes

    @invariant()
    def nothing_saved_is_lost_or_counted_twice(self):
        items = self.backend.items
        stored = [
            json.loads(text) for key, text in items.items() if key.startswith(PREFIX + "play")
        ]
        endings = {
            (g["id"], g["moves"]): g | {"rev": ""}
            for g in stored
            if "ended" in g and "easy" in g.values()
        }
        assert self.endings.items() <= endings.items()
        self.endings = endings

        fresh = Device(self.backend)
        finished, unfinished = fresh.finished, fresh.unfinished
        assert (finished, unfinished) == (self.watcher.finished, self.watcher.unfinished)
        assert not any(each.told for each in (fresh, *(tab.device for tab in self.tabs)))
        assert all(
            fresh.games.stored(both).unfinished[0].assisted
            for both in finished.keys() & unfinished.keys()
        )
        assert self.kept <= {*finished, *unfinished}
        self.kept = {*finished, *unfinished}

        record = fresh.record(EASY)
        counted = {game["id"] for game in endings.values() if "assisted" not in game}
        assert record.won + record.drawn + record.lost == len(counted)
        assert record == self.watcher.record(EASY)


TestAnyPlayInTwoTabs = TwoTabs.TestCase
TestAnyPlayInTwoTabs.settings = settings(max_examples=60, stateful_step_count=40)
