"""Many past games, for the benchmarks that need a well-used device."""

from itertools import cycle, islice

from playwright.sync_api import Page

from benchmarks import games
from connect4.players.local_game import LocalGame
from connect4.players.registry import HARD, MEDIUM
from connect4.players.seats import Seats
from connect4.storage.store import PREFIX
from tools import released
from tools.host import Host

STORED_GAMES = 10_000


def local_games(count: int, first: int = 0) -> list[LocalGame]:
    """Against two levels, and one in ten left unfinished."""
    played = cycle(islice(games.between([MEDIUM, HARD], seed=1), 50))
    return [
        LocalGame(
            f"{number:012x}",
            1_700_000_000 + number,
            Seats.against(HARD if number % 3 else MEDIUM),
            game if number % 10 else game.upto(6),
        )
        for number, game in zip(range(first, first + count), played, strict=False)
    ]


def store(page: Page, host: Host, past: list[LocalGame]) -> None:
    """In format version 1, which is the larger."""
    entries = {PREFIX + key: text for key, text in released.past_games(*past).items()}
    page.goto(host.url + "pages/rules.html")
    page.evaluate("entries => void Object.assign(localStorage, entries)", entries)
