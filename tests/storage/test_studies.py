import json

from hypothesis import given
from hypothesis import strategies as st

from connect4.storage.documents import FormatError
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.text.reader import read
from connect4.text.writer import study_text
from tests.support import json_values, line, study_of

STUDY = study_of("4455", "441").with_note(line("441"), "why").named("Mine")
KEPT = KeptStudy.new(STUDY, 10**12)


@given(st.sampled_from(["id", "lines", "notes", "tags", "start"]), json_values())
def test_a_damaged_study_is_refused_or_is_a_whole_one(name, value):
    document = json.loads(json.dumps(STUDIES.write(KEPT))) | {name: value}
    try:
        study = STUDIES.read(document).study
    except FormatError:
        return
    assert read(study_text(study)).study.lines == study.lines
