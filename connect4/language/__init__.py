"""Messages in the player's language. docs/languages.md says how to write them.

English is the source, and stands until `use` is given a catalogue. Only the site does that, so the
command and the library always speak English.
"""

from connect4.language.formats import day, decimal, number, percent
from connect4.language.messages import (
    Message,
    _,
    is_english,
    ngettext,
    npgettext,
    pgettext,
    use,
    using,
)

__all__ = [
    "Message",
    "_",
    "day",
    "decimal",
    "is_english",
    "ngettext",
    "npgettext",
    "number",
    "percent",
    "pgettext",
    "use",
    "using",
]
