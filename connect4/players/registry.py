"""Every opponent: the levels, with their strategies, and then the ladder, each weakest first.

The chooser, the records and the command are filled from here.
"""

from collections.abc import Iterator
from random import Random

from connect4.engine.search import Search, best_columns, urgent_columns
from connect4.engine.solver import Solver
from connect4.language import Message
from connect4.players.ladder import Style
from connect4.players.opponent import Decision, Opponent, Strategy
from connect4.players.taste import Taste
from connect4.rules import Position

CENTRE_WEIGHTS = (1, 2, 4, 8, 4, 2, 1)

OPPONENTS: dict[str, Opponent] = {}  # by id


def any_column(position: Position, rng: Random, _: Solver | None) -> Iterator[Decision]:
    yield Decision(rng.choice(position.open_columns))


def win_or_block(position: Position, rng: Random, _: Solver | None) -> Iterator[Decision]:
    """Take a win, or else block one, or else pick at random, favouring the centre."""
    columns = urgent_columns(position) or position.open_columns
    [column] = rng.choices(columns, [CENTRE_WEIGHTS[column] for column in columns])
    yield Decision(column)


def search_to(deepest: int) -> Strategy:
    def search(position: Position, rng: Random, _: Solver | None) -> Iterator[Decision | None]:
        # Only even depths are used: they end on the other side's reply, and so can see a loss.
        for depth in range(2, deepest + 1, 2):
            values = yield from Search(position, depth).column_values()
            yield Decision(rng.choice(best_columns(position, values)), depth)

    return search


def perfect_play(position: Position, rng: Random, solver: Solver | None) -> Iterator[Decision]:
    if solver is None:
        raise TypeError("perfect play needs a solver")
    for choice in solver.choices(position, rng):
        yield Decision(choice.column, proven=choice.proven)


def _add(opponent: Opponent) -> Opponent:
    OPPONENTS[opponent.id] = opponent
    return opponent


def _rung(key: str, name: Message, manner: Message, style: Style) -> None:
    _add(Opponent(key, name, manner, style, style.needs_solver, is_rung=True))


EASY = _add(
    Opponent("easy", Message("Easy", context="opponent"), Message("Plays at random"), any_column)
)
MEDIUM = _add(
    Opponent(
        "medium",
        Message("Medium", context="opponent"),
        Message("Takes a win, and blocks yours"),
        win_or_block,
    )
)
HARD = _add(
    Opponent(
        "hard",
        Message("Hard", context="opponent"),
        Message("Looks two moves ahead"),
        search_to(4),
        search_depth=4,
    )
)
EXPERT = _add(
    Opponent(
        "expert",
        Message("Expert", context="opponent"),
        Message("Looks three moves ahead"),
        search_to(6),
        search_depth=6,
    )
)
PERFECT = _add(
    Opponent(
        "perfect",
        Message("Perfect", context="opponent"),
        Message("Never errs. The first player can still win, by playing perfectly"),
        perfect_play,
        needs_solver=True,
    )
)

_rung(
    "chick",
    Message("Chick", context="opponent"),
    Message("Pecks about near the floor"),
    Style(0.55, 9, Taste(0.3, 0, 0.3, 0, height=-7), 0.7),
)
_rung(
    "mouse",
    Message("Mouse", context="opponent"),
    Message("Scurries along the walls"),
    Style(0.95, 7, Taste(centre=-5), 0.55),
)
_rung(
    "frog",
    Message("Frog", context="opponent"),
    Message("Hops on top of your discs"),
    Style(1.02, 9, Taste(on_top=12), 0.4),
)
_rung(
    "giraffe",
    Message("Giraffe", context="opponent"),
    Message("Builds tall towers"),
    Style(1.3, 7, Taste(columns=2, height=2), 0.3),
)
_rung(
    "crab",
    Message("Crab", context="opponent"),
    Message("Builds sideways, row by row"),
    Style(1.7, 6, Taste(rows=2, diagonals=0.5), 0.18),
)
_rung(
    "bee",
    Message("Bee", context="opponent"),
    Message("Stings with threat after threat"),
    Style(2.1, 5, Taste(forcing=12), 0.08),
)
_rung(
    "turtle",
    Message("Turtle", context="opponent"),
    Message("Spoils your lines before it builds"),
    Style(2.8, 5, Taste(spoiling=2), 0.03),
)
_rung(
    "cat",
    Message("Cat", context="opponent"),
    Message("Curls up in the centre"),
    Style(4.3, 4, Taste(centre=3)),
)
_rung(
    "snake",
    Message("Snake", context="opponent"),
    Message("Slides along the diagonals"),
    Style(6.8, 3, Taste(diagonals=1.6)),
)
_rung(
    "fox",
    Message("Fox", context="opponent"),
    Message("Sets traps high up the board"),
    Style(8.9, 3, Taste(traps=5, centre=1)),
)
_rung(
    "bear",
    Message("Bear", context="opponent"),
    Message("Smothers your plans, in no hurry"),
    Style(12.3, 2.5, Taste(spoiling=1.4, forcing=-4)),
)
_rung(
    "shark",
    Message("Shark", context="opponent"),
    Message("Attacks from the first move"),
    Style(15.5, 2.5, Taste(spoiling=0.6, forcing=5)),
)
_rung(
    "owl",
    Message("Owl", context="opponent"),
    Message("Counts odd and even rows"),
    Style(19, 2, Taste(parity=10)),
)
_rung(
    "dragon",
    Message("Dragon", context="opponent"),
    Message("Takes the high ground, and sees far"),
    Style(26, 2, Taste(height=1.5)),
)

LEVELS = tuple(each for each in OPPONENTS.values() if not each.is_rung)
LADDER = tuple(each for each in OPPONENTS.values() if each.is_rung)
