"""The address that "Why that move?" leads to: `?pos=445&depth=6&played=3&back=…`."""

from dataclasses import dataclass
from urllib.parse import parse_qsl

from connect4.rules import Column, Game
from connect4.text import reader

DEPTHS = range(1, 7)


@dataclass(frozen=True, slots=True)
class SearchLink:
    game: Game | None = None
    depth: int | None = None
    played: Column | None = None
    back: str = ""  # the part after the # of the game's address


def read(query: str) -> SearchLink:
    """Read an address's query. A bad position raises `GameError`. Other bad parts are ignored."""
    asked = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    depth = next((depth for depth in DEPTHS if str(depth) == asked.get("depth")), None)
    if "pos" not in asked:
        return SearchLink(depth=depth)
    game = reader.read_linked(asked["pos"]).game
    played = next((c for c in game.legal_moves if str(c + 1) == asked.get("played")), None)
    return SearchLink(game, depth, played, asked.get("back", ""))
