"""The session, the engine's client and the saves together, as pages use them."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from connect4.features.play.session import AI_DELAY, GameSession
from connect4.features.play.state import Play
from connect4.players.levels import Decision, Level
from connect4.players.match import MatchSetup
from connect4.rules import Colour
from connect4.storage.saves import game_key
from connect4.storage.store import PREFIX
from connect4.worker.client import Client
from connect4.worker.protocol import Done
from tests.support import Memory, Timers, Worker, answers, match_of, open_saves


class Tab:
    def __init__(self, backend):
        self.worker, self.timers, self.saves = Worker(), Timers(), open_saves(backend)
        self.session = GameSession(self.saves, Client(self.worker, self.timers))
        self.session.resume()

    @property
    def match(self):
        return self.session.play and self.session.play.match

    def begin(self, match):
        self.session.begin(match)
        self.session.resume()
        return self

    def drop(self, column):
        self.session.apply(lambda play: play.drop(column))

    def reply(self, decision, to=None):
        self.worker.say(decision, Done(), to=to)
        self.timers.advance(AI_DELAY)


def test_a_move_is_saved_at_once_and_the_ai_waits_before_its_own():
    backend = Memory()
    tab = Tab(backend).begin(match_of())
    tab.drop(3)
    tab.worker.say(Decision(2), Done())
    assert Tab(backend).match == tab.match == match_of("4")
    tab.timers.advance(AI_DELAY)
    assert Tab(backend).match == tab.match == match_of("43")


def test_a_reload_while_the_ai_thinks_asks_the_same_question():
    backend = Memory()
    tab = Tab(backend).begin(match_of("4"))
    assert Tab(backend).worker.requests[-1].task == tab.worker.requests[-1].task


def test_a_reply_to_an_abandoned_game_is_ignored():
    tab = Tab(Memory()).begin(match_of("4"))
    [request] = tab.worker.requests
    tab.begin(match_of("4", "b")).reply(Decision(0), to=request)
    assert tab.match == match_of("4", "b")


def test_a_tab_that_has_fallen_behind_catches_up_instead_of_moving():
    backend = Memory()
    ahead = Tab(backend).begin(match_of(level=None))
    behind = Tab(backend)
    ahead.drop(3)
    behind.drop(0)
    assert behind.match == Tab(backend).match == match_of("4", level=None)


def test_two_tabs_that_both_ask_the_ai_get_one_disc():
    backend = Memory()
    tabs = [Tab(backend).begin(match_of("4")), Tab(backend)]
    for column, tab in enumerate(tabs):
        tab.reply(Decision(column))
    assert [tab.match for tab in tabs] == [match_of("41")] * 2


def test_a_game_whose_save_is_wiped_plays_on_and_is_saved_again():
    backend = Memory()
    tab = Tab(backend).begin(match_of("44"))
    backend.items.clear()
    tab.drop(0)
    assert Tab(backend).match == match_of("441")


TABS = st.sampled_from([0, 0, 0, 1])


class Afternoon(RuleBasedStateMachine):
    """Two tabs on one storage, which runs out of room now and then."""

    def __init__(self):
        super().__init__()
        self.backend = Memory()
        self.tabs = [Tab(self.backend), Tab(self.backend)]
        self.begun = 0
        self.seen = set()  # every match that a tab has shown
        self.safe = set()  # the keys of the finished ones that reached the storage
        self.past = {}

    @initialize()
    def first_game(self):
        self.new_game(0, Level.EASY, Colour.RED)

    @rule(tab=TABS, level=st.sampled_from([Level.EASY, None]), person=st.sampled_from(Colour))
    def new_game(self, tab, level, person):
        self.begun += 1
        self.tabs[tab].begin(MatchSetup(level, person).begin(f"g{self.begun}", self.begun))

    @rule(tab=TABS, column=st.integers(0, 6))
    def move(self, tab, column):
        self.tabs[tab].drop(column)

    @rule(tab=TABS, column=st.integers(0, 6), turns=st.integers(1, 7))
    def play_on(self, tab, column, turns):
        """Stacking a column ends games often enough for their records to be tested."""
        for _ in range(turns):
            match = self.tabs[tab].match
            second = match and match.level is None and match.game.to_move is Colour.YELLOW
            self.move(tab, (column + bool(second)) % 7)
            self.nothing_saved_is_lost_or_counted_twice()
            self.reply(tab, 1)
            self.nothing_saved_is_lost_or_counted_twice()

    @rule(tab=TABS, event=st.sampled_from([Play.undo, Play.redo]))
    def undo_or_redo(self, tab, event):
        self.tabs[tab].session.apply(event)

    @rule(tab=TABS, age=st.integers(1, 4))
    def reply(self, tab, age):
        tab = self.tabs[tab]
        for request in tab.worker.requests[-age:][:1]:
            if request.task:
                before, stale = tab.match, request is not tab.worker.requests[-1]
                tab.reply(*answers(request.task), to=request)
                assert not stale or tab.match == before

    @rule(tab=TABS)
    def reload(self, tab):
        saved = open_saves(Memory(self.backend.items)).current()
        self.tabs[tab] = Tab(self.backend)
        assert self.tabs[tab].match == saved

    @rule(writes=st.sampled_from([0, 1, 2, 7, 8, 10**6, 10**6]))
    def leave_room_for(self, writes):
        self.backend.writes_left = writes

    @invariant()
    def nothing_saved_is_lost_or_counted_twice(self):
        self.seen |= {tab.match for tab in self.tabs if tab.match}
        past = {k: v for k, v in self.backend.items.items() if k.startswith(PREFIX + "game:")}
        assert self.past.items() <= past.items()
        self.past = past

        saves = open_saves(Memory(self.backend.items))
        current, games = saves.current(), saves.past_games()
        assert not any(each.told for each in (saves, *(tab.saves for tab in self.tabs)))
        assert {current, *games} - {None} <= self.seen
        finished = {game_key(match) for match in games if match.is_over}
        assert self.safe <= finished
        self.safe = finished

        record = saves.records()[Level.EASY]
        counted = {match.id for match in games if match.counts}
        assert record.won + record.drawn + record.lost == len(counted)


TestAnyAfternoonOfPlay = Afternoon.TestCase
TestAnyAfternoonOfPlay.settings = settings(max_examples=80, stateful_step_count=40)
