"""What the first release stored, and what releases 2 to 7 noted about it."""

import json

import pytest

from connect4.players.registry import EASY, EXPERT
from connect4.rules import Colour
from connect4.storage.documents import checksum
from connect4.storage.local_games import write_game
from connect4.storage.settings import ColourScheme, Settings, read_settings
from connect4.storage.store import PREFIX
from connect4.storage.summary import Record
from tests.storage.backups import FORMATS, export
from tests.support import RED_WINS, Device, Memory, local_of, storage_with
from tools import released

OLD_SETTINGS = '{"version":1,"level":"expert","person":"yellow","sound":true}'


def ignoring(local):
    marker = {"version": 2, "id": local.id, "moves": str(local.game)}
    return {f"ignored:{local.id}-{checksum(str(local.game))}": json.dumps(marker)}


def playing(local, seen):
    latest = {"version": 2, "id": local.id, "moves": str(local.game), "seen": seen}
    game = json.dumps({"version": 3, **write_game(local)})
    return {f"playing:{local.id}": game, "latest": json.dumps(latest)}


@pytest.mark.parametrize(
    ("seen", "settings"),
    [
        (checksum(OLD_SETTINGS), Settings(EASY, theme=ColourScheme.DARK)),
        ("an earlier one", Settings(EXPERT, Colour.YELLOW, sound=True, theme=ColourScheme.DARK)),
    ],
)
def test_the_settings_are_those_that_either_release_wrote_last(seen, settings):
    own = {"version": 3, "level": "easy", "person": "red", "sound": False, "theme": "dark"}
    backend = storage_with(settings=OLD_SETTINGS, preferences=json.dumps(own | {"seen": seen}))
    assert read_settings(Device(backend).reloaded().saves) == settings
    assert list(backend.items) == [PREFIX + "preferences"]


@pytest.mark.parametrize(("was_seen", "latest"), [(True, "new"), (False, "old")])
def test_continue_follows_whichever_release_played_last(was_seen, latest):
    old = released.stored(local_of("4455", "old"))
    entries = playing(local_of("11", "new"), seen=checksum(old) if was_seen else None)
    device = Device(storage_with(current=old, **entries)).reloaded()
    assert device.games.latest().id == latest
    assert device.unfinished == {"old": ["4455"], "new": ["11"]}


@pytest.mark.parametrize(
    ("old", "opens", "listed"),
    [("4455", "4455", ["4455"]), ("4411", "445", ["445", "4411"])],
    ids=["further along the same moves", "another way"],
)
def test_a_game_that_both_releases_played_loses_nothing(old, opens, listed):
    entries = playing(local_of("445"), seen=None)
    device = Device(storage_with(current=released.stored(local_of(old)), **entries))
    assert (str(device.games.find("a").game), device.unfinished) == (opens, {"a": listed})


def test_a_game_that_was_deleted_and_written_back_stays_deleted():
    won = local_of(RED_WINS)
    entries = {"current": released.stored(won), **released.past_games(won), **ignoring(won)}
    device = Device(storage_with(**entries)).reloaded()
    assert (device.finished, device.record(), device.games.latest()) == ({}, Record(), None)


def test_the_unassisted_past_of_a_game_that_had_an_undo_stays_hidden():
    old = local_of("4455")
    entries = released.past_games(old) | ignoring(old) | playing(old.undo().play(0), seen=None)
    device = Device(storage_with(**entries)).reloaded()
    assert (device.unfinished, device.games.find("a").assisted) == ({"a": ["441"]}, True)


@pytest.mark.parametrize("version", ["v1", "v2", "v7"])
@pytest.mark.parametrize("writes", range(4))
def test_an_upgrade_that_runs_out_of_room_loses_nothing_and_is_finished_later(version, writes):
    items = json.loads((FORMATS / version / "storage.json").read_text("utf-8"))
    whole, backend = Device(Memory(items)), Memory(items)
    backend.writes_left = writes
    assert export(Device(backend)) == export(whole)
    backend.writes_left = 99
    assert Device(backend).backend.items == whole.backend.items
    assert not [key for key in backend.items if "ignored" in key or key == PREFIX + "current"]
