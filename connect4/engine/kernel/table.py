"""The transposition table: a lower and an upper bound on the score of positions already searched.

A position's key has 49 bits. They are scrambled one-to-one; the top ones then choose a bucket and
the low 35 are kept as a tag. Between them they hold the whole key, so one position is never
mistaken for another. A bucket is two entries, each one word:

    | tag: 35 bits | work: 6 | lower + 32: 6 | 32 - upper: 6 |

An empty entry thus reads as "from -32 to 32", which is true of any position. The first entry of
a bucket is the one that took most work to prove, and the second is the latest of the rest.

Waiting for main memory costs more than searching a node does, and most nodes are shallow. Those
have a small part of the table to themselves, which stays in the processor's cache. It keeps
the latest two entries of each bucket, as costly old ones would soon fill half of it.
"""

from array import array

from connect4.rules.bitboard import STRIDE, WIDTH

KEY_BITS = WIDTH * STRIDE
SCRAMBLER = 0x13C6EF372FE95  # 2**49 over the golden ratio. Being odd, it loses nothing
MIRROR_DISCS = 12  # with more discs than this, a search rarely meets a position's mirror image
COLUMN_SHIFTS = tuple(range(0, KEY_BITS, STRIDE))

SHALLOW_DEPTH = 7
SHALLOW_BUCKET_BITS = 14  # 256 KB
DEEP_BUCKET_BITS = 21  # 32 MB
SHALLOW_SLOTS = 2 << SHALLOW_BUCKET_BITS
SLOTS = SHALLOW_SLOTS + (2 << DEEP_BUCKET_BITS)

FIELD_BITS = 6
FIELD_SIZE = 1 << FIELD_BITS
BIAS = FIELD_SIZE // 2
WORK_SHIFT = 2 * FIELD_BITS
TAG_SHIFT = 3 * FIELD_BITS
TAGS = 1 << KEY_BITS - SHALLOW_BUCKET_BITS

_entries = array("q", [0]) * SLOTS


def key_of(mover: int, occupied: int) -> int:
    """A number that a position shares with no other, except its mirror image.

    A column of n discs adds 2**n - 1 to a pattern below 2**n. So each height has a range of its
    own, and nothing carries into the next column.
    """
    key = mover + occupied
    if occupied.bit_count() <= MIRROR_DISCS:
        key = min(key, _mirrored(key))
    return key * SCRAMBLER & (1 << KEY_BITS) - 1


def bucket_of(key: int, depth: int) -> int:
    """Where a position belongs, when it is to be searched `depth` moves a side ahead."""
    if depth <= SHALLOW_DEPTH:
        return 2 * (key >> KEY_BITS - SHALLOW_BUCKET_BITS)
    return 2 * (key >> KEY_BITS - DEEP_BUCKET_BITS) + SHALLOW_SLOTS


def look_up(bucket: int, key: int) -> int:
    """The position's entry, or an empty one."""
    first = _entries[bucket]
    second = _entries[bucket + 1]
    entry = first if _is_for(first, key) else second
    return entry if _is_for(entry, key) else 0


def lower_bound(entry: int) -> int:
    return (entry >> FIELD_BITS) % FIELD_SIZE - BIAS


def upper_bound(entry: int) -> int:
    return BIAS - entry % FIELD_SIZE


def store(bucket: int, key: int, lower: int, upper: int, nodes: int) -> None:
    """Remember bounds that took `nodes` to prove."""
    first = _entries[bucket]
    work = nodes.bit_length()
    entry = (key % TAGS) << TAG_SHIFT | (lower + BIAS) << FIELD_BITS | (BIAS - upper)
    if _is_for(first, key):
        _entries[bucket] = entry | max(work, _work(first)) << WORK_SHIFT
    elif bucket < SHALLOW_SLOTS or work >= _work(first):
        _entries[bucket] = entry | work << WORK_SHIFT
        _entries[bucket + 1] = first
    else:
        _entries[bucket + 1] = entry | work << WORK_SHIFT


def clear_table() -> None:
    for slot in range(SLOTS):
        _entries[slot] = 0


def _is_for(entry: int, key: int) -> bool:
    return entry >> TAG_SHIFT == key % TAGS


def _work(entry: int) -> int:
    return (entry >> WORK_SHIFT) % FIELD_SIZE


def _mirrored(key: int) -> int:
    mirrored = 0
    for shift in COLUMN_SHIFTS:
        mirrored = mirrored << STRIDE | (key >> shift) % (1 << STRIDE)
    return mirrored
