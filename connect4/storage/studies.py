"""The studies that a person has kept."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from connect4.rules.study import Study
from connect4.storage.kinds import STUDIES
from connect4.storage.saves import Saves
from connect4.storage.study_formats import KeptStudy, checksum


def newest(saves: Saves, limit: int) -> tuple[list[KeptStudy], int]:
    """Only these are read. The number is that of all."""
    ids = saves.names(STUDIES)
    found = (saves.get(STUDIES, each) for each in sorted(ids, reverse=True)[:limit])
    return [kept for kept in found if kept], len(ids)


def delete(saves: Saves, ids: Iterable[str]) -> None:
    saves.store.erase(STUDIES.key + each for each in ids)


def keep_new(saves: Saves, studies: Iterable[Study], now: int) -> Iterator[bool]:
    """Keep each that is not yet here, and say whether it was new. Raises `StorageError`.

    Each is dated a millisecond before the last, so a list shows them in the order given.
    """
    ids = defaultdict(list)  # by checksum
    for each in saves.names(STUDIES):
        ids[each.partition("-")[2]].append(each)
    for place, study in enumerate(studies):
        alike = ids[checksum(study)]
        stored = (saves.get(STUDIES, each) for each in alike)
        is_new = not any(kept and kept.study.includes(study) for kept in stored)
        if is_new:
            kept = KeptStudy.new(study, now - place)
            with saves.store.raising():
                saves.add(STUDIES, kept)
            alike.append(kept.id)
        yield is_new
