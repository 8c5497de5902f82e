"""What the two player cards say, and the result card that takes their place."""

from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.game.standing import Standing
from connect4.language import _, ngettext, pgettext
from connect4.players import ratings
from connect4.players.clock import clock_face
from connect4.players.glicko import FIRST_DEVIATION, SETTLED_AFTER
from connect4.players.local_game import FULL_POINTS, LocalGame
from connect4.players.opponent import Opponent
from connect4.players.registry import PERFECT
from connect4.players.seats import PERSON, Seat
from connect4.rules import Colour
from connect4.storage.summary import Rivalry
from connect4.ui.paint import Paint, aria, badge, text
from connect4.ui.words import game_words

MINUS = "\N{MINUS SIGN}"
CARDS = "#first-player", "#second-player"
LONG_NAME = 9  # characters. A longer one is set in smaller type


class Player(NamedTuple):
    seat: Seat
    colour: Colour
    name: str
    rating: str  # or the time that is left
    style: str
    is_to_move: bool

    def paint(self, card: str) -> Paint:
        is_long = len(self.name) > LONG_NAME
        return {
            card: {"aria-current": aria(self.is_to_move), "data-long-name": is_long},
            f"{card} .disc": {"class": f"disc {self.colour}"},
            f"{card} b": text(self.name),
            f"{card} .spoken": text(game_words.spoken_colour(self.colour)),
            f"{card} small": text(self.rating),
            f"{card} p": text(self.style),
            **badge(card, self.seat),
        }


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
            rating = _own_rating(local, standing)
        elif local.clock:
            rating = clock_face(local.clock.seconds_left(colour))
        elif offers_names(local):
            rating = _("Add a name")
        is_to_move = colour is local.game.to_move and not local.is_over
        is_you = colour is local.seats.you
        name = pgettext("player", "You") if is_you else game_words.name(local.seats, colour)
        cards.append(Player(seat, colour, name, rating, style, is_to_move))
    return cards


def paint(local: LocalGame, standing: Standing) -> Paint:
    """Return the cards, but for the texts that `texts` gives."""
    found: Paint = {
        ".players": {"data-people": not local.seats.opponent, "data-timed": bool(local.clock)},
        ".player button": {"hidden": not offers_names(local)},
        "#result": {"hidden": not local.is_over, "class": _look(local)},
    }
    for card, player in zip(CARDS, players(local, standing), strict=True):
        found |= player.paint(card)
    if local.is_over:
        main = next_step(local, standing)
        found |= {
            f"[data-step={step}]": {"class": f"button {'primary' * (step is main)}"}
            for step in Step
        }
        found |= badge("#result", local.seats.opponent or PERSON)
    return found


def offers_names(local: LocalGame) -> bool:
    """Say whether the cards of two players ask for the names that they lack."""
    return not (local.seats.opponent or local.seats.names or local.is_over)


def is_good_news(local: LocalGame) -> bool:
    """Say whether someone at this device has won."""
    return bool(local.outcome and local.outcome.winner) and local.result is not Result.LOSS


def is_triumph(local: LocalGame) -> bool:
    """Say whether the person has beaten Perfect without help."""
    return local.counts and local.result is Result.WIN and local.seats.opponent is PERFECT


def stronger(local: LocalGame, standing: Standing) -> Opponent | None:
    """Return whom to try next, after a win that had no help."""
    if standing.chosen or not (local.counts and local.points and local.seats.opponent):
        return None
    doubt = 0 if standing.is_settled else FIRST_DEVIATION
    return ratings.step_up(local.seats.opponent, *(standing.change or (0, 0)), doubt)


def next_step(local: LocalGame, standing: Standing) -> Step:
    if stronger(local, standing):
        return Step.STRONGER
    return Step.REVIEW if local.result is Result.LOSS else Step.PLAY_AGAIN


def texts(local: LocalGame, standing: Standing) -> dict[str, str]:
    """Return the cards' texts, by the `data-text` of each."""
    record, running = standing.record, _running_score(local, standing)
    found = {
        "tally": f"{record.won}–{record.lost}" if record else "",
        "draws": game_words.draws(record.drawn) if record and record.drawn else "",
        "running-score": running,
    }
    if local.is_over:
        opponent = stronger(local, standing)
        change, rating = _rating(local, standing)
        chosen = standing.chosen if local.seats.opponent not in (None, standing.chosen) else None
        found |= {
            "headline": _headline(local),
            "score": _score(local),
            "result-tally": words.facts(_best(local, standing), running),
            "change": change,
            "rating": rating,
            "stronger": game_words.play_label(opponent.name) if opponent else "",
            "again": game_words.play_label(chosen.name) if chosen else _("Play again"),
        }
    return found


def _own_rating(local: LocalGame, standing: Standing) -> str:
    if local.assisted:
        # Translators: of this game. It stands on your card in place of a rating, in little room.
        return _("Not rated")
    # Translators: you have no rating yet. It stands on your card, in little room.
    return str(standing.rating or _("Newcomer"))


def _look(local: LocalGame) -> str:
    if is_triumph(local):
        return "win triumph"
    return "win" if is_good_news(local) else ""


def _sides(local: LocalGame) -> tuple[Colour, Colour]:
    rivalry = Rivalry.of(local.seats)
    first = rivalry.side if rivalry else Colour.RED
    return first, first.other


def _running_score(local: LocalGame, standing: Standing) -> str:
    if standing.record is None:
        return ""
    record, (first, second) = standing.record, _sides(local)
    leader = first if record.won > record.lost else second
    form = game_words.YOU_LEAD if leader is local.seats.you else game_words.LEADS
    leads = partial(form, name=game_words.name(local.seats, leader))
    return game_words.running_score(record.won, record.drawn, record.lost, leads)


def _headline(local: LocalGame) -> str:
    winner, opponent = local.outcome.winner if local.outcome else None, local.seats.opponent
    if winner is None:
        return _("A draw")
    if opponent is None:
        return _("{name} wins!", name=game_words.name(local.seats, winner))
    if winner is local.seats.you:
        return _("You beat {name}!", name=opponent.name)
    return _("{name} wins", name=opponent.name)


def _score(local: LocalGame) -> str:
    opponent, moves = local.seats.opponent, (len(local.game.moves) + 1) // 2
    if local.resigned:
        return game_words.summary(local)
    if not local.game.position.is_won:
        if opponent:
            # Translators: after a draw against this opponent.
            return _("You held {name} to the end", name=opponent.name)
        # Translators: after a draw between two people.
        return _("Neither gave way")
    if not local.points:
        return ngettext("Four in a row in {n} move", "Four in a row in {n} moves", moves)
    # Translators: as in "Score 96: 100 minus your 4 moves". "Score" is a noun.
    return ngettext(
        "Score {points}: {full} minus your {n} move",
        "Score {points}: {full} minus your {n} moves",
        moves,
        points=local.points,
        full=FULL_POINTS,
    )


def _best(local: LocalGame, standing: Standing) -> str:
    best = standing.record.best if standing.record and local.points else 0
    if best > local.points:
        # Translators: your highest score against this opponent.
        return _("Your best is {points}", points=best)
    # Translators: this is your highest score against this opponent.
    return _("★ Your best") if best and standing.change else ""


def _rating(local: LocalGame, standing: Standing) -> tuple[str, str]:
    """Return the change in the rating, and the words under it."""
    if local.is_practice:
        return "", _("Practice, so not rated")
    if local.assisted and local.seats.opponent:
        return "", _("Assisted, so not rated")
    if standing.change is None:
        return "", ""
    if not standing.is_settled:
        # Translators: both numbers count rated games. There is little room.
        return "", _(
            "Finding your level: {done} of {all}", done=standing.rated_games, all=SETTLED_AFTER
        )
    before, after = standing.change
    return f"{after - before:+}".replace("-", MINUS), _("Rating {rating}", rating=after)
