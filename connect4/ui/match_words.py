"""How a match is named and summed up, wherever it is shown."""

from connect4.players.match import Match
from connect4.words import count


def opponent(match: Match) -> str:
    return f"Against {match.level.title()}" if match.level else "Two players"


def summary(match: Match) -> str:
    """How a saved or past game stands, as in "You won with 93 points"."""
    outcome, moves = match.game.outcome, count(len(match.game.moves), "disc")
    if outcome is None:
        return f"{moves} played"
    if outcome.winner is None:
        return "Drawn"
    if match.level is None:
        return f"{outcome.winner.title()} won"
    return f"You won with {match.score} points" if match.score else "You lost"
