"""Two devices that pass backups to and fro. test_three_devices.py tries every order."""

import json
from dataclasses import replace

import pytest

from connect4.engine.pausable import run_to_end
from connect4.players.registry import EASY
from connect4.rules.study import Study
from connect4.storage import imported_games, usage
from connect4.storage.bots import BOTS, Bot
from connect4.storage.friend_games import FRIEND_GAMES
from connect4.storage.local_games import GAMES
from connect4.storage.merge import Answers
from connect4.storage.settings import ColourScheme, Settings, read_settings, save_settings
from connect4.storage.store import PREFIX
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.storage.usage import Sort
from connect4.ui.dialogs.importer import backup_words as view
from tests.storage.backups import exchange, export, import_into, opened, said
from tests.support import RED_WINS, Device, line, local_of, random_game, storage_with, study_of

STUDY = study_of("4455", "441").with_note(line("441"), "why").named("Mine")
KEPT = KeptStudy.new(STUDY, 10**12)


def as_version_7(kept):
    return {
        STUDIES.key_of(kept): json.dumps(
            {"version": 5, **STUDIES.write(kept)}, separators=(",", ":")
        )
    }


@pytest.fixture(params=["kept by this release", "kept by an earlier one"])
def devices(request):
    """Each has the same study."""
    if "earlier" in request.param:
        return [Device(storage_with(**as_version_7(KEPT))) for _ in range(2)]
    phone, laptop = Device(), Device()
    phone.saves.put(STUDIES, KEPT)
    exchange(phone, laptop)
    return phone, laptop


def studies(device):
    return [kept.study for kept in device.saves.all(STUDIES)]


def edit(device, study):
    device.saves.put(STUDIES, KEPT._replace(study=study))


def delete_studies(device, keys=None):
    run_to_end(device.saves.delete(STUDIES, keys or sorted(device.saves.store.keys("study:"))))


def import_games(device, count, now=10**12, first=0):
    games = [Study((random_game(seed, 20).moves,)) for seed in range(first, first + count)]
    return sum(filter(None, imported_games.keep(device.saves, games, now)))


@pytest.mark.parametrize(
    "edited",
    [
        STUDY.named("Another name"),
        STUDY.with_note(line("441"), "because"),
        STUDY.promote(line("441")),
        STUDY.delete(line("441")),
    ],
    ids=["renamed", "note", "promoted", "variation deleted"],
)
def test_an_edit_on_one_device_arrives_and_an_older_backup_does_not_undo_it(devices, edited):
    phone, laptop = devices
    older = export(laptop)
    edit(phone, edited)
    assert said(laptop, export(phone)) == "Imported: 1 study."
    for device in phone, laptop:
        assert said(device, older).startswith("Nothing new")
        assert device.saves.all(STUDIES) == [KEPT._replace(study=edited)]


def test_a_conflict_keeps_both_and_later_edits_make_no_third(devices):
    phone, laptop = devices
    edit(laptop, STUDY.named("Laptop"))
    for number in range(4):
        edit(phone, STUDY.named(f"Phone {number}"))
        assert ("kept twice" in said(laptop, export(phone))) == (number == 0)
        assert sorted(s.tags["Name"] for s in studies(laptop)) == ["Laptop", f"Phone {number}"]
    exchange(phone, laptop)
    assert export(phone) == export(laptop)
    assert len(studies(phone)) == 2


def test_both_devices_make_the_same_copy_of_a_conflict_by_themselves(devices):
    for number, device in enumerate(devices):
        edit(device, STUDY.named(str(number)))
    files = [export(device) for device in devices]
    for device, file in zip(devices, reversed(files), strict=True):
        import_into(device, file)
    assert export(devices[0]) == export(devices[1])


def test_a_copy_of_the_storage_is_a_device_of_its_own(devices):
    phone, _ = devices
    edit(phone, STUDY.named("First"))
    clone = Device(storage_with())
    clone.backend.items |= phone.backend.items
    edit(clone, STUDY.named("Clone"))
    for name in "Second", "Third":
        edit(phone, STUDY.named(name))
    exchange(phone, clone)
    assert sorted(study.tags["Name"] for study in studies(phone)) == ["Clone", "Third"]


def test_a_backup_that_was_edited_by_hand_overwrites_nothing(devices):
    phone, _ = devices
    edited = export(phone).replace(b"Mine", b"Typed")
    for _ in range(2):
        import_into(phone, edited)
        assert sorted(study.tags["Name"] for study in studies(phone)) == ["Mine", "Typed"]
    delete_studies(phone, [STUDIES.key_of(KEPT)])
    assert not import_into(phone, export(phone)).to_delete


def test_a_deletion_is_named_and_waits_for_an_answer(devices):
    phone, laptop = devices
    delete_studies(phone)
    for _ in range(2):
        asked = view.deletions(import_into(laptop, export(phone)), Answers())
        assert asked == ("Deleted on the other device, and still here: 1 study.", ["Mine"])
        assert studies(laptop) == [STUDY]
    assert said(laptop, export(phone), delete=True) == "Deleted: 1 study."
    assert export(laptop) == export(phone)


@pytest.mark.parametrize("is_edited", [True, False])
def test_what_was_edited_or_kept_on_purpose_comes_back_to_the_device_that_deleted_it(
    devices, is_edited
):
    phone, laptop = devices
    delete_studies(phone)
    if is_edited:
        edit(laptop, STUDY.named("Edited"))
    assert bool(import_into(laptop, export(phone), delete=False).to_delete) != is_edited
    assert said(phone, export(laptop)) == "Imported: 1 study."
    assert export(phone) == export(laptop)


def test_a_backup_undoes_a_deletion_only_when_asked_and_that_travels_too(devices):
    phone, laptop = devices
    before = export(phone)
    delete_studies(phone)
    exchange(phone, laptop)
    offer = view.restorable(import_into(phone, before), Answers())
    assert (offer.names, studies(phone)) == (["Mine"], [])
    assert said(phone, before, restore=True) == "Imported: 1 study."
    exchange(phone, laptop)
    assert studies(phone) == studies(laptop) == [STUDY]


def test_a_deleted_game_does_not_come_back_to_change_the_rating():
    phone, laptop = Device().play(local_of("1212")), Device()
    early = export(phone)
    exchange(phone.play(local_of(RED_WINS)), laptop)
    for file in export(laptop), early:
        import_into(phone.delete("a"), file)
        assert (phone.history.rating().games, phone.unfinished) == (0, {})


@pytest.mark.parametrize("helped_first", [True, False])
def test_a_game_that_ended_on_two_devices_gives_one_rating(helped_first):
    phone, laptop = Device().play(local_of(RED_WINS[:-1])), Device()
    exchange(phone, laptop)
    laptop.now += 60 if helped_first else -60
    phone.play(local_of(RED_WINS, assisted=True))
    laptop.play(local_of(RED_WINS))
    assert phone.history.rating().value != laptop.history.rating().value
    exchange(phone, laptop)
    assert phone.history.rating() == laptop.history.rating() == phone.reloaded().history.rating()
    assert (phone.history.rating().games, phone.finished) == (1, {"a": [RED_WINS]})


def test_an_undo_and_another_move_arrive_as_one_line():
    begun = local_of("4455")
    phone, laptop = Device().play(begun), Device()
    exchange(phone, laptop)
    exchange(phone.play(begun.undo(), begun.undo().play(0)), laptop)
    assert laptop.unfinished == {"a": ["441"]}


def test_each_setting_arrives_by_itself():
    phone, laptop = Device(), Device(now=1_700_000_000)
    save_settings(phone.saves, Settings(EASY))
    save_settings(laptop.saves, Settings(theme=ColourScheme.DARK))
    exchange(phone, laptop)
    save_settings(laptop.saves, replace(read_settings(laptop.saves), opponent=Settings().opponent))
    exchange(phone, laptop)  # the laptop's clock is years behind, and its choice is the later one
    assert (
        read_settings(phone.saves)
        == read_settings(laptop.saves)
        == Settings(theme=ColourScheme.DARK)
    )


def test_a_bots_code_is_never_overwritten_by_code_that_did_not_grow_from_it():
    phone, laptop = Device(), Device()
    for device, code in (phone, "ours"), (laptop, "theirs"):
        device.saves.put(BOTS, Bot("0123abcd", "Mine", code, 1))
    exchange(phone, laptop)
    assert sorted(bot.code for bot in phone.saves.all(BOTS)) == ["ours", "theirs"]


def test_values_without_a_revision_keep_the_one_that_released_backups_depend_on():
    saves = opened("v7", "storage").saves
    assert str(saves.read(BOTS, "bot:0123abcd").revision) == "MYTtJIWL"
    assert str(saves.read(GAMES, "playing:now").revision) == "A0xHy0aV"
    assert str(saves.read(STUDIES, "study:018bcfe56800-1c8446d6").revision) == "ijB8ROAa"
    assert str(saves.read(FRIEND_GAMES, "friend:0a0b0c0d-1").revision) == "Dakgn44t"


def test_one_file_of_games_that_was_imported_on_two_devices_is_kept_once():
    phone, laptop = Device(), Device()
    assert import_games(phone, 5) == import_games(laptop, 5, now=2 * 10**12) == 5
    exchange(phone, laptop)
    assert (export(phone), len(studies(phone))) == (export(laptop), 5)


def test_deleting_an_import_frees_its_room_and_it_can_be_imported_again():
    phone, laptop = Device(), Device()
    import_games(phone, 1500)
    exchange(phone, laptop)
    full = phone.backend.size
    delete_studies(phone)
    assert phone.backend.size < full / 200
    assert len(import_into(laptop, export(phone)).to_delete) == 1500
    assert import_games(phone, 1500) == 1500
    report = import_into(laptop, export(phone))
    assert (report.to_delete, len(studies(laptop))) == ([], 1500)


def test_the_storage_is_told_apart_with_each_import_by_itself():
    old = [KeptStudy.new(study_of("44"[: n % 3] + str(n + 1)), 10**11 - n) for n in range(6)]
    by_hand = KeptStudy.new(STUDY, old[2].time), KeptStudy.new(study_of("7"), 10**10)
    entries = {key: text for kept in (*old, *by_hand) for key, text in as_version_7(kept).items()}
    device = Device(storage_with(**entries)).play(local_of("44"))
    device.backend.items["another site"] = "x" * 9000
    import_games(device, 30)
    import_games(device, 10, first=30)
    changed = device.saves.all(STUDIES)[-1]
    device.saves.put(STUDIES, changed._replace(study=changed.study.named("Mine now")))

    shares = run_to_end(usage.survey(device.saves.store))
    assert sum(share.size for share in shares) == device.backend.size
    assert shares[0].sort is Sort.OTHER_SITES
    imports = [share.keys for share in shares if share.sort is Sort.IMPORT]
    assert sorted(map(len, imports)) in ([5, 9, 30], [5, 10, 29])
    for keys in imports:
        delete_studies(device, keys)
    assert {kept.id for kept in (*by_hand, changed)} <= device.saves.names(STUDIES)
    assert PREFIX + "playing:a" in device.backend.items


def test_on_a_full_device_what_a_file_deletes_makes_room_for_what_it_brings():
    phone, laptop = Device(), Device()
    import_games(phone, 20)
    exchange(phone, laptop)
    laptop.backend.room = laptop.backend.size
    delete_studies(phone)
    phone.play(local_of("44"))
    assert import_into(laptop, export(phone)).left_out == {GAMES.noun: 1}
    assert not import_into(laptop, export(phone), delete=True).left_out
    assert export(laptop) == export(phone)
