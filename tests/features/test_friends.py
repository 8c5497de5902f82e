import pytest

from connect4.features.friends.state import FriendGame
from connect4.rules.notation import from_digits
from tests.support import RED_WINS


def test_a_friend_makes_one_move_and_may_take_it_back():
    received = FriendGame(from_digits("4455"))
    answered = received.drop(0).drop(1)
    assert (str(answered.game), answered.can_move) == ("44551", False)
    assert answered.take_back() == received


@pytest.mark.parametrize("moves", ["444444", RED_WINS])
def test_a_move_that_the_rules_refuse_is_ignored(moves):
    received = FriendGame(from_digits(moves))
    assert received.drop(3) == received
