"""Two friends at an online game: what each is told, and who may do what."""

from dataclasses import replace
from functools import partial

import pytest

from connect4.engine.pausable import run_to_end
from connect4.features.friend import inbox
from connect4.features.friend.state import Friends
from connect4.features.friend.view import Action
from connect4.friends import seating, takebacks, timing
from connect4.friends.contact import Reaction
from connect4.friends.kept import FriendGame, Role, Stage
from connect4.online.room import DAY
from connect4.rules import Colour, Game
from tests.online.world import Browser, SimulatedRelay, World, play, seated
from tests.support import RED_WINS

RED, YELLOW = Colour
ALLOW, REFUSE = (partial(takebacks.answer, allows=allows) for allows in (True, False))


@pytest.fixture
def world():
    return World()


def test_nothing_is_contacted_until_join_is_pressed(world):
    link = Browser(world).invite().link
    ben = Browser(world).open(link)
    world.wait(5)
    assert "Ann invites you to play." in ben.text
    assert ben.network.lines == ben.load().network.lines == []


def test_the_advice_to_paste_the_invitation_goes_when_the_friend_joins(world):
    ann = Browser(world).invite()
    ann.loop.apply(lambda state: state.sent(state.held.shared, "Copied."))
    world.wait()
    assert "Copied." in ann.text
    Browser(world).join(ann.link)
    assert "Copied." not in ann.text


def test_a_move_is_unsent_then_stored_and_seen_only_once_it_is_on_the_friends_screen(world):
    ann, ben = seated(world)
    assert ann.display.texts["yellow-presence"] == "Here"
    ben.go_home()
    assert "Your move is not sent yet." in ann.play(4).text
    world.wait()
    assert "Your move is stored for Ben." in ann.text
    assert (ann.display.texts["yellow-presence"], ben.online.waiting) == ("Away", 1)
    ben.show(*ben.friends.all())
    world.wait()
    assert "Ben has seen your move." in ann.text


def test_a_move_waits_for_a_friend_who_comes_back_days_later(world):
    ann, ben = seated(world)
    ben.close()
    ann.play(4)
    world.wait()
    ann.close()
    world.wait(3 * DAY)
    ben.load()
    world.wait()
    assert [(str(g.game), g.stage) for g in ben.friends.all()] == [("4", Stage.YOUR_MOVE)]


def test_a_game_that_was_left_for_a_month_contacts_nobody_until_it_is_opened(world):
    ann, ben = seated(world)
    game_id = ann.held.id
    ann.close(), ben.close()
    world.wait(31 * DAY)
    ann.load()
    world.wait()
    assert ann.network.lines == []
    ann.load(game_id)
    world.wait()
    assert len(ann.network.lines) == 3


@pytest.mark.parametrize("skew", [0, -600, 600])
def test_a_friend_counts_as_here_only_while_they_answer(world, skew):
    ann, ben = seated(world, skew=skew)
    world.wait(60)
    assert ann.display.texts["yellow-presence"] == ben.display.texts["red-presence"] == "Here"
    ben.close()
    world.wait(26)
    for visit in ann, ann.reload():
        world.wait()
        world.each_relay(SimulatedRelay.repeat)
        world.wait()
        assert visit.display.texts["yellow-presence"] == "Away"


def test_closing_the_page_says_goodbye(world):
    ann, ben = seated(world)
    ben.channel.closing()
    ben.close()
    world.wait(0.5)
    assert ann.display.texts["yellow-presence"] == "Away"


def test_with_no_relay_the_same_game_goes_on_by_link_and_then_online_again(world):
    world.each_relay(SimulatedRelay.die)
    ann = Browser(world).invite().play(4)
    ben = Browser(world).join(ann.link).play(5)
    assert "No relay can be reached" in ben.text
    assert Action.SEND in ben.display.actions
    assert ann.open(ben.link).play(4).moves == "454"
    world.each_relay(SimulatedRelay.revive)
    world.wait(3)
    assert (ben.moves, ben.display.texts["trouble"]) == ("454", "")


def test_a_move_that_every_relay_refuses_is_not_called_stored(world):
    ann, ben = seated(world)
    world.each_relay(lambda relay: setattr(relay, "refuses", True))
    ann.play(4)
    world.wait()
    assert "The relays refuse it" in ann.text
    assert Action.SEND in ann.display.actions
    world.each_relay(SimulatedRelay.revive)
    world.wait(10)
    assert ben.moves == "4"


def test_a_relay_that_has_forgotten_is_written_to_again(world):
    ann, ben = seated(world)
    ben.close()
    ann.play(4)
    world.wait()
    world.each_relay(SimulatedRelay.forget)
    world.wait(50)
    game_id = ann.held.id
    ann.close()
    ben.load(game_id)
    world.wait()
    assert ben.moves == "4"


def test_a_third_person_watches_though_the_host_has_not_yet_heard_of_the_second(world):
    ann = Browser(world).invite()
    link, game_id = ann.link, ann.play(4).held.id
    world.wait()
    ann.close()
    ben = Browser(world).join(link).play(5)
    world.wait()
    cy = Browser(world).join(link, "Cy")
    ann.load(game_id)
    world.wait()
    play(ann, ben, "4")
    assert cy.play(1).moves == ben.moves == "454"
    assert (cy.display.title, cy.held.role) == ("Ann against Ben", Role.WATCHER)


@pytest.mark.parametrize("seed", range(6))
def test_of_two_who_join_at_once_one_plays_and_the_other_watches(seed):
    world = World(seed=seed)
    ann = Browser(world).invite(you_start=False)
    world.each_relay(SimulatedRelay.die)
    guests = [Browser(world).join(ann.link, name).play(n) for n, name in enumerate("BC", start=1)]
    world.each_relay(SimulatedRelay.revive)
    world.wait(20)
    assert sorted(guest.held.role for guest in guests) == [Role.PLAYER, Role.WATCHER]
    assert {guest.moves for guest in guests} == {ann.moves} != {""}


def test_a_player_takes_their_seat_and_their_score_to_another_browser(world):
    ann = Browser(world).invite()
    link = ann.link
    ben = Browser(world).join(link)
    play(ann, ben, RED_WINS)
    ann.rematch(), world.wait(), ben.rematch()
    play(ben, ann, "44")
    new = Browser(world).join(link, "")
    new.show(new.friends.rematch(new.held)).do(partial(seating.ask_for_seat, seat=RED))
    world.wait()
    play(new, ann, "3")
    assert ann.moves == ben.moves == "443"
    assert "Ann leads 1–0" in new.show(new.held).text
    assert "Your seat was taken in another browser." in ben.text


@pytest.mark.parametrize(("moves", "left"), [("445", "44"), ("4455", "44")])
def test_a_move_is_taken_back_only_if_the_friend_allows_it(world, moves, left):
    ann, ben = seated(world)
    play(ann, ben, moves)
    ann.do(takebacks.ask).do(ALLOW)
    world.wait()
    assert ("and your reply" in ben.text, Action.ALLOW in ben.display.actions) == (
        moves == "4455",
        True,
    )
    assert ann.moves == moves
    ben.do(ALLOW)
    world.wait()
    world.each_relay(SimulatedRelay.repeat)
    world.wait()
    assert ann.moves == ben.moves == left
    assert "The move was taken back. Your move." in ann.text


def test_a_refused_request_cannot_be_repeated_and_an_open_one_lapses_with_a_move(world):
    ann, ben = seated(world)
    play(ann, ben, "445")
    ann.do(takebacks.ask), world.wait(), ben.do(REFUSE), world.wait()
    assert "Ben would rather your move stood." in ann.text
    assert ann.display.actions[Action.ASK_BACK] is False
    play(ann, ben, "56")
    ann.do(takebacks.ask), world.wait()
    play(ann, ben, "6")
    assert ben.do(ALLOW).moves == ann.moves == "445566"


def test_a_rematch_is_offered_keeps_the_score_and_stays_deleted(world):
    ann, ben = seated(world)
    play(ann, ben, RED_WINS)
    first = ben.held
    ann.rematch(), world.wait()
    assert "Ann wants a rematch. Ann leads 1–0." in ben.text
    run_to_end(ben.friends.delete(ben.rematch().held))
    ben.load(first.id), world.wait()
    assert [game.id for game in ben.friends.all()] == [first.id]


def test_a_reaction_is_shown_once_for_a_moment_unless_it_is_muted(world):
    ann, ben = seated(world)
    ann.online.react(ann.held, Reaction.WOW), world.wait()
    assert ben.display.texts["red-reaction"] == "😮 Wow"
    world.wait(5), world.each_relay(SimulatedRelay.repeat), world.wait()
    assert ben.display.texts["red-reaction"] == ""
    ben.loop.apply(Friends.toggle_mute)
    ben.reload(), world.wait()
    ann.online.react(ann.held, Reaction.WOW), world.wait()
    assert ben.loop.state.contact.reactions == {RED: Reaction.WOW}
    assert ben.display.texts["red-reaction"] == ""


@pytest.mark.parametrize("skew", [-600, 600])
def test_each_clock_runs_on_its_own_device_and_through_a_reload(world, skew):
    ann, ben = seated(world, minutes=1, skew=skew)
    world.wait(100)
    play(ann, ben, "445")
    world.wait(20), ben.reload(), world.wait(20)
    assert ann.display.texts["yellow-clock"] == ben.display.texts["yellow-clock"] == "0:20"
    world.wait(21)
    assert "Ben ran out of time. You win!" in ann.text
    assert "You ran out of time. Ann wins." in ben.text


def test_a_friend_who_has_not_seen_the_move_cannot_lose_on_time(world):
    ann, ben = seated(world, minutes=1)
    play(ann, ben, "44")
    ben.network.is_online = False
    ann.play(5), world.wait(300)
    assert Action.CLAIM not in ann.display.actions
    ben.network.is_online = True
    world.wait(15)
    assert ben.held.stage is Stage.YOUR_MOVE
    assert ben.loop.state.contact.seconds_left[YELLOW] > 40


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_claim_stands_unless_the_friend_had_moved_in_time(world, has_moved):
    ann, ben = seated(world, minutes=1)
    play(ann, ben, "445")
    ben.network.is_online = False
    if has_moved:
        ben.play(5)
    ben.close()
    world.wait(85)
    assert Action.CLAIM not in ann.display.actions
    world.wait(10)
    assert Action.CLAIM in ann.display.actions
    assert "You win!" in ann.do(timing.claim).text
    ben.network.is_online = True
    ben.load(ann.held.id), world.wait()
    assert ("had been made in time" in ann.text) == has_moved
    assert has_moved or ann.display.texts["yellow-clock"] == "0:00"
    assert ann.held.shared == replace(ben.held.shared, names=ann.held.shared.names)
    assert (ann.moves, ann.held.shared.resigned) == (
        ("4455", None) if has_moved else ("445", YELLOW)
    )


def test_a_link_cannot_move_for_the_person_without_their_word(world):
    ann, ben = seated(world)
    forged = replace(ben.held.shared, game=Game("12"))
    ann.show(inbox.receive(ann.friends, forged).game, forged), world.wait()
    assert "has you do something that was not played here" in ann.text
    assert ann.moves == ben.moves == ""


def test_a_resignation_arrives(world):
    ann, ben = seated(world)
    play(ann, ben, "44")
    ben.do(FriendGame.resign), world.wait()
    assert "Ben resigned. You win!" in ann.text
