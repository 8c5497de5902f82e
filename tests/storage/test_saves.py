"""Values of any kind, in storage that may be damaged, blocked, full or shared."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.coach.puzzles import Puzzle
from connect4.players.registry import PERFECT
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.storage import documents, local_games
from connect4.storage.documents import MAX_NESTING, FormatError
from connect4.storage.local_games import GAMES
from connect4.storage.progress import SOLVED, V1_PUZZLES
from connect4.storage.settings import Settings, read_settings, save_settings
from connect4.storage.store import INDEX, PREFIX, Failure
from connect4.storage.summary import Record
from tests.support import RED_WINS, Device, Memory, json_values, local_of, storage_with
from tools import released

PUZZLE = Puzzle(from_digits("2244"), (2, 0, 4))
OLD_SETTINGS = '{"version":1,"level":"expert","person":"yellow","sound":true}'


def stored(**changes):
    return documents.dumps({"version": 2, **local_games.write_game(local_of("44")), **changes})


def set_aside(backend):
    return [text for key, text in backend.items.items() if key.startswith(PREFIX + "set-aside:")]


def test_settings_and_puzzles_survive_a_reload_and_leave_other_sites_keys_alone():
    backend = Memory({"game:other": "{"})
    saves, chosen = Device(backend).saves, Settings(PERFECT, Colour.YELLOW, sound=True)
    assert read_settings(saves) == Settings()
    save_settings(saves, chosen)
    saves.put(V1_PUZZLES, PUZZLE)
    saves.put(SOLVED, PUZZLE.game)
    saves = Device(backend).saves
    assert read_settings(saves) == chosen
    assert (saves.all(V1_PUZZLES), saves.names(SOLVED)) == ([PUZZLE], {"2244"})
    assert {k: v for k, v in backend.items.items() if PREFIX not in k} == {"game:other": "{"}


DAMAGED = [
    ("", "not valid JSON"),
    (stored()[:-9], "not valid JSON"),
    ("[" * 5000, f"nested more than {MAX_NESTING} deep"),
    ("null", "not a JSON object"),
    (stored(version=True), '"version"'),
    (stored(moves="4444444"), "column 4 is full"),
    (stored(undone="44444"), "column 4 is full"),
    (stored(moves="4", undone="4"), "on the AI's turn"),
    (stored(red=7), '"red"'),
    (stored(start=3), '"start"'),
    (stored(time=10**30), '"time"'),
    (stored(id="<b>"), '"id"'),
    (stored(rev="a:0"), "revision"),
]


@pytest.mark.parametrize(("text", "cause"), DAMAGED, ids=lambda value: value[-20:])
def test_a_damaged_value_is_told_once_and_set_aside_only_by_a_write(text, cause):
    device = Device(storage_with(**{"playing:a": text}))
    assert device.games.find("a") is device.games.find("a") is None
    assert device.backend.items == {PREFIX + "playing:a": text}
    device.play(local_of("4"))
    assert (set_aside(device.backend), device.games.latest()) == ([text], local_of("4"))
    [told] = device.told
    assert (told.key, told.is_newer, cause in told.cause) == ("playing:a", False, True)


@pytest.mark.parametrize("text", [stored(version=99), stored(yellow="unicorn")])
def test_a_newer_value_is_never_touched_and_play_goes_on_in_memory(text):
    device = Device(storage_with(**{"playing:a": text}))
    device.play(local_of("4"), local_of("445"))
    assert device.games.find("a") == local_of("445")
    device.saves.remove(GAMES, "playing:a")
    device.saves.remove(GAMES, "playing:a")
    assert (device.backend.items[PREFIX + "playing:a"], set_aside(device.backend)) == (text, [])
    assert [told.is_newer for told in device.told] == [True]


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        ("[" * MAX_NESTING + "]" * MAX_NESTING, False),
        ("[" * (MAX_NESTING + 1) + "]" * (MAX_NESTING + 1), True),
        ('{"a":' * 5000, True),
        (json.dumps(["[" * 5000, "\\", '"[' * 5000, *[[]] * 50]), False),
        ('["' + "]" * 5000 + '",' + "[" * 5000, True),
        ('["\\\\",' + "[" * 5000, True),
    ],
    ids=["at the limit", "over it", "objects", "in strings", "closed in a string", "backslash"],
)
def test_nesting_is_limited_by_the_brackets_outside_strings(text, is_refused):
    if is_refused:
        with pytest.raises(FormatError, match="nested more than"):
            documents.parse(text)
    else:
        assert documents.parse(text) == json.loads(text)


def test_a_damaged_value_stays_where_it_is_until_there_is_room_for_its_copy():
    device = Device(storage_with(**{"playing:a": "{"}))
    device.backend.writes_left = 0
    device.play(local_of("4"))
    assert device.backend.items == {PREFIX + "playing:a": "{"}
    device.backend.writes_left = 99
    device.play(local_of("44"))
    assert (set_aside(device.backend), device.reloaded().games.latest()) == (["{"], local_of("44"))


@pytest.mark.parametrize(
    ("fault", "value", "failure"),
    [("blocked", True, Failure.BLOCKED), ("writes_left", 0, Failure.FULL)],
)
def test_with_storage_blocked_or_full_play_goes_on_and_is_saved_later(fault, value, failure):
    device = Device()
    setattr(device.backend, fault, value)
    device.play(local_of(RED_WINS), local_of("4", "b"))
    assert device.saves.store.failure is failure
    assert (device.games.latest(), device.record()) == (local_of("4", "b"), Record(96, won=1))
    device.backend.blocked, device.backend.writes_left = False, 99
    device.play(local_of("44", "b"))
    assert device.saves.store.failure is None
    assert device.reloaded().record() == Record(96, won=1)


def test_blocked_storage_is_known_before_anything_is_written():
    backend = Memory()
    backend.blocked = True
    assert Device(backend).saves.store.failure is Failure.BLOCKED


def test_deleting_games_makes_room_for_the_one_that_could_not_be_saved():
    device = Device().play(*(local_of(RED_WINS, name) for name in "stuvwxyz"))
    device.backend.room = device.backend.size
    assert device.play(local_of("44")).saves.store.failure is Failure.FULL
    device.delete(*"stuvwxy")
    assert device.saves.store.failure is None
    assert device.reloaded().games.latest() == local_of("44")


def test_the_cache_gives_up_its_room_to_a_game():
    backend = storage_with(**{INDEX: "x" * 1000})
    backend.room = backend.size
    assert Device(backend).play(local_of("44")).reloaded().games.latest() == local_of("44")


def test_a_write_that_failed_never_lands_on_top_of_another_tabs_later_one():
    first = Device()
    first.backend.writes_left = 0
    first.play(local_of("1"))
    first.backend.writes_left = 99
    second = first.reloaded().play(local_of("2"))
    save_settings(first.saves, Settings(sound=True))
    assert first.games.latest() == second.games.latest() == local_of("2")


SOUND = {
    "current": json.loads(released.stored(local_of("4455").undo())),
    "game:a-0": json.loads(released.stored(local_of(RED_WINS))),
    "playing:a": json.loads(stored(rev="abc:2 def.5", origin="a", priority=1)),
    "played:a-0": json.loads(stored(moves=RED_WINS, ended=5)),
    "latest": {"version": 2, "id": "a", "moves": "44", "seen": None},
    "settings": json.loads(OLD_SETTINGS),
    "preferences": json.loads(OLD_SETTINGS) | {"version": 2},
    "puzzle:2244": {"version": 1, **V1_PUZZLES.write(PUZZLE)},
    "deleted": {"version": 8, "edits": "abc:2", "batches": {"def": "ff"}},
    INDEX: {"version": 2, "groups": [["finished", "hard", 1, 96, "game:a-0", [5]]]},
}


@settings(max_examples=200)
@given(st.sampled_from(sorted(SOUND)), st.data())
def test_junk_under_any_key_breaks_nothing_and_reading_never_writes(key, data):
    edits = st.dictionaries(st.sampled_from(list(SOUND[key])), json_values(), max_size=2)
    values = json_values() | edits.map(lambda edit: SOUND[key] | edit)
    text = data.draw(st.text() | values.map(json.dumps))
    device = Device(storage_with(**{key: text}))
    before = dict(device.backend.items)
    assert before == {PREFIX + key: text} or key in ("current", "settings")  # which have moved
    device.games.latest()
    device.saves.deletions()
    read_settings(device.saves)
    device.saves.all(V1_PUZZLES)
    assert len(device.finished) + len(device.unfinished) <= 1
    assert device.backend.items == before


def test_full_storage_is_known_after_a_reload_and_until_there_is_room_for_a_game():
    device = Device().play(*(local_of(RED_WINS, f"g{number}") for number in range(9)))
    device.backend.room = device.backend.size + 20
    before, device = dict(device.backend.items), device.reloaded()
    device.saves.store.check()
    assert (device.saves.store.failure, device.backend.items) == (Failure.FULL, before)
    assert device.delete("g0").saves.store.failure is Failure.FULL
    assert device.delete(*(f"g{number}" for number in range(8))).saves.store.failure is None
