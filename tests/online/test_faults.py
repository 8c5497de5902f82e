"""Games over relays that fail in any order, and messages that must change nothing."""

import json
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.friends import takebacks
from connect4.friends.kept import Stage
from connect4.friends.live import Loss, Request
from connect4.online import messages
from connect4.online.messages import Message
from connect4.online.relay import KEPT_KIND
from connect4.rules import Colour, Game
from tests.online.world import START, Browser, PlainKeys, SimulatedRelay, World, play, seated
from tests.support import DRAW, json_values

RED, YELLOW = Colour
RELAY_FAULTS = [
    *(getattr(SimulatedRelay, name) for name in ("die", "revive", "forget", "repeat")),
    lambda relay: setattr(relay, "refuses", True),
    lambda relay: setattr(relay, "lag", 3),
]


def mend(world, *browsers):
    world.each_relay(SimulatedRelay.revive)
    for browser in browsers:
        browser.network.is_online = True
    world.wait(70)


def run_with_faults(seed, skew, act):
    """Let two friends act, between faults of every kind, and then mend everything."""
    world = World(seed=seed)
    rng, players = world.rng, seated(world, skew=skew)
    for _ in range(60):
        browser, kind = rng.choice(players), rng.random()
        if kind < 0.25:
            rng.choice(RELAY_FAULTS)(rng.choice(list(world.relays.values())))
        elif kind < 0.35:
            browser.reload()
        elif kind < 0.42:
            browser.network.is_online ^= True
        else:
            act(browser, rng)
        world.wait(rng.choice([0, 0.03, 0.3, 2]))
    mend(world, *players)
    return players


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from([0, -600, 600]))
def test_no_move_is_lost_or_doubled_whatever_fails(seed, skew):
    played = []

    def act(browser, _):
        if browser.held.stage is Stage.YOUR_MOVE:
            assert len(browser.moves) == len(played)
            played.append(DRAW[len(played)])
            browser.play(played[-1])

    ann, ben = run_with_faults(seed, skew, act)
    assert ann.moves == ben.moves == "".join(played)
    assert ann.held.is_unsent is ben.held.is_unsent is False


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_both_agree_though_requests_answers_and_moves_cross(seed):
    def act(browser, rng):
        if browser.held.is_asked and rng.random() < 0.8:
            browser.do(partial(takebacks.answer, allows=rng.random() < 0.7))
        elif rng.random() < 0.3:
            browser.do(takebacks.ask)
        else:
            browser.play(rng.randint(1, 7))

    ann, ben = run_with_faults(seed, 0, act)
    assert ann.held.shared == ben.held.shared
    assert ann.loop.state.disputed is ben.loop.state.disputed is None


def test_the_friends_are_back_in_play_within_three_seconds_of_one_relays_return():
    world = World()
    ann, ben = seated(world)
    world.each_relay(SimulatedRelay.die)
    ann.play(4)
    world.wait(100)
    next(iter(world.relays.values())).revive()
    world.wait(3)
    assert ben.moves == "4"


def test_a_second_tab_that_is_behind_overwrites_nothing():
    world = World()
    ann, ben = seated(world)
    tab = Browser(world, backend=ann.backend).load(ann.held.id)
    play(ann, ben, "44")
    tab.saves_changed()
    play(tab, ben, "55")
    ann.saves_changed()
    writes = sum(len(relay.log) for relay in world.relays.values())
    ann.go_home(), tab.go_home(), ben.go_home()
    world.wait(200)
    assert [str(game.game) for game in ann.friends.all()] == ["4455"]
    assert sum(len(relay.log) for relay in world.relays.values()) - writes < 15


@pytest.fixture
def table():
    """Ann, who waits after 445, and a function to send her any data under the secret."""
    world = World()
    ann, ben = seated(world, minutes=3)
    play(ann, ben, "445")
    ben.close()
    keys = PlainKeys(ann.network, ann.held.shared.live.secret)

    def send(data, **changes):
        draft = {"kind": KEPT_KIND, "created_at": START + 60, "tags": [["d", "other"]]}
        world.each_relay(lambda relay: relay.pass_on(keys.sealed(draft, data) | changes))
        world.wait(0.3)

    return ann, ann.held.shared.live.holder(YELLOW).token, send


def with_live(state, **changes):
    return replace(state, live=replace(state.live, **changes))


def test_the_friends_move_is_taken_but_not_from_a_stranger_or_with_a_changed_event(table):
    ann, friend, send = table
    moved = Message(friend, replace(ann.held.shared, game=Game("4455")), is_shown=True)
    send(messages.write(moved._replace(sender="0badf00d")))
    send(messages.write(moved), created_at=START + 61)
    send(messages.write(moved).ljust(messages.LONGEST + 1))
    send(messages.write(moved).replace(b".4455", b".4456"))
    assert ann.moves == "445"
    send(messages.write(moved))
    assert ann.moves == "4455"


@pytest.mark.parametrize(
    "forge",
    [
        lambda state: replace(state, game=Game("44551")),
        lambda state: replace(state, game=Game("4355")),
        lambda state: replace(state, resigned=RED),
        lambda state: with_live(replace(state, game=Game("4")), takebacks=1),
        lambda state: with_live(state, request=Request(3, is_refused=False, by=RED)),
        lambda state: with_live(state, clock=state.clock.spend(RED, 60_000)),
        lambda state: with_live(replace(state, game=Game("4455")), clock=None),
        lambda state: with_live(replace(state, game=Game("4455"), resigned=RED), loss=Loss.CLAIMED),
        lambda state: replace(state.in_round(2), game=Game("44")),
        lambda state: replace(state, series="ffffffff"),
    ],
)
def test_the_friend_cannot_act_for_our_side_or_change_what_was_played(table, forge):
    ann, friend, send = table
    before = dict(ann.backend.items)
    send(messages.write(Message(friend, forge(ann.held.shared), is_shown=True)))
    assert ann.backend.items == before


def test_whatever_a_relay_or_a_message_holds_changes_nothing_and_raises_nothing(table):
    ann, friend, send = table
    before, line = dict(ann.backend.items), ann.network.lines[0]
    good = json.loads(messages.write(Message(friend, ann.held.shared, is_shown=True)))

    @given(
        json_values(), st.sampled_from([*good, "pulse"]), st.sampled_from(["EVENT", "OK", "EOSE"])
    )
    def try_with(value, name, kind):
        send(json.dumps(good | {name: value}).encode())
        for text in json.dumps(value), json.dumps([kind, value, value]), "[" * 50_000, "\x00":
            line.on_text(text)

    try_with()
    assert ann.backend.items == before
