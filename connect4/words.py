"""Plain words for games and scores, in the player's language.

People see columns from 1, and never a bare score.
"""

import unicodedata
from collections.abc import Iterable, Sequence

from connect4.engine.scores import moves_left
from connect4.language import _, is_english, ngettext, pgettext
from connect4.rules import Colour, Column, Game


def colour_name(colour: Colour) -> str:
    """Return a colour as the name of the side that plays it."""
    return pgettext("side", "Red") if colour is Colour.RED else pgettext("side", "Yellow")


def one_of(chosen: Iterable[Column]) -> str:
    """Return the numbers of some columns, as in "3" or "2, 3 or 5"."""
    return either(_numbers(chosen))


def all_of(chosen: Iterable[Column]) -> str:
    """Return the numbers of some columns, as in "3" or "2, 3 and 5"."""
    return listed(_numbers(chosen))


def either(items: Sequence[str]) -> str:
    """Return a choice of at least one item, as in "a, b or c"."""
    *others, last = items
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def listed(items: Sequence[str]) -> str:
    """Return a list of at least one item, as in "a, b and c"."""
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def _numbers(chosen: Iterable[Column]) -> list[str]:
    return [str(column + 1) for column in sorted(chosen)]


def in_english(title: str) -> str:
    """Return the text of a link to something that is not translated."""
    return title if is_english() else _("{title} (in English)", title=title)


def sentence(text: str) -> str:
    """Make a sentence of a cause, such as an error's message."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def facts(*parts: str) -> str:
    """Put short facts on one line, leaving out any that is empty."""
    return " · ".join(filter(None, parts))


def isolated(name: str) -> str:
    """Wrap a right-to-left name in Unicode isolates, so that it cannot reorder nearby words."""
    if {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\u2068{name}\u2069"


def state(game: Game, person: Colour | None = None) -> str:
    """Whose move it is, or the result, as a sentence."""
    if game.outcome is None:
        return _("{name} to move.", name=colour_name(game.to_move))
    if game.outcome.winner is None:
        return _("It is a draw.")
    if game.outcome.winner is person:
        return _("You win!")
    return _("{name} wins.", name=colour_name(game.outcome.winner))


def forecast(game: Game, score: int) -> str:
    """How a position of this score ends with best play."""
    if score == 0:
        return _("Best play draws.")
    winner = game.to_move if score > 0 else game.to_move.other
    return ngettext(
        "{name} wins in {n} move.",
        "{name} wins in {n} moves.",
        moves_left(score, len(game.moves)),
        name=colour_name(winner),
    )
