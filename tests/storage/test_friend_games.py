"""Games with friends in storage and in backups."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import Colour
from connect4.storage.documents import FormatError
from connect4.storage.friend_games import FRIEND_GAMES
from tests.storage.backups import export, import_into
from tests.support import Device, held_of, json_values


def backup_of(game):
    device = Device()
    device.friends.save(game)
    return export(device)


def test_an_import_carries_a_game_further_and_keeps_one_that_went_another_way():
    device = Device()
    device.friends.save(held_of("44"))
    for game in held_of("4"), held_of("44").play(4), held_of("43"), held_of("43"):
        import_into(device, backup_of(game))
    assert [(str(g.game), g.is_unsent) for g in device.friends.all()] == [
        ("43", False),
        ("445", True),
    ]


@given(st.sampled_from([*FRIEND_GAMES.write(held_of()), "resigned", "plain"]), json_values())
def test_a_damaged_game_is_refused_or_read_as_one_that_can_be_written(name, value):
    with suppress(FormatError):
        game = FRIEND_GAMES.read(FRIEND_GAMES.write(held_of("44")) | {name: value})
        assert FRIEND_GAMES.read(FRIEND_GAMES.write(game)) == game


def test_the_friends_own_backup_does_not_put_the_person_on_the_other_side():
    device = Device()
    ours = device.friends.save(held_of("44"))
    import_into(device, backup_of(held_of("44", Colour.YELLOW)))
    assert device.friends.all() == [ours]
