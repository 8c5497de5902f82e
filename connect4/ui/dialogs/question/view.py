"""What the dialog says."""

from typing import NamedTuple


class Question(NamedTuple):
    title: str
    detail: str
    answer: str  # on the button that goes ahead
