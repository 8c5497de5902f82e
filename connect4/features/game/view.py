"""A game against the AI, or between two people."""

from dataclasses import replace
from enum import StrEnum, auto
from urllib.parse import urlencode

from connect4 import words
from connect4.features.game import cards
from connect4.features.game.standing import Standing
from connect4.features.game.state import Cost, Play
from connect4.players.local_game import LocalGame
from connect4.rules import Colour, Position
from connect4.rules.bitboard import cells
from connect4.ui.board.scene import Mark, Scene, Sign
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import game_routes
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

ON_NAMES = "Each pair of names has its own running score, and you take turns to start."


class Action(StrEnum):
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    MENU = auto()
    RESIGN = auto()
    ANALYSE = auto()
    SHARE = auto()
    NAMES = auto()
    NEW_GAME = auto()
    PLAY_AGAIN = auto()
    STRONGER = auto()


def display(play: Play, standing: Standing, *, stalled: bool = False) -> Display[Action]:
    """Return what is shown. `stalled` says that the engine waits for its files, or has failed."""
    local = play.local
    over, review = local.is_over, game_routes.review(local)
    # Those under the board are always there, so that none moves under a finger.
    actions = dict.fromkeys((Action.MENU, Action.NEW_GAME, Action.ANALYSE, Action.SHARE), True) | {
        Action.UNDO: local.can_undo,
        Action.REDO: local.can_redo,
        Action.HINT: local.is_persons_turn,
        Action.RESIGN: local.can_resign,
    }
    if not local.seats.opponent:
        actions[Action.NAMES] = not over
    actions |= offered({Action.PLAY_AGAIN: over, Action.STRONGER: cards.stronger(local, standing)})
    title = "Two players" if local.seats.names else game_words.title(local)  # the cards name them
    return Display(
        title=words.facts(title, game_words.help_label(local)),
        scene=_scene(play),
        status=_status(play, stalled),
        route=game_routes.play(local, **play.details),
        texts=cards.texts(local, standing),
        actions=actions,
        links={"review": review.url if over and review else "", "why": _why_link(play)},
    )


def before_resigning(local: LocalGame) -> Question:
    loser = local.resigning_side
    whose = "this game" if local.seats.you else f"for {game_words.name(local.seats, loser)}"
    cost = " It counts as a loss." if local.would_count else ""
    detail = f"{game_words.name(local.seats, loser.other)} will be the winner.{cost}"
    return Question(f"Resign {whose}?", detail, "Resign")


def _scene(play: Play) -> Scene:
    local = play.local
    scene = Scene(local.game, local.is_persons_turn, celebrates=cards.is_good_news(local))
    if local.is_practice and not local.is_over:
        scene = replace(scene, marks=_threats(local.game.position))
    if play.advice and play.advice.rings:
        return scene.with_rings(play.advice.rings)
    return scene.with_hint(play.hint.column) if play.hint else scene


def _threats(position: Position) -> tuple[Mark, ...]:
    return tuple(Mark(cell, Sign.THREAT, c) for c in Colour for cell in cells(position.threats(c)))


def _status(play: Play, stalled: bool) -> Status:
    local, game = play.local, play.local.game
    lead, mover = _lead(local) + _cost_of_help(play), _subject(local, game.to_move)
    if local.outcome:
        winner = local.outcome.winner
        if winner is None:
            return Status(lead, "It is a draw.")
        message = "You win!" if winner is local.seats.you else f"{_subject(local, winner)} wins."
        return Status(lead, message, winner)
    if local.opponent_to_move:
        doing = "is waiting." if stalled else "is thinking…"
        return Status(lead, f"{mover} {doing}", game.to_move, busy=not stalled)
    message = "Your turn." if local.seats.you else f"{mover} to move."
    if play.advice:
        # The advice is long, so it takes the smaller line.
        lead = f"Hint 1 of 2: {play.advice.text}" if play.advice.rings else play.advice.text
        message += _cost_of_help(play)
    elif play.hint:
        worth = "is best" if play.hint.proven else "is the best found in time"
        message += f" Hint: column {play.hint.column + 1} {worth}."
    return Status(lead, message, game.to_move, busy=play.wants_hint and not stalled)


def _cost_of_help(play: Play) -> str:
    if not (play.cost and play.local.seats.opponent):
        return ""
    return " The result stands." if play.cost is Cost.NOTHING else " Now assisted."


def _lead(local: LocalGame) -> str:
    game = local.game
    if local.resigned:
        loser = _subject(local, local.resigned)
        return f"{loser} ran out of time." if local.is_lost_on_time else f"{loser} resigned."
    if game.moves:
        return f"{_subject(local, game.to_move.other)} played column {game.moves[-1] + 1}."
    if local.is_practice:
        return "A “!” will mark each cell that makes four."
    if local.seats.you:
        return f"You are {local.seats.you}."
    first = _subject(local, Colour.RED)
    return "Red starts." if first == Colour.RED.title() else f"{first} is red."


def _subject(local: LocalGame, colour: Colour) -> str:
    """Name a side in a sentence. Two people without names go by their colours."""
    return colour.title() if local.seats.starter else game_words.name(local.seats, colour)


def _why_link(play: Play) -> str:
    """Link to the explainer, on the position before the last move, if a search chose that move."""
    local, game, opponent = play.local, play.local.game, play.local.seats.opponent
    by_opponent = len(game.moves) > local.start and game.to_move is local.seats.you
    if not (by_opponent and opponent and opponent.search_depth):
        return ""
    query = {
        "pos": game.upto(len(game.moves) - 1),
        "depth": play.depth or opponent.search_depth,
        "played": game.moves[-1] + 1,
        "back": game_routes.play(local).url.partition("#")[2],
    }
    return f"pages/how-the-ai-works.html?{urlencode(query)}"
