"""Make the positions that `connect4.accuracy` asks about, byte for byte.

    python -m tools.make_accuracy_set

They come from seeded games between players who see the exact scores through noise. So no tuning of
an opponent changes the set, and it has both close games and careless ones.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from random import Random

from tqdm import tqdm

import connect4
from connect4.api.grading import PHASES
from connect4.api.measuring import DEPTHS, FILE, VERSION, Case
from connect4.engine.scores import Result, moves_left
from connect4.rules import Column, Position
from connect4.site.locations import PACKAGE

EACH = 250  # positions for each phase and band of depths
NOISES = (4, 8, 16, 32, 64)  # the widths of the error in the scores that a game's players see


def case_of(game: connect4.Game, scores: Mapping[Column, int]) -> Case | None:
    """The position as a case, unless every move gives the same result."""
    best = max(scores.values())
    worse = [score for score in scores.values() if Result.of(score) < Result.of(best)]
    if not worse:
        return None
    keeping = tuple(column for column, score in scores.items() if score not in worse)
    return Case(game, keeping, moves_left(best or max(worse), len(game.moves)))


def cases_of_a_game(rng: Random, most_discs: int) -> Iterator[Case]:
    game, noise = connect4.Game(), rng.choice(NOISES)
    while not game.outcome and len(game.moves) <= most_discs:
        scores = {c: s for c, s in enumerate(connect4.solve_columns(game)) if s is not None}
        if game.moves and (case := case_of(game, scores)):
            yield case
        seen = {column: score + noise * (rng.random() - 0.5) for column, score in scores.items()}
        game = game.play(max(seen, key=seen.__getitem__))


def group_of(case: Case) -> tuple[str, str]:
    [phase] = (name for name, discs in PHASES.items() if len(case.game.moves) in discs)
    [band] = (name for name, moves in DEPTHS.items() if case.depth in moves)
    return phase, band


def make() -> Iterator[Case]:
    """A game gives each group one position at most. None comes twice, even as a mirror image."""
    rng, sizes, seen = Random(VERSION), Counter[tuple[str, str]](), set[Position]()
    while wanting := [
        phase for phase, band in product(PHASES, DEPTHS) if sizes[phase, band] < EACH
    ]:
        found = list(cases_of_a_game(rng, most_discs=PHASES[wanting[-1]][-1]))
        rng.shuffle(found)
        fresh = {group_of(case): case for case in found if case.game.position not in seen}
        for group, case in fresh.items():
            if sizes[group] < EACH:
                sizes[group] += 1
                seen |= {case.game.position, case.game.position.mirrored()}
                yield case


def main() -> None:
    cases = list(tqdm(make(), total=EACH * len(PHASES) * len(DEPTHS), disable=None))
    Random(VERSION).shuffle(cases)
    (PACKAGE / FILE).write_bytes("".join(f"{case}\n" for case in cases).encode())
    print(f"Wrote {len(cases):,} positions to {PACKAGE / FILE}")


if __name__ == "__main__":
    main()
