"""What earlier games add to the game screen: the running score and the rating."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.players.local_game import LocalGame
from connect4.storage.history import History, Record
from connect4.storage.summary import Rivalry


@dataclass(frozen=True, slots=True)
class Standing:
    """Each part is None until the history has been read, and where the game has none."""

    record: Record | None = None  # of the rivalry's first side
    rating: int | None = None  # the person's, once they have played a rated game
    change: tuple[int, int] | None = None  # their rating before this game, and after it

    @classmethod
    def read(cls, history: History, local: LocalGame) -> Standing:
        rivalry, rating = Rivalry.of(local.seats), history.rating()
        return cls(
            history.record(rivalry.id) if rivalry else None,
            rating.value if rating.games else None,
            history.rating_around(local.id) if local.counts else None,
        )
