"""The start screen: the game that was played last, and today's puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from connect4.players.match import Match
from connect4.storage.games import Games
from connect4.storage.kinds import SOLVED
from connect4.ui import daily_puzzle
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class Home(State):
    latest: Match | None
    puzzle: daily_puzzle.Offer

    @classmethod
    def read(cls, games: Games, today: date) -> Home:
        puzzle = daily_puzzle.offer(today, lambda moves: games.saves.get(SOLVED, moves))
        return cls(games.latest(), puzzle)
