"""Two devices that exchange their backups."""

import pytest

from connect4.online import pairing
from connect4.online.progress import Step
from connect4.online.transfer import Transfer
from connect4.rules import GameError
from connect4.ui.routes import sent_links
from tests.online.world import Browser, SimulatedRelay, World
from tests.support import route_of

SECRET = bytes(range(16))


class Side:
    def __init__(self, world, size=100, *, is_host=False, skew=0):
        self.backup, self.received = world.rng.randbytes(size).hex(), []
        self.browser, self.is_host = Browser(world, skew), is_host
        self.connect()

    def connect(self):
        self.transfer = Transfer(
            self.browser.load().channel,
            SECRET,
            is_host=self.is_host,
            export=lambda then: then(self.backup),
            on_backup=lambda data: self.received.append(data.decode()),
            on_change=lambda: None,
        )

    @property
    def step(self):
        return self.transfer.progress.step

    def confirm(self):
        self.transfer.confirm(self.transfer.progress.check_number)


def paired(world, size=100, skew=0):
    host = Side(world, size, is_host=True)
    world.wait(5)
    guest = Side(world, 2 * size, skew=skew)
    world.wait(8)
    assert host.transfer.progress.check_number == guest.transfer.progress.check_number != ""
    return host, guest


def test_nothing_passes_until_both_have_confirmed():
    world = World()
    host, guest = paired(world, size=5000)
    host.confirm(), world.wait(20)
    assert (host.step, guest.step) == (Step.CONFIRMED, Step.TO_CONFIRM)
    assert max(len(e["content"]) for relay in world.relays.values() for e in relay.log) < 300
    guest.confirm(), world.wait()
    assert (host.received, guest.received) == ([guest.backup], [host.backup])
    assert host.step is guest.step is Step.DONE


@pytest.mark.parametrize("seed", range(4))
def test_many_parts_arrive_once_and_whole_while_relays_fail(seed):
    world = World(seed=seed)
    host, guest = paired(world, size=4 * pairing.PART, skew=600 * (seed % 2))
    host.confirm(), guest.confirm()
    for _ in range(20):
        fault = world.rng.choice([SimulatedRelay.die, SimulatedRelay.revive, SimulatedRelay.repeat])
        fault(world.rng.choice(list(world.relays.values())))
        world.wait(0.1)
    world.each_relay(SimulatedRelay.revive), world.wait(20)
    assert (host.received, guest.received) == ([guest.backup], [host.backup])


@pytest.mark.parametrize("reloads", ["host", "guest"])
def test_a_transfer_that_is_cut_off_imports_nothing_and_can_be_repeated(reloads):
    world = World()
    host, guest = paired(world, size=5 * pairing.PART)
    host.confirm(), guest.confirm(), world.wait(0.4)
    assert 0 < host.transfer.progress.share_done < 1
    (host if reloads == "host" else guest).connect()
    world.wait(20)
    assert host.received == guest.received == []
    assert host.step is guest.step is Step.TO_CONFIRM
    host.confirm(), guest.confirm(), world.wait(5)
    assert (host.received, guest.received) == ([guest.backup], [host.backup])


def test_a_third_device_with_the_link_gets_no_number_and_no_data():
    world = World()
    host, guest = paired(world)
    third = Side(world)
    world.wait(10)
    third.confirm(), host.confirm(), guest.confirm(), world.wait(30)
    assert (third.step, third.received, guest.received) == (Step.LOOKING, [], [host.backup])


def test_a_code_that_nobody_opens_stops_using_the_relays():
    world = World()
    host = Side(world, is_host=True)
    world.wait(601)
    assert host.step is Step.NOT_CONNECTED
    assert all(relay.lines == [] for relay in world.relays.values())


def test_a_transfers_link_is_found_in_pasted_text_and_says_when_it_is_cut_off():
    link = "https://example.org/c4/" + sent_links.transfer_link(SECRET)[2:]
    for text in (
        f"Here: <{link}>.",
        f"{link}\nbye",
        f"{link[:-9]}\r\n{link[-9:]}\nBye",
        link.replace("#", "%23"),
    ):
        assert sent_links.transfer_secret(sent_links.pasted(text).subject) == SECRET
    query = link[link.index("?") :]
    for length in range(len("?transfer"), len(query)):
        with pytest.raises(GameError, match="cut off"):
            sent_links.transfer_secret(route_of(query[:length]).subject)
    with pytest.raises(GameError, match="changed on the way"):
        sent_links.pasted(link.replace("=a", "=b"))
