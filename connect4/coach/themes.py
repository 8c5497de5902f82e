"""The kinds of win that the coach can name. Reasons, puzzles and lessons all use these."""

from enum import StrEnum

from connect4.language import Message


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
    Theme.FOUR: Message("Win at once", context="theme"),
    # Translators: A noun: stopping the other side's four.
    Theme.BLOCK: Message("Block", context="theme"),
    # Translators: Playing in the cell right under the other side's threat.
    Theme.UNDER: Message("Under a threat", context="theme"),
    # Translators: A noun: three in a row with both ends free.
    Theme.OPEN_THREE: Message("Open three", context="theme"),
    Theme.DOUBLE_THREAT: Message("Two threats at once", context="theme"),
    Theme.STACKED: Message("Stacked threats", context="theme"),
    # Translators: A trap in the shape of the digit 7.
    Theme.SEVEN: Message("The 7 trap", context="theme"),
    # Translators: A series of threats, each of which must be blocked.
    Theme.FORCING_RUN: Message("Forcing run", context="theme"),
    # Translators: Answering each move on top of it, in the same column.
    Theme.FOLLOW_UP: Message("Following up", context="theme"),
    # Translators: A threat on an odd-numbered row.
    Theme.ODD_THREAT: Message("Odd threat", context="theme"),
}

IDEAS = {
    Theme.FOUR: Message("Before anything else, look for a four of your own."),
    Theme.BLOCK: Message("Three of theirs with a free fourth cell must be blocked at once."),
    Theme.UNDER: Message("Your disc opens the cell above it, so look there first."),
    Theme.OPEN_THREE: Message("Three in a row with both ends free cannot be stopped."),
    Theme.DOUBLE_THREAT: Message("One disc can finish two threes, and only one can be blocked."),
    Theme.STACKED: Message("With two winning cells in a stack, the block opens the upper one."),
    Theme.SEVEN: Message(
        "A row and a diagonal in the shape of a 7 give two winning cells in a stack."
    ),
    Theme.FORCING_RUN: Message(
        "A threat decides where they must play, so you can plan several ahead."
    ),
    Theme.FOLLOW_UP: Message("Answering on top of every move gives Yellow rows 2, 4 and 6."),
    Theme.ODD_THREAT: Message(
        "A winning cell on row 3 or 5 can decide once the other moves run out."
    ),
}
