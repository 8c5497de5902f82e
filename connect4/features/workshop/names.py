"""Names for bots and for their files, no two of which are the same."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from connect4.rules import GameError
from connect4.storage.bots import LONGEST_NAME, Bot

JOINERS = "\u200c\u200d"  # they cannot be seen, but Persian and some emoji need them


def tidied(name: str) -> str:
    """Return the name with single spaces, and without characters that cannot be seen."""
    shown = (c for c in " ".join(name.split()) if c.isprintable() or c in JOINERS)
    return unicodedata.normalize("NFC", "".join(shown)).strip()


def checked(name: str, taken: Iterable[str]) -> str:
    """Return a name that was typed, tidied. Raises `GameError` if it will not do."""
    name = tidied(name)
    if not name.strip(f" {JOINERS}"):
        raise GameError("a bot needs a name")
    if len(name) > LONGEST_NAME:
        raise GameError(f"a name has at most {LONGEST_NAME} characters, and this has {len(name)}")
    if name.casefold() in {each.casefold() for each in taken}:
        raise GameError("another of your bots has that name")
    return name


def unused(name: str, taken: Iterable[str]) -> str:
    """Return the name or, if it is taken, the next with a number: Ace, Ace 2, Ace 3."""
    used = {each.casefold() for each in taken}
    if name.casefold() not in used:
        return name
    numbered = re.fullmatch("(.+) ([0-9]{1,6})", name)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    endings = (f" {number}" for number in count(last + 1))
    choices = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(choice for choice in choices if choice.casefold() not in used)


def distinct(bots: Sequence[Bot]) -> list[Bot]:
    """Return the bots with a number after any name that an earlier one has.

    Stored names can clash, as two devices or two tabs may choose the same one.
    """
    named: list[Bot] = []
    for bot in bots:
        is_taken = any(bot.name.casefold() == earlier.name.casefold() for earlier in named)
        name = unused(bot.name, [each.name for each in (*bots, *named)]) if is_taken else bot.name
        named.append(bot._replace(name=name))
    return named


def file_name(bot: Bot, own_bots: Iterable[Bot]) -> str:
    """Return the name of a bot's download. It has the bot's id if another's would be the same."""
    stem = _stem(bot.name)
    is_shared = any(other.id != bot.id and _stem(other.name) == stem for other in own_bots)
    return f"{stem}_{bot.id}.py" if is_shared else f"{stem}.py"


def _stem(name: str) -> str:
    """Return a module's name with "bot" in it, so that it never hides one such as `random`."""
    parts = re.findall(r"[^\W_]+", name.lower())
    return "_".join(parts if "bot" in parts else [*parts, "bot"])
