"""Looks messages up in the catalogue that is in use, and fills in their named values."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from connect4.language.formats import number

if TYPE_CHECKING:  # English needs no catalogue, and so does not wait for this import
    from gettext import NullTranslations

_catalogue: NullTranslations | None = None


def use(catalogue: NullTranslations | None) -> None:
    """Translate by this catalogue from now on. None is English."""
    global _catalogue
    _catalogue = catalogue


@contextmanager
def using(catalogue: NullTranslations | None) -> Iterator[None]:
    """Translate by this catalogue within the block. None is English."""
    before = _catalogue
    use(catalogue)
    try:
        yield
    finally:
        use(before)


def is_english() -> bool:
    return _catalogue is None


def _(message: str, /, **values: object) -> str:
    """Return a message with its values, as in `_("{name} won.", name=name)`."""
    return (_catalogue.gettext(message) if _catalogue else message).format(**values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Return a message that could mean several things. `context` tells the translator which."""
    return (_catalogue.pgettext(context, message) if _catalogue else message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Return the form of a message that fits a count. `{n}` is that count."""
    form = _catalogue.ngettext(one, many, n) if _catalogue else (one if n == 1 else many)
    return form.format(n=number(n), **values)


def npgettext(context: str, one: str, many: str, n: int, /, **values: object) -> str:
    form = _catalogue.npgettext(context, one, many, n) if _catalogue else (one if n == 1 else many)
    return form.format(n=number(n), **values)


class Message:
    """A message for a constant or a table. Calling it with its values translates it.

    It is not a `str`, so mypy objects wherever it would be shown untranslated.
    """

    __slots__ = ("context", "english")

    def __init__(self, english: str, /, *, context: str = "") -> None:
        self.english = english
        self.context = context

    def __call__(self, **values: object) -> str:
        if self.context:
            return pgettext(self.context, self.english, **values)
        return _(self.english, **values)

    def __format__(self, _spec: str) -> str:
        raise TypeError(f"this message was not called: {self.english}")
