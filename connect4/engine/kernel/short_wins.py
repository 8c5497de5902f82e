"""Wins that are at most three moves away, found by trying every move.

So near the end of a question, the table and the ordering cost more than they save. Each function
takes the mover's safe moves, in a position where the mover cannot win at once.
"""

from .tactics import lowest, safe_moves, threats_of


def wins_in_two(mover: int, occupied: int, moves: int) -> bool:
    """Whether one of `moves` leaves the opponent no safe reply."""
    while moves:
        move = lowest(moves)
        moves ^= move
        if not _safe_replies(mover, occupied, move):
            return True
    return False


def outlasts_two(mover: int, occupied: int, moves: int) -> bool:
    """Whether one of `moves` leaves the opponent no win in two."""
    while moves:
        move = lowest(moves)
        moves ^= move
        if not wins_in_two(mover ^ occupied, occupied | move, _safe_replies(mover, occupied, move)):
            return True
    return False


def wins_in_three(mover: int, occupied: int, moves: int) -> bool:
    """Whether one of `moves` wins within two more, whatever the reply."""
    while moves:
        move = lowest(moves)
        moves ^= move
        replies = _safe_replies(mover, occupied, move)
        if not outlasts_two(mover ^ occupied, occupied | move, replies):
            return True
    return False


def _safe_replies(mover: int, occupied: int, move: int) -> int:
    return safe_moves(occupied | move, threats_of(mover | move, occupied | move))
