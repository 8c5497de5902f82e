"""What earlier games add to the game screen: the running score and the rating."""

from dataclasses import dataclass

from connect4.players.glicko import SETTLED_AFTER
from connect4.players.local_game import LocalGame
from connect4.players.opponent import Opponent
from connect4.storage.summary import Overview, Record, Rivalry


@dataclass(frozen=True, slots=True)
class Standing:
    """The score and the rating. Each is None until the history is read, or if there is none."""

    record: Record | None = None  # of the rivalry's first side
    rating: int | None = None  # the person's, once they have played a rated game
    rated_games: int = 0
    change: tuple[int, int] | None = None  # their rating without this game, and with it
    chosen: Opponent | None = None  # in Settings, for the next game

    @classmethod
    def of(cls, local: LocalGame, overview: Overview) -> "Standing":
        rivalry, games = Rivalry.of(local.seats), overview.rated_games
        record = overview.record(rivalry.id) if rivalry and not local.is_practice else None
        return cls(record, overview.rating if games else None, games)

    @property
    def is_settled(self) -> bool:
        """Whether the rating meant something before the latest game."""
        return self.rated_games > SETTLED_AFTER
