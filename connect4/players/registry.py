"""Every opponent, weakest first. The chooser, the records and the command are filled from here."""

from connect4.players import levels
from connect4.players.opponent import Opponent

OPPONENTS: dict[str, Opponent] = {}
"""By id."""


def _add(opponent: Opponent) -> Opponent:
    OPPONENTS[opponent.id] = opponent
    return opponent


EASY = _add(Opponent("easy", "Easy", "Plays at random", levels.any_column))
MEDIUM = _add(Opponent("medium", "Medium", "Takes a win, and blocks yours", levels.win_or_block))
HARD = _add(Opponent("hard", "Hard", "Looks two moves ahead", levels.search_to(4), search_depth=4))
EXPERT = _add(
    Opponent("expert", "Expert", "Looks three moves ahead", levels.search_to(6), search_depth=6)
)
PERFECT = _add(
    Opponent(
        "perfect",
        "Perfect",
        "Never errs. The first player can still win, by playing perfectly",
        levels.perfect_play,
        needs_solver=True,
    )
)
