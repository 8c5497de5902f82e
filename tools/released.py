"""Games as the first release stored them, for tests and benchmarks."""

import json

from connect4.players.local_game import LocalGame
from connect4.rules import Colour, notation
from connect4.storage.documents import checksum


def stored(local: LocalGame) -> str:
    opponent = local.seats.opponent
    document = {
        "version": 1,
        "id": local.id,
        "time": local.began,
        "level": opponent and opponent.id,
        "person": local.seats.you or Colour.RED,
        "moves": str(local.game),
        "start": local.start,
        "assisted": local.assisted,
        "undone": notation.digits(local.undone),
    }
    return json.dumps(document, separators=(",", ":"))


def past_games(*local_games: LocalGame) -> dict[str, str]:
    """The entries under which it files them, without the prefix of every key."""
    return {f"game:{local.id}-{checksum(str(local.game))}": stored(local) for local in local_games}
