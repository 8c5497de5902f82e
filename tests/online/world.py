"""Relays, lines and devices in simulated time. The cipher hides nothing, but finds forgeries."""

import hashlib
import heapq
import json
from base64 import b64decode, b64encode
from itertools import count
from random import Random

from connect4.features.friend import inbox, view
from connect4.features.friend.session import FriendSession
from connect4.features.invite.state import Invite
from connect4.friends import seating, timing
from connect4.online.channel import Channel
from connect4.online.games import OnlineGames
from connect4.online.relay import KEPT_KIND
from connect4.ui.loop import Loop
from connect4.ui.routes import sent_links
from tests.support import Device, Memory, route_of

START = 1_800_000_000


class World:
    def __init__(self, relays=3, seed=0):
        self.now, self.rng = 0.0, Random(seed)
        self.relays = {f"wss://{n}.example": SimulatedRelay(self) for n in range(relays)}
        self._timers, self._order = [], count()

    def later(self, seconds, action):
        heapq.heappush(self._timers, (self.now + seconds, next(self._order), action))

    def wait(self, seconds=1):
        end = self.now + seconds
        while self._timers and self._timers[0][0] <= end:
            self.now, _, action = heapq.heappop(self._timers)
            action()
        self.now = end

    def each_relay(self, change):
        for relay in self.relays.values():
            change(relay)


class SimulatedRelay:
    """It replaces events as NIP-01 says, and has strfry's limits on their size and time."""

    def __init__(self, world):
        self.world, self.events, self.lines, self.log = world, {}, [], []
        self.is_up, self.refuses, self.lag = True, False, 0.04

    def die(self):
        self.is_up = False
        for line in list(self.lines):
            line.cut()

    def revive(self):
        self.is_up, self.refuses, self.lag = True, False, 0.04

    def forget(self):
        self.events.clear()

    def repeat(self):
        for event in self.world.rng.sample(self.log, min(len(self.log), 30)):
            self.pass_on(event)

    def pass_on(self, event):
        for line in self.lines:
            for name, authors in line.subscriptions.items():
                if event["pubkey"] in authors:
                    line.answer(["EVENT", name, event])

    def receive(self, line, text):
        match json.loads(text):
            case ["REQ", name, wanted]:
                line.subscriptions[name] = wanted["authors"]
                for event in sorted(self.events.values(), key=lambda e: -e["created_at"]):
                    if event["pubkey"] in wanted["authors"]:
                        line.answer(["EVENT", name, event])
                line.answer(["EOSE", name])
            case ["CLOSE", name]:
                line.subscriptions.pop(name, None)
            case ["EVENT", event]:
                is_taken = len(text) <= 65_536 and not self.refuses and self._take(event)
                line.answer(["OK", event["id"], is_taken, ""])
                if is_taken:
                    self.log.append(event)
                    self.pass_on(event)

    def _take(self, event):
        ahead = event["created_at"] - START - self.world.now
        if event["kind"] != KEPT_KIND:
            return -60 <= ahead <= 900
        key = event["pubkey"], event["tags"][0][1]
        both = event, self.events.get(key, event)
        if ahead <= 900:
            self.events[key] = min(both, key=lambda e: (-e["created_at"], e["id"]))
        return self.events.get(key) == event


class Line:
    def __init__(self, network, relay, on_open, on_text, on_close):
        self.network, self.relay, self.on_text, self.on_close = network, relay, on_text, on_close
        self.subscriptions, self.is_closed = {}, False
        network.lines.append(self)
        if relay.is_up and network.is_online:
            relay.lines.append(self)
            self._to_device(on_open)
        else:
            self.cut()

    def send(self, text):
        def arrive():
            if self.relay.is_up and self.network.is_online:
                self.relay.receive(self, text)

        self.relay.world.later(self.relay.lag, arrive)

    def answer(self, message):
        self._to_device(lambda: self.network.is_online and self.on_text(json.dumps(message)))

    def cut(self):
        self._to_device(self.on_close)

    def close(self):
        self.is_closed = True
        if self in self.relay.lines:
            self.relay.lines.remove(self)

    def _to_device(self, action):
        self.network.later(self.relay.lag, lambda: self.is_closed or action())


class PlainKeys:
    def __init__(self, network, secret):
        self.network, self.secret = network, secret
        self.author = hashlib.sha256(secret).hexdigest()

    def sealed(self, draft, data):
        content = self.network.world.rng.randbytes(16).hex() + b64encode(data).decode()
        event = draft | {"pubkey": self.author, "content": content}
        return event | {"id": self._check(event)}

    def seal(self, draft, data, then):
        self.network.later(0.01, lambda: then(self.sealed(draft, data)))

    def open(self, event, then):
        data = b64decode(event["content"][32:])
        self.network.later(0.001, lambda: then(data if event["id"] == self._check(event) else None))

    def _check(self, event):
        fields = [event[name] for name in ("kind", "created_at", "tags", "content")]
        return hashlib.sha256(self.secret + repr(fields).encode()).hexdigest()


class PlainPair:
    def __init__(self, network):
        self.network, self.public = network, network.world.rng.randbytes(8).hex()

    def agree(self, public, then):
        self.network.later(0.01, lambda: then("".join(sorted([public, self.public])).encode()))


class SimulatedNetwork:
    """One load of the page. With `is_online` false its lines go silent, and are not closed."""

    def __init__(self, world, skew=0):
        self.world, self.skew, self.relays = world, skew, list(world.relays)
        self.lines, self.is_online, self.is_closed = [], True, False

    def now(self):
        return START + self.world.now + self.skew

    def later(self, seconds, callback):
        self.world.later(seconds, lambda: self.is_closed or callback())

    def connect(self, url, *callbacks):
        return Line(self, self.world.relays[url], *callbacks)

    def keys(self, secret, then):
        self.later(0.01, lambda: then(PlainKeys(self, secret)))

    def key_pair(self, then):
        self.later(0.01, lambda: then(PlainPair(self)))

    def close(self):
        self.is_closed = True
        for line in self.lines:
            line.close()


class Browser:
    """A person's browser, with the friend's screen wired as the page wires it."""

    def __init__(self, world, skew=0, backend=None):
        self.world, self.skew, self.backend = world, skew, backend or Memory()
        self.network = self.loop = None
        self.load()

    def load(self, game_id=None):
        """Load the page: the start screen, or a game."""
        is_online = self.network is None or self.network.is_online
        self.close()
        self.network = SimulatedNetwork(self.world, self.skew)
        self.network.is_online = is_online
        self.device = Device(self.backend)
        self.device.saves.clock = self.network.now
        self.friends, self.channel = self.device.friends, Channel(self.network)
        self.online = OnlineGames(self.channel, self.friends)
        self.online.on_shown_changed = lambda: self.loop.refresh()
        self.online.on_other_changed = lambda: self.network.later(0.1, self.saves_changed)
        self.online.refresh()
        return self.show(self.friends.find(game_id)) if game_id else self

    def close(self):
        if self.network:
            self.network.close()
        self.loop = None

    def reload(self):
        return self.load(self.loop and self.held.id)

    def saves_changed(self):
        self.online.refresh()
        if self.loop:
            self.session.forget_others()
            self.loop.refresh()

    def show(self, game, link=None):
        self.session = FriendSession(self.friends, self.online)
        self.loop = Loop(self.session.show(game, link), self.session)
        self.online.show(game)
        self.loop.refresh()
        return self

    def go_home(self):
        self.loop = None
        self.online.hide()
        self.world.wait(0)

    def invite(self, minutes=0, you_start=True):
        game = Invite().invitation("Ann", "", you_start=you_start, minutes=minutes)
        return self.show(self.friends.save(game))

    def open(self, link):
        route = route_of(link)
        states = sent_links.state_in(route), sent_links.earlier_in(route)
        return self.show(inbox.receive(self.friends, *states).game)

    def join(self, link, name="Ben"):
        self.open(link).do(lambda held: seating.ask_to_join(held, name))
        self.world.wait(3)
        return self

    def do(self, event):
        self.loop.apply(lambda state: state.change(event))
        return self

    def play(self, digit):
        return self.off_the_clock(lambda held: held.play(int(digit) - 1))

    def off_the_clock(self, event):
        return self.do(lambda held: event(timing.stopped(held, int(self.network.now() * 1000))))

    def rematch(self):
        return self.show(self.friends.rematch(self.held, self.loop.state.contact.deleted_round))

    @property
    def held(self):
        return self.loop.state.held

    @property
    def moves(self):
        return str(self.held.game)

    @property
    def link(self):
        return self.loop.state.link_to_send.url

    @property
    def display(self):
        return view.display(self.loop.state)

    @property
    def text(self):
        """All that the screen says."""
        display = self.display
        return " ".join([display.status.lead, display.status.message, *display.texts.values()])


def seated(world, minutes=0, skew=0):
    """Ann with red and Ben with yellow, both at the board."""
    ann = Browser(world).invite(minutes)
    ben = Browser(world, skew).join(ann.link)
    return ann, ben


def play(red, yellow, moves):
    for digit in moves:
        (yellow if len(red.moves) % 2 else red).play(digit)
        red.world.wait(0.5)
