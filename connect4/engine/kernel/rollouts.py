"""Plays random games, in which every open column is as likely as any other."""

from connect4.rules.bitboard import BOARD, COLUMN_CELLS, DIRECTIONS, WIDTH

from .tactics import playable

COUNT_BITS = 24  # of each count in the answer

# A linear congruential generator, with Knuth's constants. Its top bits are the most random.
STATE_BITS = 63
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
DRAWN_BITS = 32

_state = 0


def play_out(mover: int, occupied: int, games: int, seed: int) -> int:
    """Play on from an unfinished position. Gives the mover's `wins << COUNT_BITS | losses`."""
    global _state
    _state = seed
    wins = 0
    losses = 0
    for _ in range(games):
        result = _one_game(mover, occupied)
        wins += result > 0
        losses += result < 0
    return wins << COUNT_BITS | losses


def _one_game(mover: int, occupied: int) -> int:
    """1 if the side to move wins, -1 if it loses, and 0 for a draw."""
    side = 1
    while occupied != BOARD:
        move = playable(occupied) & COLUMN_CELLS[_random_column()]
        if move:  # or else the column is full, and another is drawn
            if _has_four(mover | move):
                return side
            mover ^= occupied
            occupied |= move
            side = -side
    return 0


def _random_column() -> int:
    global _state
    _state = (_state * MULTIPLIER + INCREMENT) & (1 << STATE_BITS) - 1
    return (_state >> STATE_BITS - DRAWN_BITS) * WIDTH >> DRAWN_BITS


def _has_four(discs: int) -> bool:
    starts = 0
    for step in DIRECTIONS:
        pairs = discs & (discs >> step)
        starts |= pairs & (pairs >> 2 * step)
    return starts != 0
