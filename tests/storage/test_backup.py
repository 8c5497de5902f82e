import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.players.levels import Level
from connect4.players.records import Record
from connect4.rules import Colour
from connect4.storage import backup
from connect4.storage.backup import BackupError, Merged
from connect4.storage.saves import game_key
from connect4.storage.settings import Settings
from connect4.storage.store import PREFIX
from tests.support import DATA, RED_WINS, YELLOW_WINS, Memory, json_values, match_of, open_saves

V1 = DATA / "formats" / "v1"
TEXT = (V1 / "backup.json").read_text("utf-8")


def device(*matches):
    backend = Memory()
    for match in matches:
        open_saves(backend).replace_current(match)
    return backend


def import_into(backend, data):
    return backup.merge(open_saves(backend), backup.read(data))


def export(backend):
    return backup.export(open_saves(backend)).encode()


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes).encode()


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_1_wrote_opens_whole(source):
    backend = Memory()
    if source == "storage":
        backend.items = json.loads((V1 / "storage.json").read_text("utf-8"))
    else:
        import_into(backend, TEXT.encode())
    saves = open_saves(backend)
    assert saves.current() == match_of("4455", "now", Level.EXPERT, time=1_700_000_600).undo()
    assert saves.settings() == Settings(Level.EXPERT, Colour.YELLOW, sound=True)
    past = ["set-up", "left", "friends", "drawn", "lost", "won"]
    assert [match.id for match in saves.past_games()] == past
    assert saves.best_scores()[Level.HARD] == 96
    assert saves.records()[Level.HARD] == Record(best=96, won=1, drawn=1, lost=1)
    assert [(str(p.game), p.line) for p in saves.own_puzzles()] == [("2244", (2, 0, 4))]
    assert saves.solved() == {"2244"}
    assert [saves.store.get(key) for key in saves.store.names("set-aside:")] == ['{"moves":"4é']
    assert saves.told == []


def test_an_import_says_what_it_added_and_exports_as_the_same_file():
    backend = Memory()
    assert import_into(backend, TEXT.encode()) == Merged(6, 1, current=True, anything=True)
    assert json.loads(export(backend)) == json.loads(TEXT)


MATCHES = st.builds(
    match_of,
    st.sampled_from(["", "12", "1212", "44", RED_WINS, YELLOW_WINS]),
    st.sampled_from("abc"),
    assisted=st.booleans(),
)
DEVICES = st.lists(MATCHES, max_size=3).map(lambda matches: device(*matches))


def everything(backend):
    saves = open_saves(backend)
    current = saves.current()
    return saves.past_games() + ([current] if current and current.is_under_way else [])


@settings(max_examples=300)
@given(DEVICES, DEVICES)
def test_merging_is_a_union_and_twice_changes_nothing(ours, theirs):
    data, before = export(theirs), everything(ours) + everything(theirs)
    past = {key: text for key, text in ours.items.items() if key.startswith(PREFIX + "game:")}
    import_into(ours, data)
    after, once = everything(ours), dict(ours.items)
    assert all(any(kept.continues(match) for kept in after) for match in before)
    assert set(map(game_key, after)) <= set(map(game_key, before))
    assert past.items() <= once.items()
    assert not import_into(ours, data).anything
    assert ours.items == once


@pytest.mark.parametrize(
    ("ours", "theirs", "current"),
    [
        (match_of("44"), match_of("4455"), match_of("4455")),
        (match_of("4455"), match_of("44"), match_of("4455")),
        (match_of("44"), match_of("11", "b"), match_of("44")),
        (match_of(RED_WINS), match_of("11", "b"), match_of("11", "b")),
        (match_of(YELLOW_WINS), match_of("1212"), match_of(YELLOW_WINS)),
        (match_of("4455").undo(), match_of("4455"), match_of("4455", assisted=True)),
    ],
)
def test_the_saved_game_gives_way_only_when_nothing_is_lost(ours, theirs, current):
    backend = device(ours)
    import_into(backend, export(device(theirs)))
    assert open_saves(backend).current() == current


def test_the_devices_own_settings_stay():
    backend = Memory()
    open_saves(backend).keep_settings(Settings(Level.EASY))
    import_into(backend, TEXT.encode())
    assert open_saves(backend).settings() == Settings(Level.EASY)


def test_an_import_mends_a_damaged_game():
    backend = device(match_of(RED_WINS), match_of("", "b"))
    data = export(backend)
    backend.items[PREFIX + game_key(match_of(RED_WINS))] = "{"
    assert import_into(backend, data).games == 1
    assert open_saves(backend).records()[Level.HARD].won == 1


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        f"\n\n{TEXT}\n\n".encode(),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        json.dumps(json.loads(TEXT), separators=(",", ":")).encode(),
        json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    ],
    ids=["BOM", "UTF-16", "no BOM", "big-endian", "CRLF", "blank lines", "sorted", "flat", "1.0"],
)
def test_a_file_that_an_editor_saved_again_reads_the_same(data):
    assert backup.read(data) == backup.read(TEXT.encode())


BAD_GAME = json.loads(TEXT)["games"][0] | {"moves": "4444444", "start": 0}
BAD_FILES = {
    "empty": (b" \r\n", "the file is empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\xff", "not a Connect Four backup"),
    "other JSON": (b'{"name": "x"}', "not a Connect Four backup"),
    "deep": (b"[" * 100_000, "not a Connect Four backup"),
    "cut off": (TEXT.encode()[:400], r"cut off or damaged at line \d+"),
    "cut off UTF-16": (TEXT.encode("utf-16")[:801], "cut off"),
    "comment": (f"// mine\n{TEXT}".encode(), "damaged at line 1"),
    "huge": (TEXT.encode().ljust(backup.MAX_BYTES + 1), "over 10 MB"),
    "newer": (edited(version=2), "newer version"),
    "no games": (edited(games=None), '"games" is missing'),
    "bad game": (edited(games=[BAD_GAME]), 'entry 1 of "games".*column 4 is full'),
    "bad puzzle": (edited(puzzles=[{"moves": "44", "line": "1"}]), "not a win"),
    "bad set-aside": (edited(set_aside={"x": 1}), "not text"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(name):
    data, cause = BAD_FILES[name]
    backend = device(match_of("44"))
    before = dict(backend.items)
    with pytest.raises(BackupError, match=cause):
        import_into(backend, data)
    assert backend.items == before


@pytest.mark.parametrize("room", [0, 1, 5, 10])
def test_an_import_that_does_not_fit_changes_nothing(room):
    backend = device(match_of(""))
    before, backend.writes_left = dict(backend.items), room
    with pytest.raises(BackupError, match="the storage is full"):
        import_into(backend, TEXT.encode())
    assert backend.items == before


@st.composite
def damaged_documents(draw):
    part = document = json.loads(TEXT)
    while True:
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not isinstance(part[key], dict | list) or draw(st.integers(0, 3)) == 0:
            part[key] = draw(json_values())
            return json.dumps(document).encode()
        part = part[key]


def spliced(at, junk):
    return TEXT.encode()[:at] + junk + TEXT.encode()[at + 1 :]


SPLICED = st.builds(spliced, st.integers(0, len(TEXT)), st.binary(max_size=2))


@settings(max_examples=300)
@given(st.binary() | SPLICED | damaged_documents())
def test_junk_is_refused_whole_or_imported_as_sound_data(data):
    backend = Memory()
    try:
        import_into(backend, data)
    except BackupError:
        assert backend.items == {}
    else:
        saves = open_saves(backend)
        backup.read(backup.export(saves).encode())
        assert saves.told == []


def test_a_counted_game_still_counts_after_undo_redo_and_a_backup():
    won = match_of(RED_WINS)
    ours, theirs = device(won), Memory()
    open_saves(ours).keep_current(won.undo().redo())
    import_into(theirs, export(ours))
    assert open_saves(theirs).records()[Level.HARD] == Record(best=96, won=1)
