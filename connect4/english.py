"""English grammar, for the parts that are not translated: the command, library and explainer."""

from collections.abc import Sequence

from connect4.rules import Column, Game


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("dy") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def ordinal(number: int) -> str:
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{suffix or 'th'}"


def columns(chosen: Sequence[Column], joiner: str = "or") -> str:
    """Name the columns, as in "column 3" or "column 2, 3 or 5"."""
    *others, last = (str(column + 1) for column in sorted(chosen))
    noun = "columns" if others and joiner == "and" else "column"
    return f"{noun} {', '.join(others)} {joiner} {last}" if others else f"{noun} {last}"


def standing(game: Game) -> str:
    """Whose move it is, or the result, in lower case."""
    if game.outcome is None:
        return f"{game.to_move} to move"
    return f"{game.outcome.winner} wins" if game.outcome.winner else "draw"
