"""The start screen: the latest game, the next opponent, and what waits today."""

from dataclasses import dataclass
from typing import NamedTuple

from connect4.players.local_game import GameSetup, LocalGame
from connect4.storage.summary import Overview
from connect4.ui.loop import State
from connect4.ui.offer import Offer


class Today(NamedTuple):
    friend: Offer | None
    puzzle: Offer
    training: Offer | None  # the puzzles or lines that are due, or else the next lesson
    has_history: bool  # whether the person has played a friend, or tried a puzzle or a lesson


@dataclass(frozen=True, slots=True)
class Home(State):
    latest: LocalGame | None
    overview: Overview
    next_match: GameSetup
    today: Today | None  # until the page has started, as reading it takes a while
