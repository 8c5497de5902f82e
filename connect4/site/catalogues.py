"""Reads the gettext catalogues, and compiles them."""

import io
from collections.abc import Collection
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog

from connect4.language.names import ENGLISH, LANGUAGES
from connect4.site.locations import PACKAGE, SiteError

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]


def path(code: str) -> Path:
    return PACKAGE / "language" / "catalogues" / f"{code}.po"


@cache
def read(code: str) -> Catalog:
    try:
        with path(code).open("rb") as file:
            return pofile.read_po(file, abort_invalid=True)
    except (OSError, ValueError, pofile.PoFileError) as error:
        raise SiteError(f"{path(code).name} cannot be read: {error}") from None


def compiled(catalogue: Catalog, sources: Collection[str] | None = None) -> bytes:
    """Return the catalogue as a .mo file: all of it, or the messages of these source files."""
    part = Catalog(catalogue.locale, creation_date=catalogue.creation_date, fuzzy=False)
    part.mime_headers = catalogue.mime_headers
    for message in catalogue:
        if sources is None or any(file in sources for file, _line in message.locations):
            part[message.id] = message
    buffer = io.BytesIO()
    mofile.write_mo(buffer, part)
    return buffer.getvalue()


def loaded(catalogue: Catalog) -> GNUTranslations:
    """Return the catalogue in the form that `language.using` takes."""
    return GNUTranslations(io.BytesIO(compiled(catalogue)))
