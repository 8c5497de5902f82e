"""Scripted players that stand in for people, from careless to strong."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.scripted_search import WIN
from connect4 import wasm

WAVERING = 3  # in the search's points, so that games differ


class Scripted(NamedTuple):
    name: str
    depth: int  # discs ahead, its own next one included
    slips: float = 0  # how often it plays anywhere, without looking
    weighs: bool = True  # if not, it sees only wins and losses

    def move(self, moves: tuple[int, ...], rng: Random) -> int:
        sides, heights = [0, 0], [0] * 7
        for number, column in enumerate(moves):
            sides[number % 2] |= 1 << 8 * column + heights[column]
            heights[column] += 1
        own, other = sides[len(moves) % 2], sides[1 - len(moves) % 2]
        columns = [column for column in range(7) if heights[column] < 6]
        if rng.random() < self.slips:
            return rng.choice(columns)

        def liking(column: int) -> float:
            value = _move_value()(own, other, column, self.depth)
            if abs(value) >= WIN:
                return value + rng.random()
            return rng.gauss(value * self.weighs, WAVERING)

        return max(columns, key=liking)


PLAYERS = (
    Scripted("careless", 2, slips=0.5, weighs=False),
    Scripted("wins and blocks", 2, weighs=False),
    Scripted("sees double threats", 4, weighs=False),
    Scripted("depth 2", 2),
    Scripted("depth 4", 4),
    Scripted("depth 6", 6),
    Scripted("depth 8", 8),
)


@cache
def _move_value() -> Callable[[int, int, int, int], int]:
    module = wasm.compile_file(Path(__file__).with_name("scripted_search.py"))
    function: Callable[[int, int, int, int], int] = wasm.instantiate(module).move_value
    return function
