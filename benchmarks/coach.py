"""How many errors the coach explains, whether truly, how simply, and how fast.

python -m benchmarks.coach
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import median

from benchmarks import games
from benchmarks.report import figure
from benchmarks.worker import ProbeWorker
from connect4.coach import commentary, review
from connect4.engine.native import native_solver
from connect4.players import ratings
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import Game
from connect4.site import build
from tools import check_reasons, chromium
from tools.host import Host

GAMES = 300
SEED = 11
MOST_WORDS = 30  # in a reason
EARLY = 4  # discs


def decided(opponents: Sequence[Opponent], count: int) -> Iterator[Game]:
    return islice((g for g in games.between(opponents, SEED) if g.position.is_won), count)


def reasons(name: str, played: Sequence[Game], has_target: bool) -> None:
    """A game's decisive error is the loser's last. One lost from the start has none."""
    solver, counts, quiet = native_solver(), Counter[str](), Counter[int]()
    longest = 0
    for game in played:
        explained = review.explained(solver, game)
        for move, reason in explained:
            counts["errors"] += move.is_error
            counts["explained"] += move.is_error and reason is not None
            if reason:
                counts["reasons"] += 1
                longest = max(longest, len(commentary.explain(reason).split()))
                try:
                    check_reasons.check(solver, game, reason)
                except check_reasons.FalseReason as error:
                    counts["false"] += 1
                    print(f"{game}, move {move.index + 1}: {error}")
        losers = [r for move, r in explained if r and move.is_error and move.colour is game.to_move]
        for decisive in losers[-1:]:
            quiet[len(decisive.win.quiet_moves)] += 1
            counts["early"] += decisive.index < EARLY
            counts["late and simple"] += (
                decisive.index >= EARLY and len(decisive.win.quiet_moves) <= 1
            )

    print(name)
    errors, explained_errors, false = counts["errors"], counts["explained"], counts["false"]
    figure(
        "Errors with a reason", f"{explained_errors} of {errors}", "all", explained_errors == errors
    )
    figure("False reasons", f"{false} of {counts['reasons']}", "none", not false)
    figure("The longest reason", f"{longest} words", str(MOST_WORDS), longest <= MOST_WORDS)
    simple = (quiet[0] + quiet[1]) / quiet.total()
    label = f"Of {quiet.total()} decisive errors, with at most one quiet move"
    figure(label, f"{simple:.1%}", "65%" * has_target, simple >= 0.65)
    figure("  with none", f"{quiet[0] / quiet.total():.1%}")
    later = quiet.total() - counts["early"]
    figure(
        f"  of the {later} after the first {EARLY} discs",
        f"{counts['late and simple'] / later:.1%}",
    )


def speed(played: Sequence[Game]) -> None:
    with Host(build.build()) as host, chromium.launch() as browser:
        told, whole = zip(
            *ProbeWorker(browser, host).call("review", list(map(str, played))), strict=True
        )
    figure("The story: median, worst", f"{median(told):.2f} s, {max(told):.2f} s")
    figure("A whole review: median", f"{median(whole):.2f} s", "0.5 s", median(whole) <= 0.5)
    figure("A whole review: worst", f"{max(whole):.2f} s", "3 s", max(whole) <= 3)


def main() -> None:
    opponents = sorted(OPPONENTS.values(), key=ratings.of)
    played = list(decided(opponents, GAMES))
    reasons("Any two opponents", played, has_target=False)
    pairs = list(pairwise(opponents))
    even = [game for pair in pairs for game in decided(pair, -(-GAMES // len(pairs)))]
    reasons("Opponents of about the same strength", even, has_target=True)
    speed(played)


if __name__ == "__main__":
    main()
