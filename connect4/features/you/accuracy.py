"""What You says of the person's accuracy, and of their commonest error."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from connect4.coach.themes import Theme
from connect4.features.you.tasks import GameReport
from connect4.language import Message, ngettext, percent

SMOOTHING = 5  # each point of the curve is over so many games
ERRORS = {
    Theme.FOUR: Message("missing a win in one", context="a kind of error"),
    Theme.BLOCK: Message("missing a block", context="a kind of error"),
    Theme.UNDER: Message("playing under a threat", context="a kind of error"),
    Theme.OPEN_THREE: Message("overlooking an open three", context="a kind of error"),
    Theme.DOUBLE_THREAT: Message("overlooking two threats at once", context="a kind of error"),
    Theme.STACKED: Message("overlooking stacked threats", context="a kind of error"),
    Theme.SEVEN: Message("overlooking the 7 trap", context="a kind of error"),
    Theme.FORCING_RUN: Message("overlooking a run of threats", context="a kind of error"),
    Theme.FOLLOW_UP: Message("overlooking a win by following up", context="a kind of error"),
    Theme.ODD_THREAT: Message("overlooking a win with an odd threat", context="a kind of error"),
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
    # Translators: this follows a percentage in large type, as in "85% of your moves…".
    basis = ngettext(
        "of your moves kept the result, where it could be lost, in your last game without help",
        "of your moves kept the result, where it could be lost, "
        "in your last {n} games without help",
        len(reports),
    )
    themes = Counter(theme for report in reports for theme in report.themes)
    theme = max(themes, key=themes.__getitem__, default=None)
    commonest = ""
    if theme:
        # Translators: {error} is a label such as "missing a block".
        commonest = ngettext(
            "Your commonest error: {error}, {n} time.",
            "Your commonest error: {error}, {n} times.",
            themes[theme],
            error=ERRORS[theme](),
        )
    share = percent(_percent(reports) / 100)
    return Accuracy(share, basis, curve * (len(curve) > 1), commonest, theme)


def _percent(reports: Sequence[GameReport]) -> float:
    return 100 * sum(report.kept for report in reports) / sum(report.counted for report in reports)
