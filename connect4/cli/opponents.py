"""The `opponents` command."""

import json

from connect4.players import ratings
from connect4.players.registry import OPPONENTS

LINE = "{id:<8} {kind:<6} {rating:>4}  {name}: {description}"


def show(*, as_json: bool) -> int:
    for opponent in sorted(OPPONENTS.values(), key=ratings.of):
        fields = {
            "id": opponent.id,
            "kind": "ladder" if opponent.is_rung else "level",
            "rating": ratings.of(opponent),
            "name": opponent.name,
            "description": opponent.description,
        }
        print(json.dumps(fields) if as_json else LINE.format_map(fields))
    return 0
