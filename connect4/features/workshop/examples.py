"""The bots to start from, whose code is in examples/."""

from typing import NamedTuple


class Example(NamedTuple):
    name: str
    file: str


EXAMPLES = {
    "random": Example("Random", "random_bot.py"),
    "blocking": Example("Blocking", "blocking.py"),
    "windows": Example("Window scoring", "windows.py"),
    "minimax": Example("Minimax", "minimax.py"),
}
"""By their ids in an address, each building on the one before."""
