"""How a game is named and summed up, wherever it is shown."""

from datetime import date

from connect4.players.local_game import LocalGame
from connect4.players.seats import Person, Seats
from connect4.rules import Colour
from connect4.words import count, isolated


def title(local: LocalGame) -> str:
    seats = local.seats
    if seats.opponent:
        return f"Against {seats.opponent.name}"
    if all(seat.name for seat in seats):
        return " against ".join(name(seats, colour) for colour in Colour)
    return "Two players"


def name(seats: Seats, colour: Colour) -> str:
    if colour is seats.you:
        return "You"
    seat = seats.of(colour)
    if isinstance(seat, Person) and seat.number:
        return f"Player {seat.number}"
    return isolated(seat.name) or colour.title()


def help_label(local: LocalGame) -> str:
    """Return "practice", "assisted" or nothing. Being assisted matters only against an opponent."""
    if local.is_practice:
        return "practice"
    return "assisted" if local.assisted and local.seats.opponent else ""


def summary(local: LocalGame) -> str:
    """Return how a game stands, as in "You won with 93 points"."""
    outcome = local.outcome
    if outcome is None:
        return f"{count(len(local.game.moves), 'disc')} played"
    if outcome.winner is None:
        return "Drawn"
    if local.resigned:
        loser = name(local.seats, local.resigned)
        return f"{loser} ran out of time" if local.is_lost_on_time else f"{loser} resigned"
    if local.seats.you is None:
        return f"{name(local.seats, outcome.winner)} won"
    return f"You won with {local.points} points" if local.points else "You lost"


def running_score(won: int, drawn: int, lost: int, first_leads: str, second_leads: str) -> str:
    """Return who leads, from the first side's results. It is empty before any game."""
    draws = f", {drawn:,} drawn" if drawn else ""
    if won == lost:
        return f"Tied at {won}–{lost}{draws}" if won or drawn else ""
    return f"{first_leads if won > lost else second_leads} {max(won, lost)}–{min(won, lost)}{draws}"


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}".replace(" ", "\N{NO-BREAK SPACE}")
