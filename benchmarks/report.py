"""One line for each figure, beside its target."""

from collections.abc import Callable, Sequence
from statistics import median

ROUNDS = 15


def figure(name: str, value: str, target: str = "", met: bool = True) -> None:
    verdict = f"  target {target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"{name:<58}{value:>14}{verdict}", flush=True)


def compare(
    name: str,
    ours: Callable[[], float],
    base: Callable[[], float],
    most: float,
    rounds: int = ROUNDS,
) -> None:
    """The ratio of the median times, in milliseconds, of two measurements that take turns."""
    ratio(name, [(ours(), base()) for _ in range(rounds)], most)


def ratio(name: str, pairs: Sequence[tuple[float, float]], most: float) -> None:
    first, second = (median(times) for times in zip(*pairs, strict=True))
    name = f"{name} ({first:,.1f} ms against {second:,.1f})"
    figure(name, f"{first / second:.2f}", str(most), first / second <= most)
