"""The stored form of a study, as docs/saves.md describes it."""

import re
from typing import NamedTuple

from connect4.rules import GameError, notation
from connect4.rules.study import Study
from connect4.storage import documents, formats
from connect4.storage.documents import Document, FormatError, field, number
from connect4.text import writer

_ID = re.compile("[0-9a-f]{12}-[0-9a-f]{8}")


class KeptStudy(NamedTuple):
    """Its id is the time when it was first kept, and a checksum of what it held then.

    So the keys alone give the order of a list, and the few studies that a new one may repeat.
    """

    id: str
    study: Study

    @classmethod
    def new(cls, study: Study, milliseconds: int) -> "KeptStudy":
        return cls(f"{milliseconds:012x}-{checksum(study)}", study)

    @property
    def time(self) -> int:
        """In milliseconds since 1970."""
        return int(self.id.partition("-")[0], 16)


def checksum(study: Study) -> str:
    return documents.checksum(documents.dumps(_write(study)))


def write_study(kept: KeptStudy) -> Document:
    return {"id": kept.id, **_write(kept.study)}


def read_study(document: Document) -> KeptStudy:
    study_id, texts = field(document, "id", str), field(document, "lines", list)
    if not _ID.fullmatch(study_id) or KeptStudy(study_id, Study()).time > formats.LAST_TIME * 1000:
        raise FormatError('its "id" is not the id of a study')
    if not texts:
        raise FormatError('its "lines" are empty')
    lines = [formats.read_game({"moves": text}).moves for text in texts]
    notes, tags = (field(document, name, dict, default={}) for name in ("notes", "tags"))
    if not all(isinstance(text, str) for text in (*notes.values(), *tags.values())):
        raise FormatError('its "notes" or "tags" hold something that is not text')
    if not all(re.fullmatch(r"\w+", name) for name in tags) or writer.MADE_UP in tags:
        raise FormatError('one of its "tags" has a name that cannot be used')
    start = number(document, "start", len(lines[0]), default=0)
    study = Study((lines[0],), {}, start, tags).with_lines(lines)
    by_move = {}
    for moves, text in notes.items():
        try:
            move = notation.from_digits(moves).moves
        except GameError:
            move = None
        if move is None or not study.has(move):
            raise FormatError('one of its "notes" is on a move that it does not have')
        by_move[move] = text
    return KeptStudy(study_id, study.with_notes(by_move))


def reconcile(ours: KeptStudy, theirs: KeptStudy) -> KeptStudy | None:
    """A study that has changed in different ways on two devices is kept twice."""
    if ours.study.includes(theirs.study):
        return None
    if theirs.study.includes(ours.study):
        return theirs
    return KeptStudy.new(theirs.study, theirs.time + 1)


def _write(study: Study) -> Document:
    optional = {
        "start": study.start,
        "notes": {notation.digits(move): study.notes[move] for move in sorted(study.notes)},
        "tags": dict(study.tags),
    }
    lines = [notation.digits(line) for line in study.lines]
    return {"lines": lines} | {name: value for name, value in optional.items() if value}
