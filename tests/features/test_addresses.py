"""An address shows, and only a press acts.

Generated presses on every screen, between Back, Forward, reloads and new tabs, with the real
navigation, sessions and engine. tests/browser/test_addresses.py does the same in the real page.
"""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.coach.puzzles import Goal, collection
from connect4.engine.pausable import run_to_end
from connect4.features.analysis import view as analysis
from connect4.features.analysis.session import StudySession, keep
from connect4.features.drill import view as drill
from connect4.features.drill.session import DrillSession
from connect4.features.escape import view as escape
from connect4.features.escape.state import Escape
from connect4.features.friend import inbox
from connect4.features.friend import view as friend
from connect4.features.friend.session import FriendSession
from connect4.features.friend_list import view as friend_list
from connect4.features.game import view as game
from connect4.features.game.session import GameSession
from connect4.features.game.standing import Standing
from connect4.features.game_list.session import Finder
from connect4.features.game_list.state import GameList
from connect4.features.home.session import read_home
from connect4.features.home.today import read_today
from connect4.features.invite.state import Invite
from connect4.features.learn import view as learn
from connect4.features.lesson import view as lesson
from connect4.features.lesson.session import LessonSession
from connect4.features.puzzle import view as puzzle
from connect4.features.puzzle.session import PuzzleSession
from connect4.features.puzzle_list.view import choices
from connect4.features.repertoire import view as repertoire
from connect4.features.retry import view as retry
from connect4.features.retry.state import Retry
from connect4.features.review import view as review
from connect4.features.review.session import ReviewSession
from connect4.features.review.state import Review
from connect4.features.round import view as a_round
from connect4.features.set_up import view as set_up
from connect4.features.set_up.state import SetUp
from connect4.features.show_me import view as show_me
from connect4.features.show_me.state import Demonstration
from connect4.features.sprint import view as sprint
from connect4.features.sprint.session import SprintSession
from connect4.features.sprint.state import Sprint
from connect4.features.transfer.state import Moving
from connect4.features.workshop import view as workshop
from connect4.features.workshop.session import WorkshopSession
from connect4.features.you.session import YouSession
from connect4.features.you.state import You
from connect4.friends import seating
from connect4.friends.kept import FriendGame
from connect4.online.channel import Channel
from connect4.online.games import OnlineGames
from connect4.rules import Colour, Game, GameError
from connect4.storage.bots import Bot
from connect4.storage.openings import Openings
from connect4.storage.progress import LEARNED, StoredProgress, best_sprint
from connect4.storage.store import CACHES, PREFIX
from connect4.ui.linked_study import linked_repertoire
from connect4.ui.loop import Loop, Snapshot
from connect4.ui.routes import sent_links
from connect4.ui.routes.navigation import Navigation
from connect4.ui.routes.route import Route, ScreenId
from tests.online.world import SimulatedNetwork, World
from tests.support import Device, Memory, Timers, answers, route_of, shared_of
from tests.ui.tabs import FakeTab

TODAY, NOW = date(2027, 3, 1), 1_800_000_000_000
ONLINE = seating.host(shared_of(series="0000000f"), Colour.RED, 3).shared
LONG = next(entry for entry in collection().values() if len(entry.line) == 3)
SAVE = next(entry for entry in collection().values() if entry.goal is Goal.SAVE)


def opening(session, *arguments):
    return session.open(*arguments), session


def open_friend(device, route, _):
    friends = device.friends
    session = FriendSession(friends, OnlineGames(Channel(SimulatedNetwork(World())), friends))
    if not route.is_friends_link:
        return opening(session, route)
    link = sent_links.state_in(route)
    got = (
        inbox.receive(friends, link) if link else inbox.receive_plain(friends, Game(route.subject))
    )
    return session.show(got.game, link), session


def day_of(_):
    return TODAY


def open_list(device, route, _):
    asked = GameList.open(route)
    return asked.found(run_to_end(Finder(device.saves, device.history, day_of).find(asked))), None


def open_repertoire(device, route, _):
    lines = linked_repertoire(device.saves, route)
    progress = StoredProgress(device.saves).lines(lines.side)
    return Snapshot(repertoire.paint(lines, progress, route, TODAY)), None


def drop(state, column):
    return state.drop(column) if column in state.game.legal_moves else state


def held(event):
    return lambda state, _: state if state.disputed else state.change(event)


def call(name):
    return lambda state, _: getattr(state, name)()


class Screen(NamedTuple):
    links: list[str]
    open: Callable  # from a device, a route and whether it was pressed, to a state and a session
    display: Callable | None = None  # for a screen with a board
    presses: tuple[Callable, ...] = ()  # from a state and a number from 0 to 6


EXERCISE = drop, drop, lambda state, _: drop(state, state.next_column), call("hint"), call("again")
SCREENS = {
    ScreenId.HOME: Screen(
        ["./"], lambda d, *_: (read_home(d.games, d.loader, read_today(d.saves, TODAY)), None)
    ),
    ScreenId.GAME: Screen(
        [
            "./#game=a&red=person&yellow=easy",
            "./#game=b&red=person&yellow=person&starter=2&clock=1",
        ],
        lambda d, route, _: opening(GameSession(d.games), route),
        lambda state, _: game.display(state, Standing()),
        (
            lambda s, n: s.drop(n),
            lambda s, n: s.drop(n % 2),
            lambda s, n: s.think(n * 9000),
            *map(call, ["undo", "redo", "ask_hint", "resign"]),
        ),
    ),
    ScreenId.YOU: Screen(["./#records"], lambda d, *_: (YouSession(d.loader).load(You()), None)),
    ScreenId.GAME_LIST: Screen(
        ["./#games", "./#games&show=lost&find=a+%26"], open_list, None, (call("longer"),)
    ),
    ScreenId.FRIEND_LIST: Screen(
        ["./#friends"], lambda d, *_: (Snapshot(friend_list.lists(d.friends.all(), day_of)), None)
    ),
    ScreenId.LEARN: Screen(["./#learn"], lambda d, *_: (Snapshot(learn.paint(d.saves, 0)), None)),
    ScreenId.PUZZLE_LIST: Screen(
        ["./#puzzles"], lambda d, *_: (Snapshot(choices(StoredProgress(d.saves).puzzles())), None)
    ),
    ScreenId.PUZZLE: Screen(
        [
            f"./#puzzle={LONG.moves}",
            f"./#puzzle={SAVE.moves}",
            "./#puzzle&set=daily",
            "./#puzzle&set=train",
        ],
        lambda d, route, _: opening(PuzzleSession(d.saves, lambda: d.now * 1000), route),
        lambda state, _: puzzle.display(state),
        EXERCISE,
    ),
    ScreenId.ROUND: Screen(
        [f"./#round={f'{LONG.moves}w' * 5}"],
        lambda d, route, _: (Snapshot(a_round.paint(route)), None),
    ),
    ScreenId.SPRINT: Screen(
        ["./#sprint"],
        lambda d, route, _: (Sprint.open(route, best_sprint(d.saves), NOW), SprintSession(d.saves)),
        lambda state, _: sprint.display(state),
        (
            drop,
            lambda s, _: s.drop(s.puzzle.line[s.played]),
            lambda s, _: s if s.began else s.begin(NOW),
        ),
    ),
    ScreenId.LESSON_LIST: Screen(
        ["./#lessons"], lambda d, *_: (Snapshot(d.saves.names(LEARNED)), None)
    ),
    ScreenId.LESSON: Screen(
        ["./#lesson=open-three&step=2", "./#lesson=open-three"],
        lambda d, route, _: opening(LessonSession(d.saves), route),
        lambda state, _: lesson.display(state),
        EXERCISE,
    ),
    ScreenId.REVIEW: Screen(
        ["./#review=44551666763&you=red"],
        lambda d, route, pressed: (
            Review.open(Game(route.subject), route),
            ReviewSession(d.saves, was_pressed=pressed),
        ),
        lambda state, _: review.display(state),
        (Review.turn_to, lambda s, n: s.tell(n % 3), call("switch_threats")),
    ),
    ScreenId.SHOW_ME: Screen(
        ["./#show=4455&line=3"],
        lambda d, route, _: (Demonstration.open(route), None),
        lambda state, _: show_me.display(state),
        (lambda s, n: s.step(n - 3),),
    ),
    ScreenId.ESCAPE: Screen(
        ["./#escape=4455&line=3"],
        lambda d, route, _: (Escape.open(route), None),
        lambda state, _: escape.display(state),
        (drop, call("undo"), call("restart")),
    ),
    ScreenId.RETRY: Screen(
        ["./#retry=445", "./#retry=4&was=1&red-name=Bee", "./#retry=4&red=cat"],
        lambda d, route, _: (Retry.open(Game(route.subject), route), None),
        lambda state, _: retry.display(state),
        (drop, call("again")),
    ),
    ScreenId.ANALYSIS: Screen(
        ["./?pos=44"],
        lambda d, route, _: (StudySession(d.saves).open(route)[0], StudySession(d.saves)),
        lambda state, d: analysis.display(state, Openings(d.games, d.history)),
        (
            drop,
            lambda s, n: s.step(n - 4),
            lambda s, n: s.write_note(f"{n} & #"),
            lambda s, n: keep(s, "Mine", n),
            *map(call, ["promote", "switch_threats"]),
        ),
    ),
    ScreenId.SET_UP: Screen(
        ["./#set-up"],
        lambda d, route, _: (SetUp.open(route), None),
        lambda state, _: set_up.display(state),
        (SetUp.press, lambda s, n: s.choose([*set_up.TOOLS.values()][n % 3]), call("switch_first")),
    ),
    ScreenId.REPERTOIRE: Screen(
        ["./#repertoire", "./#repertoire=4455&you=yellow"], open_repertoire
    ),
    ScreenId.DRILL: Screen(
        ["./#drill=434&you=red&learn=434", "./#drill", "./#drill=4455&you=yellow"],
        lambda d, route, _: opening(DrillSession(d.saves, lambda: d.now * 1000), route),
        lambda state, _: drill.display(state),
        (*EXERCISE, lambda state, _: drop(state, state.next_column)),
    ),
    ScreenId.FRIEND: Screen(
        [
            "./?play=11",
            sent_links.link_to(ONLINE).url,
            *(sent_links.link_to(shared_of(m)).url for m in ("44", "43", "4455")),
        ],
        open_friend,
        lambda state, _: friend.display(state),
        (
            lambda state, n: held(lambda game: game.play(n))(state, n),
            *map(held, [FriendGame.take_back, lambda game: game.sent(game.shared)]),
            *map(call, ["show_held", "show_disputed", "take_disputed"]),
        ),
    ),
    ScreenId.INVITE: Screen(
        ["./#invite", "./#invite&start=44"],
        lambda d, route, _: (Invite.open(route, d.friends.all()), None),
    ),
    ScreenId.TRANSFER: Screen(
        ["./#transfer", sent_links.transfer_link(bytes(16))],
        lambda d, route, _: (Moving.open(route), None),
    ),
    ScreenId.WORKSHOP: Screen(
        ["./#workshop"],
        lambda d, route, _: opening(
            WorkshopSession(d.saves, [Bot("random", "Random", "")], lambda *_: None), route
        ),
        lambda state, _: workshop.display(state),
        (lambda s, n: s.edit(f"# {n}", n, f"{n:08x}"), lambda s, _: s.choose("random")),
    ),
}


class Page:
    """What the shell does, with an engine that answers and timers that run out at once."""

    def __init__(self, tab, backend, solver):
        self.tab, self.device, self.solver = tab, Device(backend), solver
        self.navigation = tab.navigation = Navigation(tab, Timers())
        self.navigation.on_route = self.open
        self.open(self.navigation.route)

    def open(self, route):
        self.id, self.screen, self._answered = route.screen, SCREENS[route.screen], None
        try:
            self.loop = Loop(*self.screen.open(self.device, route, self.navigation.was_pressed))
        except GameError:
            self.navigation.go(Route(), replace=True)
        else:
            self.press(lambda state, _: state, 0)

    def press(self, event, number):
        self.device.now += 1
        self.loop.apply(lambda state: event(state, number))
        while True:
            task = self.loop.state.task
            if task and task != self._answered:
                self._answered = task
                for answer in answers(task, self.solver):
                    self.loop.apply(lambda state, answer=answer: state.receive(answer))
            elif self.loop.state.advance_after:
                self.loop.apply(lambda state: state.advance())
            else:
                self._answered = task
                break
        if self.screen.display:
            self.navigation.amend(self.shown.route)
        elif self.id is ScreenId.GAME_LIST:
            self.navigation.amend(self.loop.state.route())

    @property
    def shown(self):
        state = self.loop.state
        return self.screen.display(state, self.device) if self.screen.display else state


def saved_in(backend):
    return {k: text for k, text in backend.items.items() if k.removeprefix(PREFIX) not in CACHES}


def test_every_screen_is_tried():
    assert set(SCREENS) == set(ScreenId)


STEPS = ["press"] * 6 + [
    "link",
    "any link",
    "delete",
    "back",
    "back",
    "forward",
    "reload",
    "new tab",
]


@pytest.mark.parametrize("screen", ScreenId)
@settings(max_examples=8)
@given(rng=st.randoms(use_true_random=True))
def test_travelling_stores_nothing_and_gives_back_each_screen_as_it_was_left(screen, rng, solver):
    backend = Memory()
    page = Page(FakeTab(SCREENS[screen].links[0]), backend, solver)
    left = {}  # by the place in the history: what was shown there, and what was stored then
    for step in rng.choices(STEPS, k=25):
        stored, place = saved_in(backend), page.tab.place
        left[place] = page.shown, stored
        if step == "press" and page.screen.presses:
            page.press(rng.choice(page.screen.presses), rng.randrange(7))
        elif "link" in step:
            links = SCREENS[rng.choice([*ScreenId]) if step == "any link" else screen].links
            page.navigation.go(route_of(rng.choice(links)))
        elif step == "delete":
            page.navigation.go(Route(ScreenId.YOU, str(len(stored))))
            for each in page.device.friends.all():
                run_to_end(page.device.friends.delete(each))
            page.device.delete("a", "b")
            page.open(page.navigation.route)
        elif step != "press":
            if step in ("back", "forward"):
                page.tab.travel(-1 if step == "back" else 1)
            elif step == "reload":
                page = Page(page.tab, backend, solver)
            else:
                other = Page(FakeTab(page.tab.urls[place]), backend, solver)
                assert other.shown == page.shown
            assert saved_in(backend) == stored
            was_shown, was_stored = left[page.tab.place]
            assert was_stored != stored or page.shown == was_shown
