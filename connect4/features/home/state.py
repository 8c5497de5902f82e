"""The start screen: the latest game, friends who wait, today's puzzle and the next lesson."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from connect4.friends.kept import FriendGame, Stage
from connect4.players.local_game import LocalGame
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games
from connect4.storage.progress import StoredProgress
from connect4.ui.loop import State
from connect4.ui.routes import offers


@dataclass(frozen=True, slots=True)
class Home(State):
    latest: LocalGame | None
    puzzle: offers.Offer
    lesson: offers.Offer
    with_friends: tuple[FriendGame, ...]  # those that are not over, the most pressing first

    @classmethod
    def read(cls, games: Games, today: date) -> Home:
        stored = StoredProgress(games.saves)
        puzzle = offers.daily_puzzle(today, stored.days())
        friends = FriendGames(games.saves).all()
        going_on = tuple(game for game in friends if game.stage is not Stage.OVER)
        return cls(games.latest(), puzzle, offers.next_lesson(stored.learned()), going_on)
