"""What You says of the person's accuracy, and of their commonest error."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from connect4 import words
from connect4.coach.themes import Theme
from connect4.features.you.tasks import GameReport

SMOOTHING = 5  # each point of the curve is over so many games
ERRORS = {
    Theme.FOUR: "missing a win in one",
    Theme.BLOCK: "missing a block",
    Theme.UNDER: "playing under a threat",
    Theme.OPEN_THREE: "overlooking an open three",
    Theme.DOUBLE_THREAT: "overlooking two threats at once",
    Theme.STACKED: "overlooking stacked threats",
    Theme.SEVEN: "overlooking the 7 trap",
    Theme.FORCING_RUN: "overlooking a run of threats",
    Theme.FOLLOW_UP: "overlooking a win by following up",
    Theme.ODD_THREAT: "overlooking a win with an odd threat",
}


class Accuracy(NamedTuple):
    share: str
    basis: str
    curve: list[float]  # in per cent. It is empty until there are two games
    commonest: str
    theme: Theme | None


def of(reports: Sequence[GameReport]) -> Accuracy:
    """Sum up one or more reports, of which the oldest comes first."""
    width = min(SMOOTHING, (len(reports) + 1) // 2)
    curve = [_percent(reports[end - width : end]) for end in range(width, len(reports) + 1)]
    games = f"last {len(reports)} games" if len(reports) > 1 else "last game"
    basis = f"of your moves kept the result, where it could be lost, in your {games} without help"
    themes = Counter(theme for report in reports for theme in report.themes)
    theme = max(themes, key=themes.__getitem__, default=None)
    commonest = ""
    if theme:
        commonest = f"Your commonest error: {ERRORS[theme]}, {words.count(themes[theme], 'time')}."
    return Accuracy(f"{_percent(reports):.0f}%", basis, curve * (len(curve) > 1), commonest, theme)


def _percent(reports: Sequence[GameReport]) -> float:
    return 100 * sum(report.kept for report in reports) / sum(report.counted for report in reports)
