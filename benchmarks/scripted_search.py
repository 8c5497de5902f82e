"""A plain fixed-depth search for the scripted players. It is translated to WebAssembly for speed.

It shares no code with the ladder, so it keeps its own board: eight bits a column, from the bottom.
"""

WIN = 10_000
ORDER = (3, 2, 4, 1, 5, 0, 6)
STEPS = (1, 7, 8, 9)
FLOOR = 0x01010101010101
CELLS = FLOOR * 0b111111


def move_value(own: int, other: int, column: int, depth: int) -> int:
    """What playing in an open column is worth, looking `depth` discs ahead in all."""
    return _after(own | _landing(own | other, column), other, depth, -2 * WIN, 2 * WIN)


def _after(moved: int, waiting: int, depth: int, low: int, high: int) -> int:
    """The value for the side that has just moved."""
    if _has_four(moved):
        return WIN + depth
    if moved | waiting == CELLS:
        return 0
    if depth == 1:
        return _promise(moved, waiting) - _promise(waiting, moved)
    for column in ORDER:
        cell = _landing(moved | waiting, column)
        if cell:
            high = min(high, -_after(waiting | cell, moved, depth - 1, -high, -low))
            if high <= low:
                break
    return high


def _landing(taken: int, column: int) -> int:
    return (taken + FLOOR) & (0b111111 << 8 * column)


def _has_four(discs: int) -> bool:
    found = 0
    for step in STEPS:
        found |= discs & discs >> step & discs >> 2 * step & discs >> 3 * step
    return found != 0


def _promise(own: int, other: int) -> int:
    """A point for each of a side's discs in each line that it can still make."""
    free = CELLS & ~other
    total = 0
    for step in STEPS:
        starts = free & free >> step & free >> 2 * step & free >> 3 * step
        for place in range(4):
            total += (starts & own >> place * step).bit_count()
    return total
