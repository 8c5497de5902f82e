"""What the two player cards say, and the result card that takes their place."""

from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.game.standing import Standing
from connect4.players import ratings
from connect4.players.clock import clock_face
from connect4.players.local_game import LocalGame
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
    rating: str  # or the time that is left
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


def players(local: LocalGame, standing: Standing) -> list[Player]:
    """Return the two cards. Each player keeps their place from game to game, whoever starts."""
    cards = []
    for colour in _sides(local):
        seat, rating, style = local.seats.of(colour), "", ""
        if isinstance(seat, Opponent):
            rating, style = str(ratings.of(seat)), seat.description
        elif local.seats.opponent:
            rating = "Not rated" if local.assisted else str(standing.rating or "Newcomer")
        elif local.clock:
            rating = clock_face(local.clock.seconds_left(colour))
        is_to_move = colour is local.game.to_move and not local.is_over
        name = game_words.name(local.seats, colour)
        cards.append(Player(seat, colour, name, rating, style, is_to_move))
    return cards


def is_good_news(local: LocalGame) -> bool:
    """Say whether someone at this device has won."""
    return bool(local.outcome and local.outcome.winner) and local.result is not Result.LOSS


def stronger(local: LocalGame, standing: Standing) -> Opponent | None:
    """Return whom to try next, after a win that had no help."""
    if not (local.counts and local.points and local.seats.opponent):
        return None
    return ratings.step_up(local.seats.opponent, *(standing.change or (0, 0)))


def next_step(local: LocalGame, standing: Standing) -> Step:
    if stronger(local, standing):
        return Step.STRONGER
    return Step.REVIEW if local.result is Result.LOSS else Step.PLAY_AGAIN


def texts(local: LocalGame, standing: Standing) -> dict[str, str]:
    """Return the cards' texts, by the `data-text` of each."""
    record, running = standing.record, _running_score(local, standing)
    found = {
        "tally": f"{record.won}–{record.lost}" if record else "",
        "draws": f"{record.drawn:,} drawn" if record and record.drawn else "",
        "running-score": running,
    }
    if local.is_over:
        opponent = stronger(local, standing)
        change, rating = _rating(local, standing)
        found |= {
            "headline": _headline(local),
            "score": _score(local, standing),
            "result-tally": running,
            "change": change,
            "rating": rating,
            "stronger": f"Play {opponent.name}" if opponent else "",
        }
    return found


def _sides(local: LocalGame) -> tuple[Colour, Colour]:
    rivalry = Rivalry.of(local.seats)
    first = rivalry.side if rivalry else Colour.RED
    return first, first.other


def _running_score(local: LocalGame, standing: Standing) -> str:
    if standing.record is None:
        return ""
    record, seats = standing.record, local.seats
    leads = (
        "You lead" if side is seats.you else f"{game_words.name(seats, side)} leads"
        for side in _sides(local)
    )
    return game_words.running_score(record.won, record.drawn, record.lost, *leads)


def _headline(local: LocalGame) -> str:
    winner, opponent = local.outcome.winner if local.outcome else None, local.seats.opponent
    if winner is None:
        return "A draw"
    if opponent and winner is local.seats.you:
        return f"You beat {opponent.name}!"
    return f"{game_words.name(local.seats, winner)} wins{'' if opponent else '!'}"


def _score(local: LocalGame, standing: Standing) -> str:
    opponent = local.seats.opponent
    if local.resigned:
        return game_words.summary(local)
    if not local.game.position.is_won:
        return f"You held {opponent.name} to the end" if opponent else "Neither gave way"
    if not local.points:
        return f"Four in a row in {words.count((len(local.game.moves) + 1) // 2, 'move')}"
    best = standing.record.best if standing.record else 0
    if standing.change and local.points == best:
        return f"★ Score {best}, your best"
    return f"Score {local.points}" + f" · best {best}" * (best > local.points)


def _rating(local: LocalGame, standing: Standing) -> tuple[str, str]:
    if game_words.is_shown_as_assisted(local):
        return "", "Assisted, so not rated"
    if standing.change is None:
        return "", ""
    before, after = standing.change
    return f"{after - before:+}".replace("-", MINUS), f"Rating {after}"
