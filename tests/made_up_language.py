"""A language in which every message is longer, and has not one plain letter."""

import re
import string

from babel.messages.catalog import Catalog

from tools import catalogues, messages

CODE = "de"  # it takes this language's place, and has its plurals and formats
_ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
_LETTERS = str.maketrans(string.ascii_letters, _ACCENTED)
_NOT_WORDS = re.compile(r"(\{\w*\}|%\(\w+\)s|<[^<>]+>|&\w+;)")


def translate(english):
    """Return the text accented, with each vowel twice. That makes it about a third longer."""
    parts = _NOT_WORDS.split(english)
    parts[::2] = (re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(_LETTERS) for part in parts[::2])
    return "".join(parts)


def catalogue():
    made_up = Catalog(CODE, fuzzy=False)
    for message in filter(lambda each: each.id, messages.find().messages):
        forms = tuple(map(translate, catalogues.forms(message.id)))
        text = forms if message.pluralizable else forms[0]
        made_up.add(message.id, text, message.locations, context=message.context)
    return made_up
