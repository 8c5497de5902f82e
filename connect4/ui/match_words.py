"""How a match is named and summed up, wherever it is shown."""

from connect4.players.match import Match
from connect4.players.opponent import Opponent
from connect4.words import count


def title(match: Match) -> str:
    if match.seats.opponent:
        return f"Against {match.seats.opponent.name}"
    names = [seat.name for seat in match.seats if isinstance(seat, Opponent)]
    return " against ".join(names) or "Two players"


def is_shown_as_assisted(match: Match) -> bool:
    """Only a game against an opponent could have set a record, so only there does it matter."""
    return match.assisted and match.seats.opponent is not None


def summary(match: Match) -> str:
    """How a match stands, as in "You won with 93 points"."""
    outcome = match.game.outcome
    if outcome is None:
        return f"{count(len(match.game.moves), 'disc')} played"
    if outcome.winner is None:
        return "Drawn"
    if match.seats.you is None:
        return f"{outcome.winner.title()} won"
    return f"You won with {match.points} points" if match.points else "You lost"
