"""What a choice in the New game dialog leads to, and what follows a game."""

from collections.abc import Collection
from dataclasses import replace

from connect4.players import ratings
from connect4.players.local_game import GameSetup, LocalGame, Series
from connect4.players.opponent import Opponent
from connect4.players.registry import LADDER
from connect4.players.seats import UNNAMED, Seat, Seats
from connect4.rules import Colour, Game
from connect4.storage.games import Games
from connect4.storage.saves import Saves
from connect4.storage.series import LAST_IN_SERIES, remember
from connect4.storage.settings import (
    chosen_next_game,
    forget_next_game,
    read_settings,
    save_settings,
)


def choose(games: Games, other: Seat, position: Game | None = None) -> GameSetup:
    """Return the game that choosing `other` begins, and remember an opponent for the next one.

    In a set-up position the person takes the side to move. Otherwise the settings say who starts.
    """
    if position is not None:
        return GameSetup(Seats.against(other, position.to_move), position)
    if not isinstance(other, Opponent):
        return two_players(games)
    settings = read_settings(games.saves)
    save_settings(games.saves, replace(settings, opponent=other))
    return GameSetup(Seats.against(other, settings.person))


def two_players(games: Games) -> GameSetup:
    seats, _ = _next_in(games, Series.TWO_PLAYERS)
    return GameSetup(seats or UNNAMED, series=Series.TWO_PLAYERS)


def your_match(games: Games, rating: int, rungs: Collection[Opponent]) -> LocalGame | GameSetup:
    """Return the last such game if it is unfinished, or else a new one."""
    _, begun = _next_in(games, Series.YOUR_MATCH)
    if begun and begun.seats.opponent in rungs and not games.stored(begun.id).endings:
        return begun
    return next_match(games, rating, rungs)


def next_match(games: Games, rating: int, rungs: Collection[Opponent] = LADDER) -> GameSetup:
    """Return a new game against the nearest rung."""
    seats, _ = _next_in(games, Series.YOUR_MATCH)
    you = (seats and seats.you) or Colour.RED
    return GameSetup(Seats.against(ratings.nearest(rating, rungs), you), series=Series.YOUR_MATCH)


def as_practice(setup: GameSetup) -> GameSetup:
    """Return the same game for practice, which is no part of any series."""
    return replace(setup, series=None, is_practice=True)


def follow(games: Games, local: LocalGame, opponent: Opponent | None = None) -> GameSetup:
    """Return the game after `local`: between the same two, unless another opponent was chosen."""
    rival, you = opponent or local.seats.opponent, local.seats.you
    last = games.saves.get(LAST_IN_SERIES, Series.YOUR_MATCH)
    if rival is None or you is None:
        minutes = local.clock.minutes if local.clock else 0
        setup = GameSetup(local.seats.swapped(), series=Series.TWO_PLAYERS, minutes=minutes)
    elif opponent is None and (seats := chosen_next_game(games.saves)):
        setup = GameSetup(seats)
    elif last and last.game_id == local.id:
        setup = GameSetup(Seats.against(rival, you.other), series=Series.YOUR_MATCH)
    else:
        setup = GameSetup(Seats.against(rival, read_settings(games.saves).person))
    return as_practice(setup) if local.is_practice else setup


def note_beginning(saves: Saves, setup: GameSetup, game_id: str) -> None:
    if setup.series:
        remember(saves, setup.series, game_id, setup.seats)
    if setup.seats.opponent:
        forget_next_game(saves)


def set_who_starts(saves: Saves, person: Colour) -> None:
    save_settings(saves, replace(read_settings(saves), person=person))


def _next_in(games: Games, series: Series) -> tuple[Seats | None, LocalGame | None]:
    """Return the next seats and the last game. The first move changes hands if that was played."""
    last = games.saves.get(LAST_IN_SERIES, series)
    if last is None:
        return None, None
    begun = games.find(last.game_id)
    return (last.seats.swapped() if begun else last.seats), begun
