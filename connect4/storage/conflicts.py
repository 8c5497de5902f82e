"""Decides which versions of one thing are kept. It looks only at them, so all devices agree."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from connect4.storage import documents
from connect4.storage.kind import Editable, Version
from connect4.storage.revisions import Revision

T = TypeVar("T")


def resolve(
    kind: Editable[T], family: str, versions: Sequence[Version[T]]
) -> dict[str, Version[T]]:
    """Return the versions to keep, by key.

    A descendant replaces its ancestors, versions that do not contradict each other become one, and
    true conflicts are all kept. A copy keeps its revision, so a later edit of the same version on
    another device replaces that copy and makes no third.
    """
    kept = [version for version in versions if not _has_descendant(version, versions)]
    if len(kept) > 1:
        kept = _separated(kind, family, _combined(kind, kept))
    return dict(zip(kind.keys_for([version.value for version in kept]), kept, strict=True))


def _has_descendant(version: Version[T], others: Iterable[Version[T]]) -> bool:
    revision = version.revision
    return any(other.revision != revision and other.revision.includes(revision) for other in others)


def _combined(kind: Editable[T], versions: list[Version[T]]) -> list[Version[T]]:
    """Return them with the preferred first, and no two left that could be one."""
    # A copy comes before its original, so that it keeps the id that some device has given it.
    versions.sort(key=lambda v: (v.origin, kind.preference(v.value), str(v.revision)), reverse=True)
    for place, one in enumerate(versions):
        for other in versions[place + 1 :]:
            if (value := kind.combine(one.value, other.value)) is not None:
                both = Version(value, Revision.joining([one.revision, other.revision]), one.origin)
                rest = [each for each in versions if each is not one and each is not other]
                return _combined(kind, [both, *rest])
    return versions


def _separated(kind: Editable[T], family: str, versions: list[Version[T]]) -> list[Version[T]]:
    """Give each version an id and a revision that no earlier one in the list has."""
    kept: list[Version[T]] = []
    for version in versions:
        if any(version.revision == other.revision for other in kept):  # a file was edited by hand
            version = replace(version, revision=kind.first_revision(version.value))
        while _shares_a_key(kind, version, kept):
            digits = documents.checksum(documents.dumps(kind.write(version.value)))
            version = Version(kind.copy(version.value, digits), version.revision, family)
        kept.append(version)
    return kept


def _shares_a_key(kind: Editable[T], version: Version[T], others: list[Version[T]]) -> bool:
    *taken, key = kind.keys_for([each.value for each in (*others, version)])
    return key in taken
