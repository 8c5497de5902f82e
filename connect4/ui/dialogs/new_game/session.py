"""What a choice in the New game dialog leads to, and what follows a game."""

from collections.abc import Collection
from dataclasses import replace

from connect4.players import ratings
from connect4.players.local_game import GameSetup, LocalGame, Series
from connect4.players.opponent import Opponent
from connect4.players.seats import UNNAMED, Seat, Seats
from connect4.rules import Colour, Game
from connect4.storage.games import Games
from connect4.storage.saves import Saves
from connect4.storage.series import LAST_IN_SERIES
from connect4.storage.settings import read_settings, save_settings


def choose(games: Games, other: Seat, position: Game | None = None) -> GameSetup:
    """Return the game that choosing `other` begins, and remember an opponent for the next one.

    In a set-up position the person takes the side to move. Otherwise the settings say who starts.
    """
    if position is not None:
        return GameSetup(Seats.against(other, position.to_move), position)
    if not isinstance(other, Opponent):
        seats, _ = _next_in(games, Series.TWO_PLAYERS)
        return GameSetup(seats or UNNAMED, series=Series.TWO_PLAYERS)
    settings = read_settings(games.saves)
    save_settings(games.saves, replace(settings, opponent=other))
    return GameSetup(Seats.against(other, settings.person))


def your_match(games: Games, rating: int, rungs: Collection[Opponent]) -> LocalGame | GameSetup:
    """Return the last such game if it is unfinished, or else a new one against the nearest rung."""
    seats, begun = _next_in(games, Series.YOUR_MATCH)
    if begun and begun.seats.opponent in rungs and not games.stored(begun.id).endings:
        return begun
    you = (seats and seats.you) or Colour.RED
    return GameSetup(Seats.against(ratings.nearest(rating, rungs), you), series=Series.YOUR_MATCH)


def follow(games: Games, local: LocalGame, opponent: Opponent | None = None) -> GameSetup:
    """Return the game after `local`: between the same two, unless another opponent is given."""
    opponent, you = opponent or local.seats.opponent, local.seats.you
    if opponent is None or you is None:
        minutes = local.clock.minutes if local.clock else 0
        return GameSetup(local.seats.swapped(), series=Series.TWO_PLAYERS, minutes=minutes)
    last = games.saves.get(LAST_IN_SERIES, Series.YOUR_MATCH)
    if last and last.game_id == local.id:
        return GameSetup(Seats.against(opponent, you.other), series=Series.YOUR_MATCH)
    return choose(games, opponent)


def set_who_starts(saves: Saves, person: Colour) -> None:
    save_settings(saves, replace(read_settings(saves), person=person))


def _next_in(games: Games, series: Series) -> tuple[Seats | None, LocalGame | None]:
    """Return the next seats and the last game. The first move changes hands if that was played."""
    last = games.saves.get(LAST_IN_SERIES, series)
    if last is None:
        return None, None
    begun = games.find(last.game_id)
    return (last.seats.swapped() if begun else last.seats), begun
