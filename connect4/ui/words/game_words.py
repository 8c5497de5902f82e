"""How a game is named and summed up, wherever it is shown."""

from connect4.players.local_game import LocalGame
from connect4.players.seats import UNNAMED, Seats
from connect4.rules import Colour
from connect4.words import count, isolated


def title(local: LocalGame) -> str:
    seats = local.seats
    if seats.opponent:
        return f"Against {seats.opponent.name}"
    names = [seat.name for seat in seats if seat.name and seat not in UNNAMED]
    return " against ".join(isolated(seat.name) for seat in seats) if names else "Two players"


def name(seats: Seats, colour: Colour) -> str:
    return "You" if colour is seats.you else isolated(seats.of(colour).name) or colour.title()


def is_shown_as_assisted(local: LocalGame) -> bool:
    """Only a game against an opponent could have set a record, so only there does it matter."""
    return local.assisted and local.seats.opponent is not None


def summary(local: LocalGame) -> str:
    """How a game stands, as in "You won with 93 points"."""
    outcome = local.outcome
    if outcome is None:
        return f"{count(len(local.game.moves), 'disc')} played"
    if outcome.winner is None:
        return "Drawn"
    if local.resigned:
        return f"{name(local.seats, local.resigned)} resigned"
    if local.seats.you is None:
        return f"{name(local.seats, outcome.winner)} won"
    return f"You won with {local.points} points" if local.points else "You lost"


def running_score(won: int, drawn: int, lost: int, first_leads: str, second_leads: str) -> str:
    """From the first side's results. Empty before any game."""
    draws = f", {drawn:,} drawn" * bool(drawn)
    if won == lost:
        return f"Tied at {won}–{lost}{draws}" if won or drawn else ""
    return f"{first_leads if won > lost else second_leads} {max(won, lost)}–{min(won, lost)}{draws}"
