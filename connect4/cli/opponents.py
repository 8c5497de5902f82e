"""The `opponents` command."""

from connect4.players import ratings
from connect4.players.registry import OPPONENTS


def show() -> int:
    for opponent in sorted(OPPONENTS.values(), key=ratings.of):
        kind, words = "ladder" if opponent.is_rung else "level", opponent.description
        print(f"{opponent.id:<8} {kind:<6} {ratings.of(opponent):>4}  {opponent.name}: {words}")
    return 0
