"""What several test folders need: cases from files, generated games, and stand-ins."""

from pathlib import Path
from random import Random

from hypothesis import strategies as st

from connect4.engine.pausable import run_to_end
from connect4.engine.scores import moves_left
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.players.local_game import LocalGame
from connect4.players.registry import HARD
from connect4.players.seats import PERSON, Seats
from connect4.rules import Colour, Game
from connect4.rules.notation import from_digits
from connect4.rules.study import Study
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games, id_in
from connect4.storage.history import History, listed
from connect4.storage.saves import Saves
from connect4.storage.store import PREFIX, Failure, StorageError, Store
from connect4.storage.summary import Group
from connect4.storage.upgrade import upgrade
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.routes.route import Route
from connect4.worker.client import End
from connect4.worker.protocol import Reply, Tools, decode, encode

DATA = Path(__file__).parent / "data"

RED_WINS = "1212121"
YELLOW_WINS = "12121232"
DRAW = "572211377324167123331361722547645456544566"


def rows(name):
    """The cases of a file in tests/data, without its header."""
    return [line.split("\t") for line in (DATA / name).read_text("utf-8").splitlines()[1:]]


def position(moves):
    return from_digits(moves).position


def line(moves):
    return from_digits(moves).moves


def study_of(*lines):
    return Study(tuple(map(line, lines)))


def route_of(url):
    query, _, fragment = url.removeprefix("./").partition("#")
    return Route.parse(query, fragment)


def prospect(score, discs):
    """What a move of this score does: "wins in 5", "draws" or "loses in 3"."""
    if score == 0:
        return "draws"
    return f"{'wins' if score > 0 else 'loses'} in {moves_left(score, discs)}"


def stopped_clock():
    return 0.0


def random_game(seed, discs):
    """An unfinished game of exactly `discs` random moves."""
    rng, game = Random(seed), Game()
    while len(game.moves) < discs:
        onward = [game.play(column) for column in game.position.open_columns]
        game = rng.choice([each for each in onward if not each.outcome] or [Game()])
    return game


@st.composite
def games(draw):
    """Any legal game: empty, under way or over."""
    game = Game()
    length = draw(st.integers(0, 42))
    for pick in draw(st.lists(st.integers(0, 6), min_size=length, max_size=length)):
        if not game.outcome:
            columns = game.position.open_columns
            game = game.play(columns[pick % len(columns)])
    return game


def unfinished_games(most=41):
    return st.builds(random_game, st.integers(0, 10**6), st.integers(0, most))


def answers(task, solver=None):
    """All that the engine has to say to a task."""
    return [answer for answer in task.run(Tools(stopped_clock, solver)) if answer is not None]


def settle(state, solver=None):
    """A screen's state once the engine has answered its task."""
    for answer in answers(state.task, solver):
        state = state.receive(answer)
    return state


class Timers:
    """A `Later` whose time passes only when told to."""

    def __init__(self):
        self.now = 0.0
        self.waiting = []

    def __call__(self, seconds, action):
        self.waiting.append((self.now + seconds, action))

    def advance(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self.waiting if timer[0] <= end]:
            timer = min(due, key=lambda timer: timer[0])
            self.waiting.remove(timer)
            self.now, action = timer
            action()
        self.now = end


class Worker:
    """A `Transport` that keeps what it is sent, and says what the test has it say."""

    def __init__(self):
        self.starts = 0
        self.requests = []

    def start(self, on_message, on_end):
        self.starts += 1
        self.on_message, self.end = on_message, on_end

    def crash(self):
        self.end(End.CRASHED)

    def send(self, text):
        self.requests.append(decode(text))

    def stop(self):
        self.on_message = self.end = None

    def say(self, *bodies, to=None):
        request = to or self.requests[-1]
        for body in bodies:
            self.on_message(encode(Reply(request.id, body)))


class Memory:
    """A storage `Backend` that can be blocked or run out of room, and notes what is read."""

    def __init__(self, items=()):
        self.items = dict(items)
        self.blocked = False
        self.writes_left = float("inf")
        self.room = float("inf")  # characters, as a browser counts them
        self.read = []  # keys, with "*" for a listing

    def get(self, key):
        self._enter()
        self.read.append(key)
        return self.items.get(key)

    def put(self, key, text):
        self._enter()
        if text is None:
            self.items.pop(key, None)
        elif self.writes_left <= 0 or not self._fits(key, text):
            raise StorageError(Failure.FULL)
        else:
            self.writes_left -= 1
            self.items[key] = text

    def all_keys(self):
        self._enter()
        self.read.append("*")
        return list(self.items)

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items.items())

    def _fits(self, key, text):
        growth = len(text) - len(self.items[key]) if key in self.items else len(key + text)
        return self.room == float("inf") or growth <= 0 or self.size + growth <= self.room

    def _enter(self):
        if self.blocked:
            raise StorageError(Failure.BLOCKED)


def local_of(moves="", game_id="a", level=HARD, time=1_700_000_000, person=Colour.RED, **more):
    """A level of None is a second person."""
    seats = Seats.against(level or PERSON, person)
    return LocalGame(game_id, time, seats, game=from_digits(moves), **more)


def shared_of(moves="", series="0a0b0c0d", names=("Ann", "Ben"), **more):
    return SharedGame(series, names=names, game=from_digits(moves), **more)


def held_of(moves="", you=Colour.RED, **shared):
    return FriendGame(shared_of(moves, **shared), you)


def storage_with(**entries):
    return Memory({PREFIX + key: text for key, text in entries.items()})


class Device:
    """A page load on some storage. What it is told cannot be read gathers in `told`."""

    def __init__(self, backend=None, now=1_800_000_000):
        self.backend, self.now, self.told = backend or Memory(), now, []
        self.saves = Saves(Store(self.backend), lambda: self.now)
        self.saves.on_unreadable = self.told.append
        upgrade(self.saves)
        self.games = Games(self.saves)
        self.friends = FriendGames(self.saves)
        self._history = History(self.games)

    def reloaded(self):
        return Device(self.backend, self.now)

    def play(self, *local_games):
        """Store each as the game screen would: as the next step from how the game stands."""
        for local in local_games:
            self.games.save(local, before=self.games.find(local.id) or local)
        return self

    def delete(self, *game_ids):
        keys = self.games.keys()
        run_to_end(self.games.delete([key for key in keys if id_in(key) in game_ids]))
        return self

    @property
    def history(self):
        run_to_end(self._history.update())
        return self._history

    @property
    def loader(self):
        """The history as the screens have it, up to date."""
        loader = HistoryLoader(self.history, self.saves.store, lambda _, action: action())
        loader.update()
        return loader

    def record(self, level=HARD):
        return self.history.record(level.id)

    def listed(self, group):
        """The moves of each copy that the list of games shows, by id."""
        rows = [listed(stored, group) for stored in self.history.newest(group)]
        assert len({copies[0].id for copies in rows}) == len(rows), "a match is listed twice"
        return {copies[0].id: [str(copy.game) for copy in copies] for copies in rows}

    @property
    def finished(self):
        return self.listed(Group.FINISHED)

    @property
    def unfinished(self):
        return self.listed(Group.UNFINISHED)


def json_values():
    leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
    plausible = st.sampled_from([0, 1, 2, 43, "", "4455", RED_WINS, "4444444", "red", "\ud800"])
    return st.recursive(
        plausible | leaves,
        lambda values: (
            st.lists(values, max_size=3) | st.dictionaries(st.text(), values, max_size=3)
        ),
        max_leaves=4,
    )
