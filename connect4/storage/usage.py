"""What takes the room in the browser's storage, with each import of games by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from connect4.engine.pausable import Pausable
from connect4.storage import documents, progress
from connect4.storage.bot_grades import BOT_GRADES
from connect4.storage.bots import BOTS
from connect4.storage.friend_games import FRIEND_GAMES
from connect4.storage.local_games import GAMES
from connect4.storage.revisions import Revision
from connect4.storage.store import CACHES, PREFIX, Store
from connect4.storage.studies import STUDIES, time_in

# Before format version 8, the games of an import were dated a millisecond apart, with gaps where
# one was here already. Nobody keeps two studies by hand within this many milliseconds.
OLD_IMPORT_GAP = 200


class Sort(Enum):
    IMPORT = auto()
    GAMES = auto()
    STUDIES = auto()
    BOTS = auto()
    PROGRESS = auto()
    OTHER = auto()
    OTHER_SITES = auto()  # all of an owner's GitHub Pages sites share one storage


_PREFIXES = {
    Sort.GAMES: (*GAMES.prefixes, FRIEND_GAMES.key),
    Sort.STUDIES: STUDIES.prefixes,
    Sort.BOTS: (BOTS.key, BOT_GRADES.key),
    Sort.PROGRESS: tuple(kind.key for kind in progress.KINDS),
}


@dataclass(slots=True)
class Share:
    sort: Sort
    size: int = 0  # in characters, which is how browsers count
    keys: list[str] = field(default_factory=list)


def survey(store: Store) -> Pausable[list[Share]]:
    """Return the shares, the largest first. An imported game that was changed counts as a study."""
    sizes, untouched = {}, []
    for key in sorted(store.keys("") - set(CACHES)):
        text = store.get(key) or ""
        sizes[key] = len(PREFIX + key) + len(text)
        if key.startswith(STUDIES.key) and _is_untouched(text):
            untouched.append(key)
        yield
    shares = [Share(Sort.IMPORT, sum(map(sizes.pop, keys)), keys) for keys in _imports(untouched)]
    by_sort = {sort: Share(sort) for sort in Sort}
    for key, size in sizes.items():
        sort = next((s for s, starts in _PREFIXES.items() if key.startswith(starts)), Sort.OTHER)
        by_sort[sort].size += size
        by_sort[sort].keys.append(key)
        yield
    by_sort[Sort.OTHER_SITES].size = store.size_of_other_sites()
    shares += (share for share in by_sort.values() if share.size)
    return sorted(shares, key=lambda share: share.size, reverse=True)


def _is_untouched(text: str) -> bool:
    """Say whether a stored study is as it was imported, without replaying its moves."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        document = dict(documents.as_document(documents.parse(text)))
        study_id, _ = str(document.pop("id")), document.pop("version")
        time_in(study_id)
        if "." in study_id:
            return not Revision.read(str(document["rev"])).is_edited
        return study_id.endswith(documents.checksum(documents.dumps(document)))
    return False


def _imports(keys: list[str]) -> Iterator[list[str]]:
    """Group the keys of untouched studies, which are in order, by the import that made them."""
    batches, old = defaultdict(list), {}
    for key in keys:
        if "." in key:
            batches[key.partition("-")[2].partition(".")[0]].append(key)
        else:
            with suppress(ValueError):
                old[key] = time_in(key.removeprefix(STUDIES.key))
    yield from batches.values()

    # A study that shares its time with another may have been kept by hand just before an import.
    sharing, runs, last = Counter(old.values()), list[list[str]](), None
    for key, time in old.items():
        if sharing[time] == 1:
            if last is None or time - last > OLD_IMPORT_GAP:
                runs.append([])
            runs[-1].append(key)
            last = time
    yield from (run for run in runs if len(run) > 1)
