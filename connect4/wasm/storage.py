"""A module's 64-bit words: arrays and tuples go in linear memory, and variables in globals."""

import struct
from collections.abc import Iterator, Sequence
from math import ceil

WORD_BITS, WORD_BYTES = 64, 8
CACHE_LINE_BYTES = 64
PAGE_BYTES = 65_536


def fits(value: int) -> bool:
    return -(1 << WORD_BITS - 1) <= value < 1 << WORD_BITS - 1


def const(value: int) -> str:
    return f"(i64.const {value:d})"


class Storage:
    """Hands out room on first use, so that what no function touches takes none."""

    def __init__(self) -> None:
        self._size = 0
        # Each sequence with its address, by identity: equal arrays are still two arrays.
        self._placed: dict[int, tuple[int, Sequence[int]]] = {}
        self._variables: dict[str, int] = {}

    def address(self, words: Sequence[int]) -> int:
        """Where a sequence starts: always on a cache line, so that a program can plan for them."""
        if id(words) not in self._placed:
            start = ceil(self._size / CACHE_LINE_BYTES) * CACHE_LINE_BYTES
            self._placed[id(words)] = start, words
            self._size = start + len(words) * WORD_BYTES
        return self._placed[id(words)][0]

    def variable(self, name: str, initial: int) -> str:
        self._variables[name] = initial
        return f"${name}"

    def exports(self, name: str, words: Sequence[int]) -> Iterator[str]:
        """Export an array as the memory, with where it starts there and its size in bytes."""
        yield f'(export "{name}" (memory 0))'
        yield f'(global (export "{name}.start") i64 {const(self.address(words))})'
        yield f'(global (export "{name}.size") i64 {const(len(words) * WORD_BYTES)})'

    def declarations(self) -> Iterator[str]:
        pages = ceil(self._size / PAGE_BYTES)
        yield f"(memory {pages} {pages})"
        for start, words in self._placed.values():
            if any(words):  # memory starts as zeros
                escaped = "\\" + struct.pack(f"<{len(words)}q", *words).hex("\\")
                yield f'(data (i32.const {start}) "{escaped}")'
        for name, initial in self._variables.items():
            yield f"(global ${name} (mut i64) {const(initial)})"
