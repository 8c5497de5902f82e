"""A game against the AI, or between two people."""

from enum import StrEnum, auto
from urllib.parse import urlencode

from connect4 import words
from connect4.features.play.state import Play
from connect4.players.match import Match
from connect4.ui import match_routes, match_words
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered

ASSISTED = "This game is now marked as assisted, so playing it on sets no record."


class Action(StrEnum):
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    ANALYSE = auto()
    SHARE = auto()
    NEW_GAME = auto()
    PLAY_AGAIN = auto()


def display(play: Play, best: int | None = None, *, stalled: bool = False) -> Display[Action]:
    """`best` is the record against this opponent, once it is known.

    `stalled` says that the engine is waiting for its files, or has failed.
    """
    match = play.match
    over, review = match.is_over, match_routes.review(match)
    actions = dict.fromkeys((Action.NEW_GAME, Action.ANALYSE, Action.SHARE), True)
    actions |= offered({Action.PLAY_AGAIN: over}) | {Action.UNDO: match.can_undo}
    if not over:
        actions |= {Action.REDO: match.can_redo, Action.HINT: match.is_persons_turn}
    return Display(
        title=match_words.title(match) + " · assisted" * match_words.is_shown_as_assisted(match),
        scene=_scene(play),
        status=_status(play, stalled),
        route=match_routes.play(match),
        texts={"score": _score(match, best)},
        actions=actions,
        links={"review": review.url if over and review else "", "why": _why_link(play)},
    )


def _scene(play: Play) -> Scene:
    scene = Scene(play.match.game, play.match.is_persons_turn)
    return scene.with_hint(play.hint.column) if play.hint else scene


def _status(play: Play, stalled: bool) -> Status:
    match, game = play.match, play.match.game
    person = match.seats.you
    lead = words.last_move(game, person) or (f"You are {person}." if person else "Red starts.")
    if match.opponent_to_move:
        doing = "is waiting." if stalled else "is thinking…"
        return Status(lead, f"{game.to_move.title()} {doing}", game.to_move, busy=not stalled)
    message = "Your turn." if person and not match.is_over else words.state(game, person)
    if play.hint:
        worth = "is best" if play.hint.proven else "is the best found in time"
        message += f" Hint: column {play.hint.column + 1} {worth}."
    return Status(lead, message, colour_in_focus(game), busy=play.wants_hint and not stalled)


def _score(match: Match, best: int | None) -> str:
    opponent = match.seats.opponent
    if not match.is_over or opponent is None:
        return ""
    if best is None:
        return f"Score {match.points}"
    best = max(best, match.points) if match.counts else best  # the records may not have it yet
    star = "★ " if match.counts and match.points == best > 0 else ""
    return f"{star}Score {match.points} · Best on {opponent.name}: {best or 'none yet'}"


def _why_link(play: Play) -> str:
    """To the explainer, on the position before the last move, if a search chose that move."""
    match, game, opponent = play.match, play.match.game, play.match.seats.opponent
    by_opponent = len(game.moves) > match.start and game.to_move is match.seats.you
    if not (by_opponent and opponent and opponent.search_depth):
        return ""
    query = {
        "pos": game.upto(len(game.moves) - 1),
        "depth": play.depth or opponent.search_depth,
        "played": game.moves[-1] + 1,
        "back": match_routes.play(match).url.partition("#")[2],
    }
    return f"pages/how-the-ai-works.html?{urlencode(query)}"
