import pytest

from connect4.engine.pausable import run_to_end
from connect4.rules import GameError
from connect4.storage.studies import STUDIES
from connect4.text.decoding import decode
from connect4.ui.dialogs.importer import session, state, view
from tests.support import Device

TEXT = '4455\n448\n\n[Red "Zoë"]\n\n1. d1 {é} d2\n3/12/24 44\n4455\n337\n'


def find(text, from_zero=None):
    return run_to_end(state.find(text, from_zero, lambda _: None))


def keep(device, found, now=10**12):
    return run_to_end(session.keep(device.saves, found, now, lambda _: None))


def moves(found):
    return [str(study.game) for study in found.studies]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_gives_its_games_and_names_each_bad_line(encoding, line_end):
    found = find(decode(TEXT.replace("\n", line_end).encode(encoding)))
    assert moves(found) == ["4455", "44", "4455", "337"]
    assert found.studies[1].tags == {"Red": "Zoë"}
    assert [line[:7] for line in view.faults(found).splitlines()] == ["Line 2:", "Line 7:"]


def test_letters_that_could_not_be_decoded_are_not_kept_damaged():
    assert "Line 4: it has letters that are not UTF-8" in view.faults(
        find(decode(TEXT.encode("cp1252")))
    )


def test_games_with_a_zero_speak_for_the_rest_of_the_file_unless_the_person_does():
    assert moves(find("3344\n330")) == ["4455", "441"]
    assert "no 0 and no 7: counted from 0" in view.describe_found(find("3344\n330"))
    assert moves(find("3344\n330", from_zero=False)) == ["3344"]
    assert moves(find("3344\n337", from_zero=True)) == ["4455"]


def test_a_game_that_counts_the_other_way_is_named():
    found = find("337\n330\n3344\nd1")
    assert moves(found) == ["337", "3344", "4"]
    assert view.faults(found).startswith("Line 2: it has a 0, but the other games count")


def test_a_sheet_in_a_windows_encoding_loses_no_game_to_a_name():
    assert moves(find(decode("name;moves\nZoë;4455".encode("cp1252")))) == ["4455"]


def test_games_are_listed_as_in_the_file_and_a_second_import_adds_nothing():
    device = Device()
    assert keep(device, find(TEXT)) == session.Kept(added=3, known=1)
    assert keep(device, find(TEXT), now=2 * 10**12) == session.Kept(known=4)
    newest_first = reversed(device.saves.all(STUDIES))
    assert [str(kept.study.game) for kept in newest_first] == ["4455", "44", "337"]


def test_a_full_storage_keeps_what_fits_and_says_what_did_not():
    device = Device()
    device.backend.writes_left = 2
    assert "left out the last 1 game" in view.describe_kept(keep(device, find(TEXT)))
    assert len(device.reloaded().saves.all(STUDIES)) == 2


def test_the_limits_are_named(monkeypatch):
    monkeypatch.setattr(state, "MAX_GAMES", 2)
    assert len(find("44\n45").studies) == 2
    with pytest.raises(GameError, match="over 2 games: split it at line 4"):
        find("44\n45\n\n46")
    with pytest.raises(GameError, match="over 5 MB"):
        find(" " * 5_000_001)
