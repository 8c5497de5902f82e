"""Which move to try first. Nothing here can change a score, only the work of finding it.

Each node on the current path has a queue of its moves, best first. No two of those nodes have the
same number of free cells, so that number says which queue is meant.

The weights were fitted to the node counts of random positions of 9 to 16 discs.
"""

from array import array

from connect4.rules.bitboard import CELLS, LINES, STRIDE, WIDTH

from .tactics import EVEN_ROWS, ODD_ROWS, playable

FORCING = 900  # the reply is forced, so the move is quick to prove or to refute
NEW_THREAT = 130
ON_OWN_ROWS = 290  # more for a new threat on a row that its maker gets as the board fills
COLUMN_DENIED = 190  # for each column where the opponent would be playing under a threat
THREAT_WASTED = -1050  # playing under a threat of one's own lets the opponent block it
PER_LINE = 47  # for each line of four through the cell
PER_COLUMN_INWARDS = 58
PER_ROW_UP = 29
MOST_HISTORY = 300  # for a cell that has kept proving best; as much against one that has not
HISTORY_INERTIA = 64

CELL_NUMBERS = 64  # a cell's number is that of its bit


def _cell_value(number: int) -> int:
    column, row = divmod(number, STRIDE)
    lines = sum(line >> number & 1 for line in LINES)
    return (
        lines * PER_LINE + min(column, WIDTH - 1 - column) * PER_COLUMN_INWARDS + row * PER_ROW_UP
    )


CELL_VALUES = tuple(map(_cell_value, range(WIDTH * STRIDE)))

_history = array("q", [0]) * (2 * CELL_NUMBERS)  # by colour, then cell
_queues = array("q", [0]) * ((CELLS + 1) * WIDTH)  # rating * CELL_NUMBERS + cell number


def rate(move: int, occupied: int, threats: int, threats_after: int, dangers: int) -> int:
    """How promising a move is, given its maker's threats before and after, and the opponent's."""
    replies = playable(occupied | move)
    own_rows = EVEN_ROWS if occupied.bit_count() % 2 else ODD_ROWS
    # A threat right over the opponent's can be used only if that one is blocked first.
    lasting = threats_after & ~threats & ~replies & ~(dangers << 1)
    return (
        FORCING * (threats_after & replies != 0)
        + NEW_THREAT * lasting.bit_count()
        + ON_OWN_ROWS * (lasting & own_rows).bit_count()
        + COLUMN_DENIED * (replies & (threats_after >> 1)).bit_count()
        + THREAT_WASTED * (threats & (move << 1) != 0)
    )


def enqueue(free: int, length: int, move: int, rating: int) -> None:
    """Add a move to a queue that holds `length` so far. Its cell's worth is added to `rating`."""
    number = move.bit_length() - 1
    rating += CELL_VALUES[number] + _history[_history_slot(free, number)]
    item = rating * CELL_NUMBERS + number
    for place in range(length):  # with no branch, as the processor could not guess the outcome
        other = _queues[free * WIDTH + place]
        _queues[free * WIDTH + place] = max(item, other)
        item = min(item, other)
    _queues[free * WIDTH + length] = item


def queued_move(free: int, place: int) -> int:
    return 1 << _queued_number(free, place)


def learn(free: int, place: int) -> None:
    """The move at `place` succeeded. Rate its cell higher, and those tried before it lower."""
    for earlier in range(place):
        _nudge(free, earlier, -MOST_HISTORY)
        _nudge(free, place, MOST_HISTORY)


def clear_history() -> None:
    for slot in range(2 * CELL_NUMBERS):
        _history[slot] = 0


def _nudge(free: int, place: int, goal: int) -> None:
    slot = _history_slot(free, _queued_number(free, place))
    _history[slot] = _history[slot] + (goal - _history[slot]) // HISTORY_INERTIA


def _queued_number(free: int, place: int) -> int:
    return _queues[free * WIDTH + place] % CELL_NUMBERS


def _history_slot(free: int, number: int) -> int:
    return free % 2 * CELL_NUMBERS + number
