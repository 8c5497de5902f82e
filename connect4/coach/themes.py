"""The kinds of win that the coach can name. Reasons, puzzles and lessons all use these."""

from enum import StrEnum


class Theme(StrEnum):
    FOUR = "missed-win"  # four in a row with the next disc
    BLOCK = "missed-block"
    UNDER = "played-under"
    OPEN_THREE = "open-three"
    DOUBLE_THREAT = "double-threat"
    STACKED = "stacked-threats"
    SEVEN = "seven-trap"
    FORCING_RUN = "forcing-run"
    FOLLOW_UP = "follow-up"
    ODD_THREAT = "odd-threat"


WAITING = (Theme.FOLLOW_UP, Theme.ODD_THREAT)

NAMES = {
    Theme.FOUR: "Win at once",
    Theme.BLOCK: "Block",
    Theme.UNDER: "Under a threat",
    Theme.OPEN_THREE: "Open three",
    Theme.DOUBLE_THREAT: "Two threats at once",
    Theme.STACKED: "Stacked threats",
    Theme.SEVEN: "The 7 trap",
    Theme.FORCING_RUN: "Forcing run",
    Theme.FOLLOW_UP: "Following up",
    Theme.ODD_THREAT: "Odd threat",
}
