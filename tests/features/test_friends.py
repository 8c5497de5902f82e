"""The screen of a game with a friend: what it says, what it offers and what it stores."""

import pytest

from connect4.engine.pausable import run_to_end
from connect4.features.friend import inbox, message, view
from connect4.features.friend.session import FriendSession
from connect4.features.friend.state import Friends
from connect4.features.friend.view import Action
from connect4.features.invite.state import Invite
from connect4.friends import seating
from connect4.friends.kept import FriendGame, Stage
from connect4.online.channel import Channel
from connect4.online.games import OnlineGames
from connect4.rules import Colour, Game, GameError
from connect4.ui.loop import Loop
from connect4.ui.routes import friend_routes, sent_links
from connect4.ui.routes.route import Route
from tests.online.world import SimulatedNetwork, World
from tests.support import DRAW, RED_WINS, Device, held_of, route_of, shared_of

RED, YELLOW = Colour


def holding(*games):
    device = Device()
    for game in games:
        device.friends.save(game)
    return device


def session_of(friends):
    return FriendSession(friends, OnlineGames(Channel(SimulatedNetwork(World())), friends))


def arrived(friends, link, earlier=None):
    session = session_of(friends)
    return Loop(session.show(inbox.receive(friends, link, earlier).game, link), session)


def passed(loop, friends):
    """The screen on the other device, once the link from this one has been opened there."""
    route = route_of(loop.state.link_to_send.url)
    loop.apply(lambda state: state.sent(state.held.shared))
    return arrived(friends, sent_links.state_in(route), sent_links.earlier_in(route))


def shown(friends, game):
    session = session_of(friends)
    return Loop(session.show(game), session)


def invitation(own_name, friend, you):
    return Invite().invitation(own_name, friend, you_start=you is RED)


def change(loop, event):
    loop.apply(lambda state: state.change(event))


def sent(game):
    return game.sent(game.shared)


@pytest.mark.parametrize(
    ("game", "status", "button", "headline"),
    [
        (invitation("Ann", "Ben", RED), "Your move.", "", ""),
        (
            invitation("Ann", "Ben", RED).play(3),
            "Now send the invitation.",
            "Send the invitation",
            "Connect Four? I played column 4. Your move, Ben 🟡",
        ),
        (
            invitation("", "", YELLOW).rematch().rematch(),
            "Now send the invitation.",
            "Send the invitation",
            "A rematch? Your move 🔴",
        ),
        (
            held_of("4", YELLOW).play(4),
            "Now send your move.",
            "Send your move",
            "I played column 5. Your move, Ann 🔴",
        ),
        (sent(held_of("44").play(4)), "Waiting for Ben.", "Send again", ""),
        (
            held_of(RED_WINS[:-1]).play(0),
            "You win! Now send the result.",
            "Send the result",
            "Four in a row, I win. Good game, Ben!",
        ),
        (held_of(RED_WINS, YELLOW), "Ann wins.", "", ""),
        (held_of(DRAW, YELLOW), "It is a draw.", "Send again", "A draw. Good game, Ann!"),
        (
            held_of("44").resign(),
            "Ben wins. Now send the result.",
            "Send the result",
            "I resign. You win, Ben!",
        ),
    ],
)
def test_the_words_fit_each_point_and_there_is_no_review_before_the_end(
    game, status, button, headline
):
    display = view.display(Friends(game))
    assert (display.status.message, display.texts["send"]) == (status, button)
    assert display.scene.takes_moves == (status == "Your move.")
    review = f"./#review={game.game}&you={game.you}&red-name=Ann&yellow-name=Ben"
    assert display.links["review"] == (review if game.shared.outcome else "")
    if headline:
        assert message.compose(game, "LINK").splitlines()[::7] == [headline, "LINK"]


@pytest.mark.parametrize("name", ["evil.example", "?play=44", "@everyone", "*Ben*", "<b>"])
def test_a_name_that_a_chat_would_act_on_stays_out_of_the_message(name):
    assert name not in message.compose(held_of("4", names=("", name)), "LINK")


def test_a_move_can_be_taken_back_only_until_it_is_sent():
    moved = held_of("44").play(4)
    assert moved.play(4) == moved
    assert moved.take_back() == held_of("44")
    assert sent(moved).take_back() == sent(moved)
    assert moved.take_back().play(2).sent(moved.shared).is_unsent


def test_opening_a_game_by_its_address_or_by_ones_own_link_does_not_count_as_sending():
    device = holding(held_of("44").play(4))
    before, [moved] = dict(device.backend.items), device.friends.all()
    assert session_of(device.friends).open(friend_routes.to_game(moved)).held.is_unsent
    assert arrived(device.friends, moved.shared).state.held.stage is Stage.TO_SEND
    assert device.backend.items == before


def test_the_address_of_a_deleted_game_does_not_revive_it():
    friends = Device().friends
    state = arrived(friends, shared_of("44")).state
    run_to_end(friends.delete(state.held))
    with pytest.raises(GameError, match="not saved on this device"):
        session_of(friends).open(state.route)
    assert friends.all() == []


def test_with_storage_blocked_the_address_keeps_the_game():
    device = Device()
    device.backend.blocked = True
    loop = arrived(device.friends, shared_of("44"))
    change(loop, lambda game: game.play(4))
    assert session_of(device.reloaded().friends).open(loop.state.route) == loop.state


def test_with_nothing_stored_a_link_is_for_its_recipient():
    loop = arrived(Device().friends, shared_of("445"))
    assert loop.state.held.you is YELLOW
    change(loop, FriendGame.switch_sides)
    assert loop.state.held.stage is Stage.WAITING
    assert Action.SWITCH_SIDES not in view.display(Friends(held_of("44").play(4))).actions


def test_a_link_that_changes_a_move_shows_both_and_writes_nothing_until_it_is_chosen():
    device = holding(held_of("445"))
    before = dict(device.backend.items)
    session = arrived(device.friends, shared_of("4355"))
    display = view.display(session.state)
    assert display.status.message == "This link changes Ben's move number 1."
    assert display.texts == {"held": "Column 4", "disputed": "Column 3", "source": "In the link"}
    assert not display.scene.takes_moves
    session.apply(Friends.show_disputed)
    assert view.display(session.state).scene.game == Game("4355")
    assert device.backend.items == before
    session.apply(Friends.take_disputed)
    assert [str(game.game) for game in device.friends.all()] == ["4355"]


def test_after_keep_both_the_second_friend_gets_the_answer_in_the_game_that_waits():
    ann, cy = holding(held_of("44")).friends, holding(held_of("43", YELLOW)).friends
    for _ in range(2):
        disputed = arrived(ann, shared_of("43")).state
        if disputed.link:
            second = shown(ann, inbox.keep_both(ann, disputed.held, disputed.link))
    assert {(str(g.game), g.you) for g in ann.all()} == {("44", RED), ("43", RED)}
    change(second, lambda game: game.play(0))
    answer = passed(second, cy)
    assert [(str(g.game), g.stage) for g in cy.all()] == [("431", Stage.YOUR_MOVE)]
    change(answer, lambda game: game.play(0))
    passed(answer, ann)
    assert {str(game.game) for game in ann.all()} == {"44", "4311"}


def test_a_right_to_left_name_is_kept_apart_from_the_words_around_it():
    assert view.display(Friends(held_of(names=("", "שרה")))).title == "Against \u2068שרה\u2069"


def test_a_link_that_moved_for_the_person_says_so_and_keeps_what_was_held_for_refusing_it():
    device = holding(held_of("445"))
    game, finding, before = inbox.receive(device.friends, shared_of("445511"))
    assert "a move of yours" in view.sentences.on_arrival(game, finding)
    assert before.game == Game("445")


def test_a_link_with_another_secret_cannot_join_a_series():
    ours, other = (seating.host(shared_of(), RED, 0) for _ in range(2))
    friends = holding(ours).friends
    for state in other.shared, other.shared.in_round(2), shared_of("4"):
        with pytest.raises(GameError, match="another game"):
            inbox.receive(friends, state)


def test_a_tab_that_has_fallen_behind_drops_its_move():
    device = Device()
    first, second = (arrived(device.friends, shared_of("44")) for _ in range(2))
    change(first, lambda game: game.play(0))
    change(second, lambda game: game.play(6))
    assert second.state.held.game == device.friends.all()[0].game == Game("441")


def test_a_plain_link_opens_a_game_of_its_own_though_it_fits_one_that_waits():
    friends = holding(held_of("4")).friends
    first, again = (inbox.receive_plain(friends, Game("44")).game for _ in range(2))
    assert first == again
    friends.save(first.play(4))
    inbox.receive_plain(friends, Game("44"))
    assert sorted(str(game.game) for game in friends.all()) == ["4", "44", "445"]


def test_an_invitation_from_a_position_is_an_ordinary_one():
    form = Invite.open(friend_routes.invite_from(Game("445")), [])
    game = form.invitation("Ann", "", you_start=False)
    guest = passed(shown(Device().friends, game), Device().friends).state.held
    assert (guest.id, guest.game, guest.stage) == (game.id, Game("445"), Stage.YOUR_MOVE)


def test_a_rematch_after_deleting_a_later_round_is_a_new_game_for_the_friend_too():
    ann = holding(held_of(RED_WINS), held_of(RED_WINS, YELLOW, round=2)).friends
    ben = holding(held_of(RED_WINS, YELLOW), held_of(RED_WINS, RED, round=2)).friends
    run_to_end(ann.delete(ann.find("0a0b0c0d-2")))
    third = shown(ann, ann.rematch(*ann.all()))
    change(third, lambda game: game.play(3))
    assert passed(third, ben).state.held.stage is Stage.YOUR_MOVE


def test_a_rematch_brings_the_result_that_was_not_sent_and_leaves_corrected_names_alone():
    ann = holding(held_of(RED_WINS[:-1], names=("Ann", "Bne")).play(0)).friends
    ben = holding(held_of(RED_WINS[:-1], YELLOW, names=("Ann", "Bne"))).friends
    change(shown(ben, *ben.all()), lambda game: game.rename(("Ann", "Ben")))
    rematch = passed(shown(ann, ann.rematch(*ann.all())), ben)
    assert view.display(rematch.state).texts["note"] == "You are Ben, with red · Ann leads 1–0"
    assert view.display(rematch.state).status.lead == "Ann asks for a rematch, and you start."


def test_a_name_that_is_corrected_in_an_earlier_round_holds_for_the_next_rematch():
    friends = holding(
        held_of(RED_WINS), held_of(RED_WINS, YELLOW, names=("Ben", "Ann"), round=2)
    ).friends
    first = shown(friends, friends.find("0a0b0c0d-1"))
    change(first, lambda game: game.rename(("Ann", "Benno")))
    assert friends.rematch(first.state.held).shared.names == ("Ann", "Benno")


def test_a_rematch_goes_to_the_next_game_that_is_not_over():
    first, second = held_of(RED_WINS), held_of(RED_WINS, YELLOW, round=2)
    friends = holding(first, second).friends
    assert friends.rematch(first) == friends.rematch(second) == friends.find("0a0b0c0d-3")


def test_an_invitation_tidies_names_and_remembers_them():
    game = invitation("  Zoe\u0308 ", "Ben\ud800", YELLOW)
    assert game.shared.names == ("Ben", "Zoë")
    assert Invite.open(Route(), [game]) == Invite("Zoë", ("Ben",))
    with pytest.raises(GameError, match="at most 20 characters"):
        invitation("x" * 21, "", RED)
