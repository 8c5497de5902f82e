"""How a stored thing is declared. Backups, merging and setting aside follow from that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from connect4.storage import documents
from connect4.storage.documents import Document
from connect4.storage.revisions import Revision

T = TypeVar("T")

Noun: TypeAlias = Callable[[int], str]
"""Names so many of a thing, as in "3 games". Kinds that share one are counted together."""


@dataclass(frozen=True, slots=True)
class Version(Generic[T]):
    """A value with its ancestry."""

    value: T
    revision: Revision
    origin: str = ""  # if a conflict made it a copy: the family of the value that it was part of


@dataclass(frozen=True, eq=False, kw_only=True)
class Kind(Generic[T]):
    """A thing that is never deleted, and whose values on two devices always combine into one."""

    key: str  # for a collection, the beginning of each key, which ends in a colon
    version: int  # the format version that gave it its present form
    read: Callable[[Document], T]
    write: Callable[[T], Document]
    name: Callable[[T], str] | None = None  # for a collection, the rest of a value's key
    section: str  # its name in a backup
    noun: Noun | None = None  # for the report of an import. Without one it is not reported
    # Makes one value of two that have the same key. They come in the order of `preference`.
    combine: Callable[[T, T], T | None] = lambda preferred, _other: preferred
    rank: Callable[[T], tuple[int, ...]] = lambda _: ()  # the higher one is preferred

    @property
    def prefixes(self) -> tuple[str, ...]:
        return (self.key,)

    def key_of(self, value: T) -> str:
        return self.key + self.name(value) if self.name else self.key

    def preference(self, value: T) -> tuple[tuple[int, ...], str]:
        """Return a sort key that puts any two values in the same order on every device."""
        return self.rank(value), documents.dumps(self.write(value))

    def read_version(self, document: Document) -> Version[T]:
        return Version(self.read(document), Revision())

    def write_version(self, version: Version[T]) -> Document:
        return self.write(version.value)


@dataclass(frozen=True, eq=False, kw_only=True)
class Editable(Kind[T]):
    """A thing that people change and delete, so that each value has a revision.

    The versions of one thing are a family. Where two of them conflict, `combine` returns None, and
    both are kept.
    """

    noun: Noun = field()  # required, as an import may have to ask about one
    family: Callable[[T], str]
    copy: Callable[[T, str], T]  # the value under another id, made from eight hex digits
    # Given one of this device's values and one from a file: whether the second is someone else's.
    is_foreign: Callable[[T, T], bool] = lambda _ours, _theirs: False

    def keys_for(self, values: Sequence[T]) -> list[str]:
        """Return the key of each member of a family."""
        return [self.key_of(value) for value in values]

    def first_revision(self, value: T) -> Revision:
        """Return the revision of a value from format versions 1 to 7, which state none."""
        return Revision.of_contents(self.section + documents.dumps(self.write(value)))

    def read_version(self, document: Document) -> Version[T]:
        value = self.read(document)
        stated = Revision.read(documents.field(document, "rev", str, ""))
        origin = documents.field(document, "origin", str, "")
        return Version(value, stated if stated.edits else self.first_revision(value), origin)

    def write_version(self, version: Version[T]) -> Document:
        """Return the stored form. A first revision is left out, so an old value does not grow."""
        value, revision = version.value, version.revision
        may_be_first = list(revision.edits.values()) == [1] and revision.is_edited
        is_first = may_be_first and revision == self.first_revision(value)
        ancestry = {"rev": "" if is_first else str(revision), "origin": version.origin}
        return {**self.write(value), **documents.without_defaults(ancestry)}
