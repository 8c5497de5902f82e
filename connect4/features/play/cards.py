"""What the two player cards say, and the result card that takes their place."""

from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.play.standing import Standing
from connect4.players import ratings
from connect4.players.match import Match
from connect4.players.opponent import Opponent
from connect4.players.seats import Seat
from connect4.rules import Colour
from connect4.storage.summary import Rivalry
from connect4.ui.words import game_words

MINUS = "\N{MINUS SIGN}"


class Player(NamedTuple):
    seat: Seat
    colour: Colour
    name: str
    rating: str
    style: str
    is_to_move: bool

    @property
    def texts(self) -> tuple[str, ...]:
        """In the order of the card's markup."""
        return self.name, f"({self.colour})", self.rating, self.style


class Step(StrEnum):
    """What the result card leads on to."""

    STRONGER = auto()
    REVIEW = auto()
    PLAY_AGAIN = auto()


def players(match: Match, standing: Standing) -> list[Player]:
    """Each keeps their place from game to game, whoever starts."""
    cards = []
    for colour in _sides(match):
        seat, rating, style = match.seats.of(colour), "", ""
        if isinstance(seat, Opponent):
            rating, style = str(ratings.of(seat)), seat.description
        elif match.seats.opponent:
            rating = "Not rated" if match.assisted else str(standing.rating or "Newcomer")
        is_to_move = colour is match.game.to_move and not match.is_over
        name = game_words.name(match.seats, colour)
        cards.append(Player(seat, colour, name, rating, style, is_to_move))
    return cards


def is_good_news(match: Match) -> bool:
    """Someone at this device has won."""
    return bool(match.outcome and match.outcome.winner) and match.result is not Result.LOSS


def stronger(match: Match, standing: Standing) -> Opponent | None:
    """Whom to try next, after a win that was the person's own work."""
    if not (match.counts and match.points and match.seats.opponent):
        return None
    return ratings.step_up(match.seats.opponent, *(standing.change or (0, 0)))


def next_step(match: Match, standing: Standing) -> Step:
    if stronger(match, standing):
        return Step.STRONGER
    return Step.REVIEW if match.result is Result.LOSS else Step.PLAY_AGAIN


def texts(match: Match, standing: Standing) -> dict[str, str]:
    """By the `data-text` of each."""
    record, running = standing.record, _running_score(match, standing)
    found = {
        "tally": f"{record.won}–{record.lost}" if record else "",
        "draws": f"{record.drawn:,} drawn" if record and record.drawn else "",
        "running-score": running,
    }
    if match.is_over:
        opponent = stronger(match, standing)
        change, rating = _rating(match, standing)
        found |= {
            "headline": _headline(match),
            "score": _score(match, standing),
            "result-tally": running,
            "change": change,
            "rating": rating,
            "stronger": f"Play {opponent.name}" if opponent else "",
        }
    return found


def _sides(match: Match) -> tuple[Colour, Colour]:
    rivalry = Rivalry.of(match.seats)
    first = rivalry.side if rivalry else Colour.RED
    return first, first.other


def _running_score(match: Match, standing: Standing) -> str:
    if standing.record is None:
        return ""
    record, seats = standing.record, match.seats
    leads = (
        "You lead" if side is seats.you else f"{game_words.name(seats, side)} leads"
        for side in _sides(match)
    )
    return game_words.running_score(record.won, record.drawn, record.lost, *leads)


def _headline(match: Match) -> str:
    winner, opponent = match.outcome.winner if match.outcome else None, match.seats.opponent
    if winner is None:
        return "A draw"
    if opponent and winner is match.seats.you:
        return f"You beat {opponent.name}!"
    return f"{game_words.name(match.seats, winner)} wins{'' if opponent else '!'}"


def _score(match: Match, standing: Standing) -> str:
    opponent = match.seats.opponent
    if match.resigned:
        return game_words.summary(match)
    if not match.game.position.is_won:
        return f"You held {opponent.name} to the end" if opponent else "Neither gave way"
    if not match.points:
        return f"Four in a row in {words.count((len(match.game.moves) + 1) // 2, 'move')}"
    best = standing.record.best if standing.record else 0
    if standing.change and match.points == best:
        return f"★ Score {best}, your best"
    return f"Score {match.points}" + f" · best {best}" * (best > match.points)


def _rating(match: Match, standing: Standing) -> tuple[str, str]:
    if game_words.is_shown_as_assisted(match):
        return "", "Assisted, so not rated"
    if standing.change is None:
        return "", ""
    before, after = standing.change
    return f"{after - before:+}".replace("-", MINUS), f"Rating {after}"
