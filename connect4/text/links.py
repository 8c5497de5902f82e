"""Finds a link with a game in it, among any words."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from connect4.language import _, ngettext
from connect4.rules.notation import NotationError
from connect4.text.reading import NOTE, check_size

_KEYS = "pos", "play", "review", "retry", "puzzle"
_LINK = re.compile(rf"""(?:(?:^|[?&#])(?:{"|".join(_KEYS)})=|\?[^\s<>]*=)[^\s<>"]*""")
_OWN_ADDRESS = re.compile(r"""\s*"?[\w.~%/:-]*\?pos=[1-7]*#[\w.~%=&-]+"?\s*""", re.ASCII)


class Link(NamedTuple):
    moves: str
    details: dict[str, str]  # what follows its "#", where the analysis board keeps a study


def is_own_address(text: str) -> bool:
    """Whether it is nothing but an address of the analysis board."""
    return bool(_OWN_ADDRESS.fullmatch(text))


def find(text: str) -> Link | None:
    """Return the one link anywhere in the text, or None. Links within notes are ignored."""
    outside = text if re.fullmatch(NOTE, text) else re.sub(NOTE, " ", text)
    found: dict[str, Link] = {}
    for link in _LINK.finditer(outside):
        address = link[0].rstrip(".,;:!?)}'*_`").lstrip("?&#").replace("&amp;", "&")
        settings = dict(parse_qsl(re.sub("[?#]", "&", address), keep_blank_values=True))
        if moves := [settings[key] for key in settings if key in _KEYS]:
            check_size(settings)
            if re.match(r"[ \t]+[0-7]+(?!\S)", outside[link.end() :]):
                raise NotationError(_("digits follow the link: join them to it, or remove them"))
            found[moves[0]] = Link(moves[0], dict(parse_qsl(address.partition("#")[2])))
    if len(found) > 1:
        raise NotationError(
            ngettext(
                "there are links to {n} game: give one",
                "there are links to {n} games: give one",
                len(found),
            )
        )
    if not found and "://" in outside:
        raise NotationError(_("the link has no pos= or play= with the moves"))
    if any("=" in moves for moves in found):
        raise NotationError(_("the link holds another link, and not moves"))
    return next(iter(found.values()), None)
