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

IDEAS = {
    Theme.FOUR: "Before anything else, look for a four of your own.",
    Theme.BLOCK: "Three of theirs with a free fourth cell must be blocked at once.",
    Theme.UNDER: "Your disc opens the cell above it, so look there first.",
    Theme.OPEN_THREE: "Three in a row with both ends free cannot be stopped.",
    Theme.DOUBLE_THREAT: "One disc can finish two threes, and only one can be blocked.",
    Theme.STACKED: "With two winning cells in a stack, the block opens the upper one.",
    Theme.SEVEN: "A row and a diagonal in the shape of a 7 give two winning cells in a stack.",
    Theme.FORCING_RUN: "A threat decides where they must play, so you can plan several ahead.",
    Theme.FOLLOW_UP: "Answering on top of every move gives Yellow rows 2, 4 and 6.",
    Theme.ODD_THREAT: "A winning cell on row 3 or 5 can decide once the other moves run out.",
}
