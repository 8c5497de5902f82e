"""Every opponent: the levels and then the ladder, each weakest first.

The chooser, the records and the command are filled from here.
"""

from connect4.players import levels
from connect4.players.ladder import Style
from connect4.players.opponent import Opponent
from connect4.players.taste import Taste

OPPONENTS: dict[str, Opponent] = {}
"""By id."""


def _add(opponent: Opponent) -> Opponent:
    OPPONENTS[opponent.id] = opponent
    return opponent


def _rung(key: str, name: str, description: str, style: Style) -> None:
    _add(Opponent(key, name, description, style, style.needs_solver, is_rung=True))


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

_rung(
    "chick",
    "Chick",
    "Pecks about near the floor",
    Style(0.55, 9, Taste(0.3, 0, 0.3, 0, height=-7), 0.7),
)
_rung("mouse", "Mouse", "Scurries along the walls", Style(0.95, 7, Taste(centre=-5), 0.55))
_rung("frog", "Frog", "Hops on top of your discs", Style(1.02, 9, Taste(on_top=12), 0.4))
_rung("giraffe", "Giraffe", "Builds tall towers", Style(1.3, 7, Taste(columns=2, height=2), 0.3))
_rung(
    "crab", "Crab", "Builds sideways, row by row", Style(1.7, 6, Taste(rows=2, diagonals=0.5), 0.18)
)
_rung("bee", "Bee", "Stings with threat after threat", Style(2.1, 5, Taste(forcing=12), 0.08))
_rung(
    "turtle", "Turtle", "Spoils your lines before it builds", Style(2.8, 5, Taste(spoiling=2), 0.03)
)
_rung("cat", "Cat", "Curls up in the centre", Style(4.3, 4, Taste(centre=3)))
_rung("snake", "Snake", "Slides along the diagonals", Style(6.8, 3, Taste(diagonals=1.6)))
_rung("fox", "Fox", "Sets traps high up the board", Style(8.9, 3, Taste(traps=5, centre=1)))
_rung(
    "bear",
    "Bear",
    "Smothers your plans, in no hurry",
    Style(12.3, 2.5, Taste(spoiling=1.4, forcing=-4)),
)
_rung(
    "shark",
    "Shark",
    "Attacks from the first move",
    Style(15.5, 2.5, Taste(spoiling=0.6, forcing=5)),
)
_rung("owl", "Owl", "Counts odd and even rows", Style(19, 2, Taste(parity=10)))
_rung("dragon", "Dragon", "Takes the high ground, and sees far", Style(26, 2, Taste(height=1.5)))

LEVELS = tuple(each for each in OPPONENTS.values() if not each.is_rung)
LADDER = tuple(each for each in OPPONENTS.values() if each.is_rung)
