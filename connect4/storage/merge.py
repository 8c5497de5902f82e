"""Merges a backup into the device. Nothing is deleted or restored without the person's word."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from connect4.engine.pausable import Pausable
from connect4.language import npgettext
from connect4.players.local_game import LocalGame
from connect4.storage import conflicts, workshop
from connect4.storage.backup import Backup
from connect4.storage.games import LATEST
from connect4.storage.kind import Editable, Kind, Noun, Version
from connect4.storage.local_games import GAMES
from connect4.storage.revisions import new_writer
from connect4.storage.saves import DELETIONS, SET_ASIDE, Saves
from connect4.storage.store import Failure, StorageError

T = TypeVar("T")


class Answers(NamedTuple):
    """What the person has decided. Until they do, this device keeps what it has and lacks."""

    delete: bool | None = None  # what the file's device deleted. False keeps it, on that one too
    restore: bool = False  # what is in the file, and was deleted


class Thing(NamedTuple):
    noun: Noun
    value: object


@dataclass(slots=True)
class Report:
    """Counters are by noun."""

    imported: Counter[Noun] = field(default_factory=Counter)  # new here, or changed
    doubled: Counter[Noun] = field(default_factory=Counter)  # in conflict, so both are kept
    left_out: Counter[Noun] = field(default_factory=Counter)
    failure: Failure | None = None  # why anything was left out
    to_delete: list[Thing] = field(default_factory=list)  # what `Answers.delete` is about
    to_restore: list[Thing] = field(default_factory=list)


def merge(saves: Saves, backup: Backup, answers: Answers) -> Pausable[Report]:
    """Store what the file adds, as far as there is room. Merge it again to give answers."""
    return _Merge(saves, backup, answers).run()


def _set_aside_items(n: int) -> str:
    # Translators: saved data that could not be read, and is kept apart, unchanged.
    return npgettext("import report", "{n} set-aside item", "{n} set-aside items", n)


class _Family(NamedTuple):
    kind: Editable[Any]
    name: str
    keys: list[str]  # of this device's versions
    incoming: list[Version[Any]]


class _Step(NamedTuple):
    noun: Noun | None
    write: Callable[[], bool]  # says whether anything was imported


class _Merge:
    def __init__(self, saves: Saves, backup: Backup, answers: Answers) -> None:
        self._saves, self._backup, self._answers = saves, backup, answers
        self._report = Report()
        self._deleted = saves.deletions()
        for version in backup.sections[DELETIONS]:
            self._deleted = self._deleted.union(version.value)
        self._batch, self._numbers = new_writer(), count()

    def run(self) -> Pausable[Report]:
        """Store the file's values, beginning with those that would be missed most."""
        freeing: list[_Step] = []  # these can only delete, and so make room for the rest
        steps: list[_Step] = []
        for kind, versions in self._backup.sections.items():
            if isinstance(kind, Editable):
                families = yield from self._families(kind, versions)
                freeing += (self._step_for(each) for each in families if not each.incoming)
                arriving = [each for each in families if each.incoming]
                if kind is GAMES and arriving:
                    arriving.sort(key=self._urgency)
                    steps.insert(0, self._step_for(arriving.pop(0)))
                steps += map(self._step_for, arriving)
            elif kind is not DELETIONS:
                steps += (_Step(kind.noun, partial(self._combine, kind, v.value)) for v in versions)
        for name, text in self._backup.set_aside.items():
            steps.append(_Step(_set_aside_items, partial(self._add_text, SET_ASIDE + name, text)))
        for step in (*freeing, *steps, _Step(None, self._record_deletions)):
            self._take(step)
            yield
        workshop.erase_unowned_grades(self._saves)
        return self._report

    def _take(self, step: _Step) -> None:
        try:
            with self._saves.store.raising():
                if step.write() and step.noun:
                    self._report.imported[step.noun] += 1
        except StorageError as error:
            if step.noun:
                self._report.left_out[step.noun] += 1
                self._report.failure = error.failure

    def _families(self, kind: Editable[T], incoming: list[Version[T]]) -> Pausable[list[_Family]]:
        """Return each family that the file may change."""
        held = {}
        for key in sorted(self._saves.store.keys(*kind.prefixes)):
            if version := self._saves.read(kind, key):
                held[key] = version
            yield
        origins = {kind.family(v.value): v.origin for v in (*held.values(), *incoming) if v.origin}

        def family_of(version: Version[T]) -> str:
            return origins.get(own := kind.family(version.value), own)

        keys, theirs = defaultdict(list), defaultdict(list)
        for version in incoming:
            theirs[family_of(version)].append(version)
        for key, version in held.items():
            keys[family_of(version)].append(key)
        families = []
        for name in sorted({*keys, *theirs}, reverse=True):
            ours = [held[key] for key in keys[name]]
            if any(v not in ours for v in theirs[name]) or any(map(self._is_deleted, ours)):
                families.append(_Family(kind, name, keys[name], theirs[name]))
            yield
        return families

    def _urgency(self, family: _Family) -> tuple[bool, bool, int]:
        """Order games: the latest, then the unfinished, then the finished from the newest."""
        is_latest = any(v.value.id == family.name for v in self._backup.sections[LATEST])
        local: LocalGame = family.incoming[0].value
        return not is_latest, local.is_over, -(local.ended or local.began)

    def _step_for(self, family: _Family) -> _Step:
        return _Step(family.kind.noun, partial(self._merge_family, *family))

    def _merge_family(
        self, kind: Editable[T], name: str, keys: list[str], incoming: list[Version[T]]
    ) -> bool:
        saves = self._saves
        # Read again, as another tab may have written since the families were found.
        wanted = {*keys, *(kind.key_of(version.value) for version in incoming)}
        held = {key: version for key in sorted(wanted) if (version := saves.read(kind, key))}
        ours = list(held.values())
        theirs = [v for v in incoming if not any(kind.is_foreign(o.value, v.value) for o in ours)]
        live = [version for version in (*ours, *theirs) if not self._is_deleted(version)]
        staying = list(self._without_deleted(kind, ours, live))
        restored = list(self._restored(kind, theirs, [*live, *staying]))
        kept = conflicts.resolve(kind, name, [*live, *staying, *restored])

        # A version that moves to a new key is written there before its old key is overwritten.
        for key in sorted(kept, key=held.__contains__):
            if kept[key] != held.get(key):
                saves.read(kind, key)
                saves.write(kind, key, kept[key])
        for key in held.keys() - kept.keys():
            saves.remove(kind, key)
        if kind is not GAMES and len(kept) > len(held) > 0 and not restored:
            self._report.doubled[kind.noun] += 1
        return any(version.value not in (o.value for o in ours) for version in kept.values())

    def _without_deleted(
        self, kind: Editable[T], ours: list[Version[T]], live: list[Version[T]]
    ) -> Iterator[Version[T]]:
        """Yield those of our versions that were deleted elsewhere, but stay here."""
        doomed = self._deleted_among(ours, live)
        self._report.to_delete += (Thing(kind.noun, version.value) for version in doomed[:1])
        if self._answers.delete is None:
            yield from doomed
        elif not self._answers.delete:
            yield from map(self._revived, doomed)

    def _restored(
        self, kind: Editable[T], theirs: list[Version[T]], kept: list[Version[T]]
    ) -> Iterator[Version[T]]:
        """Yield those of the file's versions that were deleted, and are wanted back."""
        gone = self._deleted_among(theirs, kept)
        self._report.to_restore += (Thing(kind.noun, version.value) for version in gone[:1])
        if self._answers.restore:
            yield from map(self._revived, gone)

    def _deleted_among(
        self, versions: Iterable[Version[T]], kept: Sequence[Version[T]]
    ) -> list[Version[T]]:
        """Return the deleted ones, but for any that lives on in a version that is kept."""
        deleted = filter(self._is_deleted, versions)
        return [v for v in deleted if not any(k.revision.includes(v.revision) for k in kept)]

    def _is_deleted(self, version: Version[Any]) -> bool:
        return self._deleted.covers(version.revision)

    def _revived(self, version: Version[T]) -> Version[T]:
        """Return it as an edit that no deletion has seen."""
        revision = version.revision.after_batch(self._batch, next(self._numbers))
        return replace(version, revision=revision)

    def _record_deletions(self) -> bool:
        """Take over the file's record of deletions, unless a question about it is still open."""
        is_settled = self._answers.delete is not None or not self._report.to_delete
        known = self._saves.deletions()
        if is_settled and (both := known.union(self._deleted)) != known:
            self._saves.put(DELETIONS, both)
        return False

    def _combine(self, kind: Kind[T], theirs: T) -> bool:
        held = self._saves.read(kind, kind.key_of(theirs))
        both = [held.value, theirs] if held else [theirs, theirs]
        value = kind.combine(*sorted(both, key=kind.preference, reverse=True))
        assert value is not None, "only an editable kind has conflicts"
        if held is None or kind.write(value) != kind.write(held.value):
            self._saves.put(kind, value)
        return held is None or value != held.value

    def _add_text(self, key: str, text: str) -> bool:
        if is_new := self._saves.store.get(key) is None:
            self._saves.store.put(key, text)
        return is_new
