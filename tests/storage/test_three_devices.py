"""Three devices edit, delete and pass backups in any order, with every kind of stored thing.

The model knows nothing of revisions. It gives each version of a study or a bot a number, and keeps
the set of numbers that each has grown from, and the set that each device knows to be deleted.
"""

from dataclasses import replace
from datetime import date

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from connect4.coach.lesson import Learned
from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.recall import Drilled, Recall
from connect4.coach.training import DailyResult, Deed, PuzzleEvent
from connect4.engine.pausable import run_to_end
from connect4.friends import seating
from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame, Series
from connect4.players.registry import EASY, HARD
from connect4.players.seats import UNNAMED, two_people
from connect4.rules import Colour, Game
from connect4.storage import progress, series
from connect4.storage.bots import BOTS, Bot
from connect4.storage.kinds import KINDS
from connect4.storage.settings import ColourScheme, read_settings, save_settings
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.storage.summary import Rivalry
from tests.storage.backups import exchange, export, import_into, opened, read
from tests.support import Device, held_of, local_of, shared_of, study_of

ONLINE = seating.host(shared_of("44", "0000000d", names=("", "Di")), Colour.RED, 3)
DEVICE, PICK = st.integers(0, 2), st.integers(0, 5)
NUMBERED = {  # how to make a value with an id and a number, and how to find its number again
    STUDIES: (
        lambda own_id, n: KeptStudy(own_id or f"{n:012x}-00000000", study_of("44").named(str(n))),
        lambda kept: kept.study.tags.get("Name", ""),
    ),
    BOTS: (lambda own_id, n: Bot(own_id or f"{n:08x}", "Bot", str(n)), lambda bot: bot.code),
}
KIND = st.sampled_from(list(NUMBERED))
FACTS = [
    (progress.SOLVED, Game("4455")),
    (progress.V1_PUZZLES, Puzzle.from_digits("4455", "326", Goal.WIN)),
    (progress.V1_PUZZLES, Puzzle.from_digits("4455", "673", Goal.WIN)),
    (progress.OWN_PUZZLES, Puzzle.from_digits("445", "3", Goal.BEST)),
    (progress.OWN_PUZZLES, Puzzle.from_digits("445", "6", Goal.BEST)),
    (progress.PUZZLE_EVENTS, PuzzleEvent(5, "4455", Deed.HINT)),
    (progress.DAILY_RESULTS, DailyResult(date(2027, 1, 1), hints=0, wrong=0)),
    (progress.DAILY_RESULTS, DailyResult(date(2027, 1, 1), hints=1, wrong=2)),
    (progress.LEARNED, Learned("centre", 1)),
    (progress.SLIPS, Puzzle.from_digits("44", "4", Goal.KEEP_WIN)),
    (progress.RECALLS, Recall(5, Colour.RED, "444", Drilled.CLEAN)),
    (progress.BEST_SPRINT, 7),
    (progress.BEST_SPRINT, 12),
]


def pick(items, number):
    return items[number % len(items)] if items else None


def shown(device):
    """What Records and Continue show."""
    history = device.history
    scores = [history.record(r) for r in (HARD.id, Rivalry.of(UNNAMED).id, "ann\nben")]
    lists = [{k: sorted(v) for k, v in own.items()} for own in (device.finished, device.unfinished)]
    return lists, scores, history.rating().curve


class ThreeDevices(RuleBasedStateMachine):
    @initialize(old=st.lists(st.sampled_from(["", "", "v1", "v7"]), min_size=3, max_size=3))
    def start(self, old):
        self.devices = [opened(version, "storage") if version else Device() for version in old]
        for device, skew in zip(self.devices, (0, -86_400, 600), strict=True):
            device.now += skew
        self.ancestors, self.held, self.deleted = {}, [set(), set(), set()], [set(), set(), set()]
        self.files = []  # each with the model's state of its device at the time

    def numbered(self, device, kind):
        values = self.devices[device].saves.all(kind)
        return {int(NUMBERED[kind][1](v)): v for v in values if NUMBERED[kind][1](v).isdecimal()}

    def new_number(self, *parents):
        number = len(self.ancestors) + 1
        self.ancestors[number] = {number}.union(*map(self.ancestors.get, parents))
        return number

    @rule(device=DEVICE, kind=KIND, which=PICK, is_new=st.booleans())
    def edit(self, device, kind, which, is_new):
        values = self.numbered(device, kind)
        parents = [] if is_new or not values else [pick(sorted(values), which)]
        number = self.new_number(*parents)
        value = NUMBERED[kind][0](values[parents[0]].id if parents else "", number)
        self.devices[device].saves.put(kind, value)
        self.held[device] = self.held[device] - set(parents) | {number}

    @rule(device=DEVICE, kind=KIND, which=PICK)
    def delete(self, device, kind, which):
        values = self.numbered(device, kind)
        if number := pick(sorted(values), which):
            run_to_end(self.devices[device].saves.delete(kind, [kind.key_of(values[number])]))
            self.held[device].remove(number)
            self.deleted[device] |= self.ancestors[number]

    @rule(
        device=DEVICE, game=st.sampled_from("abc"), columns=st.lists(st.integers(0, 2), max_size=4)
    )
    def play(self, device, game, columns):
        """One side stacks a column, so that games end often."""
        device = self.devices[device]
        local = device.games.find(game) or local_of("1212", game)
        local = replace(local, seats=UNNAMED) if game == "c" and local.seats.opponent else local
        for column in columns:
            device.now += 1
            if column in local.game.legal_moves and not local.is_over:
                local = device.games.save(local.play(column), before=local)

    @rule(
        device=DEVICE,
        game=st.sampled_from(["a", "b", "c", "now", "fork"]),
        event=st.sampled_from(["undo", "undo", "redo", "assist", "resign", "name", "delete"]),
    )
    def change_game(self, device, game, event):
        device = self.devices[device]
        local = device.games.find(game)
        if event == "delete":
            device.delete(game)
        elif local and event == "name" and not (local.seats.opponent or local.is_over):
            device.games.save(replace(local, seats=two_people("Ann", "Ben")), local)
        elif local and getattr(local, f"can_{event}", event == "assist" and not local.is_over):
            device.games.save(getattr(LocalGame, event)(local), local)

    @rule(device=DEVICE, which=PICK, column=st.integers(0, 1), event=PICK)
    def play_a_friend(self, device, which, column, event):
        friends = self.devices[device].friends
        held = pick([g for g in friends.all() if g.friend == "Cy"], which)
        held = held or held_of("44", series="0000000c", names=("", "Cy"))
        if event == 0:
            run_to_end(friends.delete(held))
        elif event == 1:
            friends.save(FriendGame.resign(held) if column else held.take_back())
        elif held.is_unsent:
            friends.save(held.sent(held.shared))
        elif held.game.to_move is held.you:
            friends.save(held.play(column))
        elif not held.shared.outcome and column in held.game.legal_moves:
            friends.save(replace(held, shared=replace(held.shared, game=held.game.play(column))))

    @rule(device=DEVICE, column=st.integers(0, 1), event=PICK)
    def play_online(self, device, column, event):
        friends = self.devices[device].friends
        held = friends.find(ONLINE.id) or ONLINE
        seat = held.game.to_move
        if event == 0 and held.is_seated:
            live = replace(held.shared.live, takebacks=held.shared.takebacks + 1)
            friends.save(held.done(replace(held.shared, game=held.game.upto(2), live=live)))
        elif event == 1:
            asking = seating.ask_for_seat(replace(held, token=f"{device:08x}"), held.you)
            friends.save(seating.join(asking))
        elif not held.shared.outcome and column in held.game.legal_moves:
            shared = replace(held.shared, game=held.game.play(column))
            friends.save(replace(held, shared=shared, is_unsent=seat is held.you))

    @rule(device=DEVICE, fact=st.sampled_from(FACTS))
    def learn(self, device, fact):
        self.devices[device].saves.add(*fact)

    @rule(
        device=DEVICE,
        change=st.sampled_from(
            [
                {"opponent": EASY},
                {"opponent": HARD},
                {"theme": ColourScheme.DARK},
                {"theme": ColourScheme.SYSTEM},
            ]
        ),
    )
    def choose(self, device, change):
        saves = self.devices[device].saves
        save_settings(saves, replace(read_settings(saves), **change))
        series.remember(saves, Series.TWO_PLAYERS, f"g{device}", UNNAMED)
        saves.store.put(f"set-aside:latest:{device}", "{")

    @rule(device=DEVICE)
    def reload(self, device):
        self.devices[device] = self.devices[device].reloaded()

    @rule(device=DEVICE)
    def export(self, device):
        self.files.append(
            (export(self.devices[device]), {*self.held[device]}, {*self.deleted[device]})
        )

    @rule(device=DEVICE, source=DEVICE)
    def carry(self, device, source):
        self.export(source)
        self.import_file(device, -1)

    @rule(device=DEVICE, which=PICK)
    def import_file(self, device, which):
        if not self.files:
            return
        data, held, deleted = pick(self.files, which)
        self.deleted[device] |= deleted
        both = (self.held[device] | held) - self.deleted[device]
        self.held[device] = {n for n in both if not any(n in self.ancestors[m] for m in both - {n})}
        import_into(self.devices[device], data, delete=True)
        once = dict(self.devices[device].backend.items)
        report = import_into(self.devices[device], data)
        assert (report.imported, report.to_delete) == ({}, [])
        assert self.devices[device].backend.items == once

    @invariant()
    def each_device_holds_exactly_the_latest_versions_that_it_has_heard_of(self):
        for device, held in enumerate(self.held):
            values = [v for kind in NUMBERED for v in self.devices[device].saves.all(kind)]
            numbers = [NUMBERED[BOTS if isinstance(v, Bot) else STUDIES][1](v) for v in values]
            assert sorted(int(n) for n in numbers if n.isdecimal()) == sorted(held)
            assert self.devices[device].told == []

    def teardown(self):
        """After a round of exchanges all agree, and no game has more copies than it had."""
        if not hasattr(self, "devices"):
            return
        most = {
            kind: sum(len(read(export(d)).sections[kind]) for d in self.devices) for kind in KINDS
        }
        exchange(*self.devices)
        agreed = export(self.devices[0])
        assert all(len(read(agreed).sections[kind]) <= most[kind] for kind in KINDS)
        for device in self.devices:
            assert export(device) == agreed
            assert shown(device) == shown(device.reloaded()) == shown(self.devices[0])
            for data, _, _ in self.files:
                report = import_into(device, data)
                assert (report.imported, report.to_delete) == ({}, [])
            assert export(device) == agreed


TestAnyOrderOfEditsAndExchanges = ThreeDevices.TestCase
TestAnyOrderOfEditsAndExchanges.settings = settings(max_examples=80, stateful_step_count=40)


def test_the_three_devices_know_every_kind():
    exercised = {"latest", "series", "settings", "games", "friends", "deleted"}
    exercised |= {kind.section for kind in (*NUMBERED, *(kind for kind, _ in FACTS))}
    assert exercised == {kind.section for kind in KINDS}
