"""The screen of a game with a friend: what it says, what it offers and what it stores."""

import pytest

from connect4.engine.pausable import run_to_end
from connect4.features.friend import message, view
from connect4.features.friend.session import FriendSession
from connect4.features.friend.state import Friends
from connect4.features.friend.view import Action
from connect4.features.invite.state import Invite, invitation
from connect4.friends.kept import FriendGame, Stage
from connect4.rules import Colour, Game, GameError
from connect4.ui.loop import Loop
from connect4.ui.routes import friend_routes
from tests.support import DRAW, RED_WINS, Device, held_of, shared_of

RED, YELLOW = Colour


def holding(*games):
    device = Device()
    for game in games:
        device.friends.save(game)
    return device


def arrived(friends, link):
    session = FriendSession(friends)
    return Loop(session.receive(link)[0], session)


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
    review = f"./#review={game.game}&you={game.you}"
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
    assert FriendSession(device.friends).open(friend_routes.to_game(moved)).held.is_unsent
    assert arrived(device.friends, moved.shared).state.held.stage is Stage.TO_SEND
    assert device.backend.items == before


def test_the_address_of_a_deleted_game_does_not_revive_it():
    friends = Device().friends
    state = arrived(friends, shared_of("44")).state
    run_to_end(friends.delete(state.held))
    with pytest.raises(GameError, match="not saved on this device"):
        FriendSession(friends).open(state.route)
    assert friends.all() == []


def test_with_storage_blocked_the_address_keeps_the_game():
    device = Device()
    device.backend.blocked = True
    loop = arrived(device.friends, shared_of("44"))
    change(loop, lambda game: game.play(4))
    assert FriendSession(device.reloaded().friends).open(loop.state.route) == loop.state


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
    assert display.status.message == "This link changes Ben's 1st move."
    assert display.texts == {"held": "Column 4", "disputed": "Column 3"}
    assert not display.scene.takes_moves
    session.apply(lambda state: state.look_at(disputed=True))
    assert view.display(session.state).scene.game == Game("4355")
    assert device.backend.items == before
    session.apply(Friends.take_disputed)
    assert [str(game.game) for game in device.friends.all()] == ["4355"]


def test_two_answers_to_one_invitation_can_both_be_kept():
    device = holding(held_of("44"))
    for _ in range(2):
        FriendSession(device.friends).keep_both(arrived(device.friends, shared_of("43")).state)
    assert {(str(g.game), g.you) for g in device.friends.all()} == {("44", RED), ("43", RED)}
    assert len(device.friends.all()) == 2


def test_a_right_to_left_name_is_kept_apart_from_the_words_around_it():
    assert view.display(Friends(held_of(names=("", "שרה")))).title == "Against \u2068שרה\u2069"


def test_a_link_that_moved_for_the_person_can_be_rejected():
    device = holding(held_of("445"))
    session = FriendSession(device.friends)
    change(Loop(session.receive(shared_of("445511"))[0], session), lambda _: session.before_link)
    assert [str(game.game) for game in device.friends.all()] == ["445"]


def test_a_tab_that_has_fallen_behind_drops_its_move():
    device = Device()
    first, second = (arrived(device.friends, shared_of("44")) for _ in range(2))
    change(first, lambda game: game.play(0))
    change(second, lambda game: game.play(6))
    assert second.state.held.game == device.friends.all()[0].game == Game("441")


def test_a_plain_link_that_fits_two_games_waits_to_be_put_into_one():
    device = holding(held_of("4"), held_of("4", series="00000001"))
    session = arrived(device.friends, Game("45"))
    assert len(view.could_join(session.state)) == 2
    FriendSession(device.friends).join(session.state.held, "00000001-1")
    held = {game.id: str(game.game) for game in device.friends.all()}
    assert held == {"00000001-1": "45", "0a0b0c0d-1": "4"}


def test_a_rematch_goes_to_the_next_game_that_is_not_over():
    first, second = held_of(RED_WINS), held_of(RED_WINS, YELLOW, round=2)
    friends = holding(first, second).friends
    assert friends.rematch(first) == friends.rematch(second) == friends.find("0a0b0c0d-3")


def test_an_invitation_tidies_names_and_remembers_them():
    game = invitation("  Zoe\u0308 ", "Ben\ud800", YELLOW)
    assert game.shared.names == ("Ben", "Zoë")
    assert Invite.after([game]) == Invite("Zoë", ("Ben",))
    with pytest.raises(GameError, match="at most 20 characters"):
        invitation("x" * 21, "", RED)
