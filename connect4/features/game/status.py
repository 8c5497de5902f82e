"""The two lines under the board: what has just happened, and what comes next."""

from connect4 import words
from connect4.features.game.state import Cost, Play
from connect4.language import _
from connect4.players.local_game import LocalGame
from connect4.players.opponent import Decision
from connect4.rules import Colour
from connect4.ui.display import Status
from connect4.ui.words import game_words
from connect4.ui.words.game_words import joined


def status(play: Play, *, stalled: bool) -> Status:
    local, game, cost = play.local, play.local.game, _cost_of_help(play)
    lead, mover = joined(_lead(local), cost), _name(local, game.to_move)
    if local.outcome:
        return Status(lead, _ending(local, local.outcome.winner), local.outcome.winner)
    if local.opponent_to_move and stalled:
        return Status(lead, _("{name} is waiting.", name=mover), game.to_move)
    if local.opponent_to_move:
        return Status(lead, _("{name} is thinking…", name=mover), game.to_move, busy=True)
    message = _("Your turn.") if local.seats.you else _("{name} to move.", name=mover)
    if play.advice:
        # The advice is long, so it takes the smaller line.
        advice = play.advice.text
        lead = _("Hint 1 of 2: {advice}", advice=advice) if play.advice.rings else advice
        message = joined(message, cost)
    elif play.hint:
        message = joined(message, _hint(play.hint))
    return Status(lead, message, game.to_move, busy=play.wants_hint and not stalled)


def _ending(local: LocalGame, winner: Colour | None) -> str:
    if winner is None:
        return _("It is a draw.")
    return (
        _("You win!") if winner is local.seats.you else _("{name} wins.", name=_name(local, winner))
    )


def _hint(hint: Decision) -> str:
    if hint.proven:
        return _("Hint: column {column} is best.", column=hint.column + 1)
    return _("Hint: column {column} is the best found in time.", column=hint.column + 1)


def _cost_of_help(play: Play) -> str:
    if not (play.cost and play.local.seats.opponent):
        return ""
    if play.cost is Cost.NOTHING:
        # Translators: an undo after the end does not change the recorded result.
        return _("The result stands.")
    # Translators: after a hint or an undo, the game no longer counts. There is little room.
    return _("Now assisted.")


def _lead(local: LocalGame) -> str:
    if local.resigned:
        return _given_up(local, local.resigned)
    if local.game.moves:
        return _last_move(local)
    if local.is_practice:
        return _("A “!” will mark each cell that makes four.")
    if local.seats.you:
        return game_words.you_are(local.seats.you)
    first = _name(local, Colour.RED)
    if first == words.colour_name(Colour.RED):
        return _("{name} starts.", name=first)
    return _("{name} is red.", name=first)


def _given_up(local: LocalGame, side: Colour) -> str:
    if side is local.seats.you:
        return _("You ran out of time.") if local.is_lost_on_time else _("You resigned.")
    if local.is_lost_on_time:
        return _("{name} ran out of time.", name=_name(local, side))
    return _("{name} resigned.", name=_name(local, side))


def _last_move(local: LocalGame) -> str:
    side, column = local.game.to_move.other, local.game.moves[-1] + 1
    if side is local.seats.you:
        return _("You played column {column}.", column=column)
    return _("{name} played column {column}.", name=_name(local, side), column=column)


def _name(local: LocalGame, colour: Colour) -> str:
    """Name a side in a sentence. Two people without names go by their colours."""
    return (
        words.colour_name(colour) if local.seats.starter else game_words.name(local.seats, colour)
    )
