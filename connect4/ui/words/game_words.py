"""How a game is named and summed up, wherever it is shown."""

from collections.abc import Callable

from connect4.language import Message, _, ngettext, npgettext, pgettext
from connect4.players.local_game import LocalGame
from connect4.players.seats import Person, Seats
from connect4.rules import Colour, Game
from connect4.words import colour_name, isolated

# Translators: the score is of games won, as in 3–1.
YOU_LEAD = Message("You lead {score}")
LEADS = Message("{name} leads {score}")


def title(local: LocalGame) -> str:
    seats = local.seats
    if seats.opponent:
        return _("Against {name}", name=seats.opponent.name)
    if all(seat.name for seat in seats):
        return _(
            "{red} against {yellow}", red=name(seats, Colour.RED), yellow=name(seats, Colour.YELLOW)
        )
    return _("Two players")


def name(seats: Seats, colour: Colour) -> str:
    """Return a side's name. The side that is "you" has none, and needs sentences of its own."""
    seat = seats.of(colour)
    if isinstance(seat, Person) and seat.number:
        # Translators: it serves as a name, also within sentences. At most 20 characters.
        return _("Player {number}", number=seat.number)
    return isolated(seat.name) or colour_name(colour)


def help_label(local: LocalGame) -> str:
    """Return "practice", "assisted" or nothing. Being assisted matters only against an opponent."""
    if local.is_practice:
        return pgettext("kind of game", "practice")
    # Translators: played with a hint, an undo or analysis, and so not rated.
    return pgettext("kind of game", "assisted") if local.assisted and local.seats.opponent else ""


def summary(local: LocalGame) -> str:
    """Return how a game stands, as in "You won with 93 points"."""
    outcome = local.outcome
    if outcome is None:
        return discs_played(local.game)
    if outcome.winner is None:
        return pgettext("result", "Drawn")
    if local.resigned:
        return _given_up(local, local.resigned)
    if local.seats.you is None:
        return _("{name} won", name=name(local.seats, outcome.winner))
    if local.points:
        return ngettext("You won with {n} point", "You won with {n} points", local.points)
    return _("You lost")


def _given_up(local: LocalGame, side: Colour) -> str:
    if side is local.seats.you:
        return _("You ran out of time") if local.is_lost_on_time else _("You resigned")
    if local.is_lost_on_time:
        return _("{name} ran out of time", name=name(local.seats, side))
    return _("{name} resigned", name=name(local.seats, side))


def discs(game: Game) -> str:
    return ngettext("{n} disc", "{n} discs", len(game.moves))


def discs_played(game: Game) -> str:
    return ngettext("{n} disc played", "{n} discs played", len(game.moves))


def you_are(colour: Colour) -> str:
    return _("You are red.") if colour is Colour.RED else _("You are yellow.")


def spoken_colour(colour: Colour) -> str:
    # Translators: a screen reader says the colour after a player's name.
    return _("(red)") if colour is Colour.RED else _("(yellow)")


def play_label(opponent: str) -> str:
    # Translators: a button that starts a game against this opponent.
    return _("Play {name}", name=opponent)


def running_score(won: int, drawn: int, lost: int, leads: Callable[..., str]) -> str:
    """Return who leads, or nothing before any game. `leads` words the leader's `score`."""
    if not (won or drawn or lost):
        return ""
    score = f"{max(won, lost)}–{min(won, lost)}"
    # Translators: the score is of games won, as in 2–2.
    standing = _("Tied at {score}", score=score) if won == lost else leads(score=score)
    return f"{standing}, {draws(drawn)}" if drawn else standing


def draws(drawn: int) -> str:
    # Translators: how many games were drawn. It stands under the score, in very little room.
    return npgettext("running score", "{n} drawn", "{n} drawn", drawn)


def described(heading: str, detail: str) -> str:
    """Make one sentence of two labels."""
    # Translators: as in "Against Hard: You lost." Only the punctuation can differ.
    return _("{title}: {summary}.", title=heading, summary=detail)


def joined(*sentences: str) -> str:
    """Put whole sentences one after another, leaving out any that is empty."""
    return " ".join(filter(None, sentences))
