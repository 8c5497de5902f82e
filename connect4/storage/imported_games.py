"""Keeps the games of a file as studies, and tells them from those that a person made."""

import zlib
from collections.abc import Iterator, Sequence

from connect4.engine.pausable import Pausable
from connect4.rules.study import NAME, Study
from connect4.storage.kind import Version
from connect4.storage.revisions import Revision, new_writer
from connect4.storage.saves import Saves
from connect4.storage.studies import STUDIES, KeptStudy, contents, family_of


def keep(saves: Saves, studies: Sequence[Study], now: int) -> Iterator[bool | None]:
    """Keep each study that is not yet here. Raises `StorageError` when there is no more room.

    It yields whether each was new, and None wherever else the work can pause.
    """
    ids, known, checksum = saves.names(STUDIES), set(), 0
    for each in ids:
        if kept := saves.get(STUDIES, each):
            known.add(contents(kept.study))
        yield None
    texts = []
    for study in studies:
        texts.append(contents(study))
        checksum = zlib.crc32(texts[-1].encode(), checksum)
        yield None

    batch, families = f"{checksum:08x}", set(map(family_of, ids))
    deleted, second_batch = saves.deletions(), new_writer()
    # They are numbered downward, so that a list of the newest shows them as the file does.
    for count, study, text in zip(range(len(studies), 0, -1), studies, texts, strict=True):
        kept = KeptStudy(f"{now:012x}-{batch}.{count:05}", study)
        if is_new := text not in known and family_of(kept.id) not in families:
            revision = Revision().after_batch(batch, count)
            if deleted.covers(revision):
                revision = revision.after_batch(second_batch, count)
            with saves.store.raising():
                saves.write(STUDIES, STUDIES.key_of(kept), Version(kept, revision))
            known.add(text)
        yield is_new


def own_and_imported(saves: Saves) -> Pausable[tuple[list[str], list[str]]]:
    """Return the ids of the person's own studies, named ones on top, and those of the imports."""
    named, unnamed, imported = list[str](), list[str](), list[str]()
    for each in sorted(saves.names(STUDIES), reverse=True):
        is_named = f'"{NAME}":' in (saves.store.get(STUDIES.key + each) or "")  # without parsing
        (named if is_named else imported if "." in each else unnamed).append(each)
        yield
    return named + unnamed, imported
