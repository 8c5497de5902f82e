"""Brings the catalogues up to date with the sources, and lists what is left to put right.

    python -m tools.catalogues [--check]

`--check` changes nothing. The exit status is 1 if any message is missing, stale or mismatched.
"""

import re
import sys
from collections.abc import Iterator

from babel.messages import pofile
from babel.messages.catalog import Catalog, Message

from connect4.site import catalogues
from tools import messages

# What a translation must have just as the English does: tags, and the values of `{% trans %}`.
_MARKUP = re.compile(r"</?[a-z][^<>]*>|%\(\w+\)s")


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Yield each way in which a catalogue does not fit the messages of the sources."""
    for wanted in filter(lambda each: each.id, source):
        own = catalogue.get(wanted.id, wanted.context)
        if own is None or not all(forms(own.string)):
            yield f"missing: {wanted.id!r}"
        elif own.fuzzy or own.id != wanted.id or _files(own) != _files(wanted):
            yield f"stale: {wanted.id!r}"
        elif not _matches(own, catalogue.num_plurals):
            yield f"mismatched: {wanted.id!r}"
    for own in (*catalogue, *catalogue.obsolete.values()):
        if own.id and source.get(own.id, own.context) is None:
            yield f"stale: {own.id!r}"


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Return the one or several forms of a message or a translation."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _matches(message: Message, plurals: int) -> bool:
    """Return whether a translation has its forms, each with the values and markup it must have."""
    english, translated = forms(message.id), forms(message.string)
    if len(translated) != (plurals if message.pluralizable else 1):
        return False
    counted = {"n"} if message.pluralizable else set()
    given = counted.union(*map(messages.names_in, english))
    first, *others = translated
    # A singular may spell its count out.
    return _fits(first, english[0], given, counted) and all(
        _fits(form, english[-1], given, set()) for form in others
    )


def _fits(translation: str, english: str, given: set[str], optional: set[str]) -> bool:
    try:
        translation.format(**dict.fromkeys(given, ""))
        if "%(" in english:  # a stray "%" raises
            translation % dict.fromkeys(re.findall(r"%\((\w+)\)s", english))
    except (ValueError, LookupError, TypeError, AttributeError):
        return False
    has_values = messages.names_in(english) - optional <= messages.names_in(translation)
    return has_values and sorted(_MARKUP.findall(translation)) == sorted(_MARKUP.findall(english))


def _files(message: Message) -> set[str]:
    """Return where a message is used. The build goes by that, to give a first game only its own."""
    return {file for file, _line in message.locations}


def update(code: str, source: Catalog) -> None:
    """Write a catalogue with the sources' messages. It keeps its translations and its glossary."""
    if catalogues.path(code).exists():
        catalogue = catalogues.read(code)
    else:
        catalogue = Catalog(code, header_comment="# Glossary", project="connect4", fuzzy=False)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    write(code, catalogue)


def write(code: str, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel's guesses at a format take "50% of" for a value
    with catalogues.path(code).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    catalogues.read.cache_clear()


def main() -> None:
    found = messages.find()
    problems = found.faults
    for code in catalogues.TRANSLATED:
        if "--check" not in sys.argv:
            update(code, found.messages)
        problems += (f"{code}.po: {each}" for each in faults(catalogues.read(code), found.messages))
    if problems:
        sys.exit("\n".join([*problems, "See docs/languages.md."]))


if __name__ == "__main__":
    main()
