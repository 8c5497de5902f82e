"""What a choice in the New game dialog leads to, and what follows a game."""

from collections.abc import Collection
from dataclasses import replace

from connect4.players import ratings
from connect4.players.local_game import GameSetup, LocalGame
from connect4.players.opponent import Opponent
from connect4.players.seats import UNNAMED, Seat, Seats
from connect4.players.series import LastInSeries, Series
from connect4.rules import Colour, Game
from connect4.storage.games import Games
from connect4.storage.kinds import LAST_IN_SERIES, SETTINGS
from connect4.storage.saves import Saves


def choose(games: Games, other: Seat, position: Game | None = None) -> GameSetup:
    """In a set-up position the person takes the side to move. Otherwise the settings say who
    starts, and the opponent is remembered for the next game.
    """
    if position is not None:
        return GameSetup(Seats.against(other, position.to_move), position)
    if not isinstance(other, Opponent):
        seats, _ = _next_in(games, Series.TWO_PLAYERS)
        return GameSetup(seats or UNNAMED, series=Series.TWO_PLAYERS)
    settings = games.saves.settings()
    if other != settings.opponent:
        games.saves.put(SETTINGS, replace(settings, opponent=other))
    return GameSetup(Seats.against(other, settings.person))


def your_match(games: Games, rating: int, rungs: Collection[Opponent]) -> LocalGame | GameSetup:
    """The last one if it is unfinished, or else a new one against the nearest of `rungs`."""
    seats, begun = _next_in(games, Series.YOUR_MATCH)
    if begun and begun.seats.opponent in rungs and not games.has_ended(begun.id):
        return begun
    you = (seats and seats.you) or Colour.RED
    return GameSetup(Seats.against(ratings.nearest(rating, rungs), you), series=Series.YOUR_MATCH)


def follow(games: Games, local: LocalGame, opponent: Opponent | None = None) -> GameSetup:
    """The game after `local`: between the same two, unless another opponent is given."""
    opponent, you = opponent or local.seats.opponent, local.seats.you
    if opponent is None or you is None:
        return GameSetup(local.seats.swapped(), series=Series.TWO_PLAYERS)
    last = games.saves.get(LAST_IN_SERIES, Series.YOUR_MATCH)
    if last and last.game_id == local.id:
        return GameSetup(Seats.against(opponent, you.other), series=Series.YOUR_MATCH)
    return choose(games, opponent)


def set_who_starts(saves: Saves, person: Colour) -> None:
    if person is not saves.settings().person:
        saves.put(SETTINGS, replace(saves.settings(), person=person))


def remember(saves: Saves, series: Series | None, game_id: str, seats: Seats) -> None:
    if series:
        saves.put(LAST_IN_SERIES, LastInSeries(series, game_id, seats))


def _next_in(games: Games, series: Series) -> tuple[Seats | None, LocalGame | None]:
    """The next seats, and the last game. The first move changes hands if anyone moved in that."""
    last = games.saves.get(LAST_IN_SERIES, series)
    if last is None:
        return None, None
    begun = games.find(last.game_id)
    return (last.seats.swapped() if begun else last.seats), begun
