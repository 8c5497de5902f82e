"""What earlier games add to the game screen: the running score and the rating."""

from dataclasses import dataclass

from connect4.storage.summary import Record


@dataclass(frozen=True, slots=True)
class Standing:
    """The score and the rating. Each is None until the history is read, or if there is none."""

    record: Record | None = None  # of the rivalry's first side
    rating: int | None = None  # the person's, once they have played a rated game
    change: tuple[int, int] | None = None  # their rating without this game, and with it
