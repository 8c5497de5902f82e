"""A study that a person has kept, or a game that they imported: its stored form and its merge."""

import re
from typing import NamedTuple

from connect4.language import npgettext
from connect4.rules import notation
from connect4.rules.game import DIGITS
from connect4.rules.study import Study
from connect4.storage import documents
from connect4.storage.documents import LAST_TIME, Document, FormatError, field, number
from connect4.storage.kind import Editable
from connect4.text import writer

_ID = re.compile(r"[0-9a-f]{12}-[0-9a-f]{8}(\.[0-9]{5})?")


class KeptStudy(NamedTuple):
    """A study with its id, which is `TIME-SUM`, or `TIME-SUM.NUMBER` if it was imported.

    `TIME` is when it was first kept, so the keys alone give the order of a list. `SUM` is a
    checksum of what it held then, or of the whole import.
    """

    id: str
    study: Study

    @classmethod
    def new(cls, study: Study, milliseconds: int) -> "KeptStudy":
        return cls(f"{milliseconds:012x}-{documents.checksum(contents(study))}", study)

    @property
    def time(self) -> int:
        return time_in(self.id)


def time_in(study_id: str) -> int:
    """Return when the study was first kept, in milliseconds since 1970."""
    return int(study_id.partition("-")[0], 16)


def _write_contents(study: Study) -> Document:
    optional = {
        "start": study.start,
        "notes": {notation.digits(move): study.notes[move] for move in sorted(study.notes)},
        "tags": dict(study.tags),
    }
    lines = [notation.digits(line) for line in study.lines]
    return {"lines": lines, **documents.without_defaults(optional)}


def contents(study: Study) -> str:
    return documents.dumps(_write_contents(study))


def _read(document: Document) -> KeptStudy:
    study_id, texts = field(document, "id", str), field(document, "lines", list)
    if not _ID.fullmatch(study_id) or time_in(study_id) > LAST_TIME * 1000:
        raise FormatError('its "id" is not the id of a study')
    if not texts:
        raise FormatError('its "lines" are empty')
    lines = [documents.game({"moves": text}).moves for text in texts]
    notes, tags = (field(document, name, dict, default={}) for name in ("notes", "tags"))
    if not all(isinstance(text, str) for text in (*notes.values(), *tags.values())):
        raise FormatError('its "notes" or "tags" hold something that is not text')
    if not all(re.fullmatch(r"\w+", name) for name in tags) or writer.MADE_UP in tags:
        raise FormatError('one of its "tags" has a name that cannot be used')
    start = number(document, "start", len(lines[0]), default=0)
    study = Study((lines[0],), {}, start, tags).with_lines(lines)
    by_move = {tuple(map(DIGITS.find, moves)): text for moves, text in notes.items()}
    if not all(map(study.has, by_move)):  # any other character has become -1
        raise FormatError('one of its "notes" is on a move that it does not have')
    return KeptStudy(study_id, study.with_notes(by_move))


def family_of(study_id: str) -> str:
    """Leave out an import's time, so that one file imported on two devices gives one set."""
    return study_id.partition("-")[2] if "." in study_id else study_id


STUDIES = Editable(
    key="study:",
    version=8,
    read=_read,
    write=lambda kept: {"id": kept.id, **_write_contents(kept.study)},
    name=lambda kept: kept.id,
    section="studies",
    noun=lambda n: npgettext("import report", "{n} study", "{n} studies", n),
    combine=lambda one, other: one if one.study == other.study else None,
    family=lambda kept: family_of(kept.id),
    copy=lambda kept, digits: kept._replace(id=f"{kept.time:012x}-{digits}"),
)
