import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.engine.pausable import run_to_end
from connect4.language import ngettext
from connect4.players.registry import EASY
from connect4.rules import Colour
from connect4.storage import backup, documents, kinds
from connect4.storage.backup import BackupError
from connect4.storage.kind import Kind
from connect4.storage.local_games import GAMES
from connect4.storage.merge import Answers
from connect4.storage.settings import Settings, read_settings, save_settings
from connect4.storage.store import PREFIX
from connect4.storage.summary import Record
from connect4.text.decoding import decode
from connect4.ui.dialogs.importer.backup_words import describe
from tests.storage.backups import FORMATS, export, import_into, opened, read, said
from tests.support import (
    DRAW,
    RED_WINS,
    YELLOW_WINS,
    Device,
    json_values,
    local_of,
    storage_with,
)
from tools import released

TEXT = (FORMATS / "v1" / "backup.json").read_text("utf-8")


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes).encode()


def test_an_import_says_what_it_added():
    device = Device()
    assert said(device, TEXT.encode()) == (
        "Imported: 7 games, the settings, 1 puzzle, 1 solved puzzle, 1 set-aside item."
    )
    assert said(device, TEXT.encode()).startswith("Nothing new")


def test_a_game_in_progress_can_be_continued_beside_the_devices_own():
    laptop = Device(now=1_900_000_000).play(local_of("1", "b"))
    import_into(laptop, export(Device().play(local_of("4455"))))
    assert (laptop.games.latest().id, laptop.games.find("a")) == ("b", local_of("4455"))


@pytest.mark.parametrize("assisted", [False, True])
@pytest.mark.parametrize("is_old_release", [False, True])
def test_a_game_lost_on_the_laptop_is_over_on_the_phone(assisted, is_old_release):
    begun, laptop = local_of("1212", assisted=assisted), Device()
    phone = (
        Device(storage_with(current=released.stored(begun)))
        if is_old_release
        else Device().play(begun)
    )
    import_into(laptop, export(phone))
    laptop.play(local_of(YELLOW_WINS, assisted=assisted), local_of("4", "b"))
    import_into(phone, export(laptop))
    assert phone.games.find("a").is_over
    assert (phone.finished, phone.unfinished) == ({"a": [YELLOW_WINS]}, {"b": ["4"]})


@pytest.mark.parametrize("imports_first", [True, False])
def test_a_later_win_on_the_phone_never_removes_the_laptops_loss(imports_first):
    phone, laptop = Device(now=200).play(local_of("121217")), Device(now=100)
    lost = export(laptop.play(local_of(YELLOW_WINS)))
    if imports_first:
        import_into(phone, lost)
    phone.games.save(local_of("1212171"), before=local_of("121217"))
    import_into(phone, lost)
    import_into(laptop, export(phone))
    assert phone.record() == laptop.record() == Record(lost=1)
    assert phone.finished == laptop.finished == {"a": [YELLOW_WINS, "1212171"]}


def test_a_version_1_backup_whose_saved_game_had_ended_elsewhere_does_not_reopen_it():
    current, lost = (json.loads(released.stored(local_of(m))) for m in ("1212", YELLOW_WINS))
    device = Device()
    import_into(device, edited(current=current, games=[lost]))
    assert (device.games.latest().is_over, device.unfinished) == (True, {})


LOCAL_GAMES = st.builds(
    local_of,
    st.sampled_from(["12", "1212", "44", "1244", RED_WINS, YELLOW_WINS]),
    st.sampled_from("ab"),
    assisted=st.booleans(),
)


@st.composite
def devices(draw):
    """Neither's games grew from the other's, so none may replace any."""
    games = draw(st.lists(LOCAL_GAMES, max_size=3))
    if draw(st.booleans()):
        return Device(storage_with(**released.past_games(*games)))
    return Device().play(*games)


def lines(device):
    listed = *device.finished.items(), *device.unfinished.items()
    return {(game_id, moves) for game_id, copies in listed for moves in copies}


@settings(max_examples=200)
@given(devices(), devices())
def test_merging_is_a_union_and_twice_changes_nothing(ours, theirs):
    data, before, ended = export(theirs), lines(ours) | lines(theirs), {*ours.finished}
    import_into(ours, data)
    after, once = lines(ours), dict(ours.backend.items)
    for game_id, moves in before:
        assert any(kept == game_id and line.startswith(moves) for kept, line in after)
    assert after <= before
    assert {*ours.finished} == ended | {*theirs.finished}
    assert not import_into(ours, data).imported
    assert ours.backend.items == once


@pytest.mark.parametrize(
    ("ours", "theirs", "latest"),
    [
        (local_of("44"), local_of("4455"), local_of("4455")),
        (local_of("4455"), local_of("44"), local_of("4455")),
        (local_of("44551"), local_of("4411"), local_of("44551")),
        (local_of(RED_WINS), local_of("11", "b"), local_of("11", "b")),
        (local_of("44", assisted=True), local_of("4455"), local_of("4455", assisted=True)),
        (local_of("4455"), local_of("4455").undo(), local_of("4455").undo()),
    ],
)
def test_what_continue_opens_after_an_import(ours, theirs, latest):
    device = Device().play(ours)
    import_into(device, export(Device(now=device.now + 1).play(theirs)))
    assert device.games.latest() == latest


def test_a_setting_that_was_chosen_here_is_not_undone_by_an_old_backup():
    device = Device()
    save_settings(device.saves, Settings(EASY))
    import_into(device, TEXT.encode())
    assert read_settings(device.saves) == Settings(EASY, Colour.YELLOW, sound=True)


def test_an_import_mends_a_damaged_game_and_can_bring_back_deleted_ones():
    device = opened("v1", "storage")
    data, before = export(device), lines(device)
    device.delete("now", "lost")
    device.backend.items[PREFIX + "game:won-85aeadce"] = "{"
    assert import_into(device, data).imported == {GAMES.noun: 1}
    assert import_into(device, data, restore=True).imported == {GAMES.noun: 2}
    assert lines(device.reloaded()) == before


def test_what_cannot_be_read_travels_in_the_backup_and_stays_where_it_is():
    texts = {"playing:a": '{"version":9}', "puzzle:44": "[" * 5000 + "\ud800"}
    device = Device(storage_with(**texts))
    assert sorted(read(export(device)).set_aside.values()) == sorted(texts.values())
    assert device.backend.items == storage_with(**texts).items


def test_a_new_kind_is_one_declaration(monkeypatch):
    starred = Kind(
        key="starred:",
        version=99,
        read=documents.game,
        write=lambda game: {"moves": str(game)},
        name=str,
        section="starred",
        noun=lambda n: ngettext("{n} star", "{n} stars", n),
    )
    earlier = export(Device().play(local_of("44")))
    monkeypatch.setattr(backup, "KINDS", [*kinds.KINDS, starred])
    ours, theirs = Device(), Device()
    ours.saves.put(starred, local_of("4455").game)
    assert said(theirs, export(ours)) == "Imported: 1 star."
    assert said(theirs, earlier) == "Imported: 1 game."
    assert theirs.saves.names(starred) == {"4455"}


def test_a_full_devices_backup_imports_as_far_as_it_fits_and_says_how_far():
    past = [local_of(DRAW, f"g{number}", time=number) for number in range(40)]
    full, empty = Device(storage_with(**released.past_games(*past))), Device()
    full.backend.room = empty.backend.room = full.backend.size
    for number in range(20):  # these are only in memory
        full.now += 1
        full.play(local_of(DRAW, f"m{number}"))
    data = export(full.play(local_of("44", "last")))

    report = import_into(empty, data)
    device, fitted = empty.reloaded(), report.imported[GAMES.noun]
    assert 30 < fitted < fitted + report.left_out[GAMES.noun] == 61
    assert f"Imported: {fitted} games. " in describe(report, Answers())
    assert f"did not fit: {61 - fitted} games" in describe(report, Answers())
    assert device.games.latest().id == "last"
    assert list(device.finished) == list(full.finished)[: fitted - 1]

    empty.backend.room *= 2
    assert import_into(empty, data).imported == {GAMES.noun: 61 - fitted}


def test_an_import_into_blocked_storage_says_so():
    device = Device()
    device.backend.blocked = True
    assert said(device, TEXT.encode()).startswith(
        "Nothing was imported. The browser's storage is blocked"
    )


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
    assert read(data) == read(TEXT.encode())


BAD_GAME = json.loads(TEXT)["games"][0] | {"moves": "4444444", "start": 0}
BAD_FILES = {
    "empty": (b" \r\n", "the file is empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\xff", "not a Connect Four backup"),
    "other JSON": (b'{"name": "x"}', "not a Connect Four backup"),
    "deep": (b"[" * 5000, "nested more than 20 deep"),
    "cut off": (TEXT.encode()[:400], r"cut off or damaged at line \d+"),
    "cut off UTF-16": (TEXT.encode("utf-16")[:801], "cut off"),
    "comment": (f"// mine\n{TEXT}".encode(), "damaged at line 1"),
    "huge": (TEXT.encode().ljust(50_000_001), "over 50 MB"),
    "newer": (edited(version=99), "newer version"),
    "mistyped opponent": (TEXT.replace("perfect", "Perfect ").encode(), "not the id of a player"),
    "newer opponent": (TEXT.replace("perfect", "unicorn").encode(), "entry 2.*update the game"),
    "no games": (edited(games=None), '"games" is missing'),
    "bad game": (edited(games=[BAD_GAME]), 'entry 1 of "games".*column 4 is full'),
    "bad puzzle": (edited(puzzles=[{"moves": "44", "line": "1"}]), "not a win"),
    "bad set-aside": (edited(set_aside={"x": 1}), "not text"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(name):
    data, cause = BAD_FILES[name]
    device = Device().play(local_of("44"))
    before = dict(device.backend.items)
    with pytest.raises(BackupError, match=cause):
        import_into(device, data)
    assert device.backend.items == before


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


@settings(max_examples=200)
@given(st.binary() | SPLICED | damaged_documents())
def test_junk_is_refused_whole_or_imported_as_sound_data(data):
    device = Device()
    try:
        import_into(device, data)
    except BackupError:
        assert device.backend.items == {}
    else:
        read(export(device))
        assert device.told == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_is_told_from_a_file_of_games_even_when_it_is_cut_off(encoding):
    text = run_to_end(backup.export(Device().play(local_of("44")).saves))
    assert all(
        backup.is_backup(decode(part.encode(encoding)))
        for part in (text, text[:60], f"```json\n{text}```")
    )
    games = ['{"moves": "4455"}', '[Event "connect4-backup"]\n1. d1', "4455"]
    assert not any(backup.is_backup(decode(each.encode(encoding))) for each in games)
