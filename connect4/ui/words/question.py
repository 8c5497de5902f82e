"""What the page asks before it does something that cannot be undone."""

from typing import NamedTuple


class Question(NamedTuple):
    title: str
    detail: str
    answer: str  # on the button that goes ahead
