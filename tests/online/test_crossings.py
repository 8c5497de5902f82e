"""Things that are done at once on two devices, or on a device that is behind."""

from functools import partial

import pytest

from connect4.engine.pausable import run_to_end
from connect4.features.friend.state import Friends
from connect4.features.invite.state import Invite
from connect4.friends import seating, takebacks
from connect4.friends.kept import FriendGame, Role, Stage
from connect4.rules import Colour, Game
from tests.online.world import Browser, SimulatedRelay, World, play, seated
from tests.storage.backups import export, import_into
from tests.support import RED_WINS

RED, YELLOW = Colour
ALLOW = partial(takebacks.answer, allows=True)


@pytest.fixture
def world():
    return World()


def twin_of(browser):
    """The person's other device, with the game from a backup."""
    twin = Browser(browser.world)
    import_into(twin.device, export(browser.device))
    return twin.load(browser.held.id)


def offline_for(seconds, browser):
    browser.network.is_online = False
    browser.world.wait(seconds)
    browser.network.is_online = True
    browser.world.wait(60)


@pytest.mark.parametrize("relays_forget", [False, True])
def test_two_devices_with_one_backup_both_play_and_an_unsent_move_gives_way(world, relays_forget):
    ann, ben = seated(world)
    laptop = twin_of(ann)
    play(ann, ben, "44")
    play(laptop, ben, "55")
    assert ann.moves == "4455"
    laptop.network.is_online = False
    laptop.play(1)
    play(ann, ben, "77")
    if relays_forget:
        ann.close(), world.each_relay(SimulatedRelay.forget)
    offline_for(50, laptop)
    if relays_forget:  # only the friend says so, and so the person is asked
        assert "not played here" in laptop.text
        laptop.loop.apply(Friends.take_disputed)
    else:
        assert "You had already moved on another device." in laptop.text
    play(laptop, ben, "2")
    assert (ben.moves, ben.loop.state.disputed) == ("4455772", None)


def test_a_clock_that_ran_on_a_device_that_is_behind_loses_nothing(world):
    ann, ben = seated(world, minutes=1)
    play(ann, ben, "44")
    laptop, game_id = twin_of(ann), ben.held.id
    laptop.network.is_online = False
    ben.close(), ann.play(5), world.wait(), ann.close()
    offline_for(100, laptop)
    ben.load(game_id), world.wait()
    assert {(each.moves, each.held.shared.resigned) for each in (laptop, ben)} == {("445", None)}
    assert ben.loop.state.contact.seconds_left[RED] > 55


def test_no_clock_runs_in_a_set_up_position_until_the_friend_has_joined(world):
    ann = Browser(world)
    game = Invite(position=Game("4455")).invitation("Ann", "", you_start=True, minutes=1)
    ann.show(ann.friends.save(game)), world.wait(100)
    assert (ann.held.stage, ann.held.can_resign) == (Stage.YOUR_MOVE, False)


@pytest.mark.parametrize(("ann_resigns", "loser"), [(False, YELLOW), (True, RED)])
def test_two_losses_that_cross_become_one(world, ann_resigns, loser):
    ann, ben = seated(world, minutes=1)
    play(ann, ben, "44")
    ann.network.is_online = False
    ben.do(FriendGame.resign)
    if ann_resigns:
        ann.do(FriendGame.resign)
    offline_for(70, ann)
    assert {(b.held.shared.resigned, b.loop.state.disputed) for b in (ann, ben)} == {(loser, None)}


def test_whoever_asks_on_their_own_turn_waits_for_the_answer_off_the_clock(world):
    ann, ben = seated(world, minutes=1)
    play(ann, ben, RED_WINS[:-1])
    ann.off_the_clock(takebacks.ask).play(1), world.wait(200)
    assert (ann.moves, ben.loop.state.contact.can_claim) == (RED_WINS[:-1], False)
    ben.do(partial(takebacks.answer, allows=False)), world.wait(10)
    assert ann.display.texts["red-clock"] == ben.display.texts["red-clock"] != "1:00"
    assert "You win!" in ann.play(1).text


def test_a_resignation_stands_though_it_crosses_a_takeback(world):
    ann, ben = seated(world)
    play(ann, ben, "445")
    ann.do(takebacks.ask), world.wait()
    ben.do(ALLOW), ann.do(FriendGame.resign), world.wait()
    assert {(b.held.shared.resigned, b.loop.state.disputed) for b in (ann, ben)} == {(RED, None)}


def test_names_that_differ_cause_no_endless_writes_and_a_watcher_sees_each_players_own(world):
    ann, _ = seated(world)
    laptop, cy = twin_of(ann), Browser(world).join(ann.link)
    ann.do(lambda held: held.rename(("Ann", "Slowcoach"))), world.wait(20)
    relay = next(iter(world.relays.values()))
    kept = dict(relay.events)
    for _ in range(10):
        world.wait(7)
        assert cy.display.title == "Ann against Ben"
    assert (relay.events, laptop.held.friend) == (kept, "Ben")


@pytest.mark.parametrize("seed", range(6))
def test_the_guest_who_won_the_seat_keeps_it_when_the_host_returns(seed):
    world = World(seed=seed)
    ann = Browser(world).invite()
    link, game_id = ann.link, ann.held.id
    ann.close(), world.each_relay(SimulatedRelay.die)
    guests = [Browser(world).join(link, name) for name in "BC"]
    world.each_relay(SimulatedRelay.revive), world.wait(20)
    [winner] = [guest for guest in guests if guest.held.role is Role.PLAYER]
    ann.load(game_id), world.wait(5)
    assert winner.held.is_seated


def test_a_browser_that_has_lost_its_seat_does_not_lose_the_game_on_time(world):
    ann, ben = seated(world, minutes=1)
    play(ann, ben, "445")
    game_id = ben.held.id
    ben.close(), world.wait(50)
    Browser(world).join(ann.link).do(partial(seating.ask_for_seat, seat=YELLOW)), world.wait(20)
    ben.load(game_id), world.wait()
    assert ben.held.shared.outcome is ann.held.shared.outcome is None


def test_a_rematch_that_the_friend_has_deleted_says_so_and_another_can_begin(world):
    ann, ben = seated(world)
    play(ann, ben, RED_WINS)
    first = ann.held
    ann.rematch(), world.wait(), ben.rematch()
    run_to_end(ann.friends.delete(ann.held))
    ann.show(ann.friends.find(first.id)), world.wait()
    assert "Ann has deleted this game." in ben.text
    ben.rematch(), world.wait()
    assert "Ben wants a rematch." in ann.text


def test_a_stored_move_survives_a_seat_that_is_taken_with_no_relay_in_reach(world):
    ann, ben = seated(world)
    play(ann, ben, "4")
    link, game_id = ann.link, ann.held.id
    ann.close(), ben.play(5), world.wait(), ben.close()
    world.each_relay(SimulatedRelay.die)
    new = Browser(world).join(link).do(partial(seating.ask_for_seat, seat=YELLOW))
    world.wait(), world.each_relay(SimulatedRelay.revive), world.wait(5)
    ann.load(game_id), world.wait()
    assert (new.moves, ann.moves, new.held.is_seated) == ("45", "45", True)


@pytest.mark.parametrize("sent", [FriendGame.resign, lambda game: game.play(0)])
def test_in_a_backup_an_unsent_move_gives_way_to_what_the_friend_has(world, sent):
    ann, ben = seated(world)
    play(ann, ben, "44")
    laptop = twin_of(ann)
    laptop.network.is_online = False
    laptop.play(7), ann.do(sent), world.wait()
    import_into(ann.device, export(laptop.device))
    assert ann.friends.find(ben.held.id).shared.is_level_with(ben.held.shared)
