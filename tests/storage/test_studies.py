import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.storage.documents import FormatError
from connect4.storage.kinds import STUDIES
from connect4.storage.study_formats import KeptStudy, read_study, write_study
from connect4.text.reader import read
from connect4.text.writer import study_text
from tests.storage.backups import export, import_into
from tests.support import Device, json_values, line, study_of

STUDY = study_of("4455", "441").with_note(line("441"), "why").named("Mine")
KEPT = KeptStudy.new(STUDY, 10**12)


def device_with(study):
    device = Device()
    device.saves.put(STUDIES, KEPT._replace(study=study))
    return device


@pytest.mark.parametrize(
    ("theirs", "kept"),
    [
        (STUDY.delete(line("445")), [STUDY]),
        (STUDY.add(line("3")), [STUDY.add(line("3"))]),
        (STUDY.with_note(line("441"), "no"), [STUDY, STUDY.with_note(line("441"), "no")]),
    ],
    ids=["older", "further", "another way"],
)
def test_a_backup_loses_neither_devices_work_and_a_second_import_changes_nothing(theirs, kept):
    device, backup = device_with(STUDY), export(device_with(theirs))
    import_into(device, backup)
    assert [each.study for each in device.saves.all(STUDIES)] == kept
    assert not import_into(device, backup).added


@given(st.sampled_from(["id", "lines", "notes", "tags", "start"]), json_values())
def test_a_damaged_study_is_refused_or_is_a_whole_one(name, value):
    document = json.loads(json.dumps(write_study(KEPT))) | {name: value}
    try:
        study = read_study(document).study
    except FormatError:
        return
    assert read(study_text(study)).study.lines == study.lines
