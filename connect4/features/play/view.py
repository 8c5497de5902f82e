"""A game against the AI, or between two people."""

from enum import StrEnum, auto
from urllib.parse import urlencode

from connect4.features.play import cards
from connect4.features.play.standing import Standing
from connect4.features.play.state import Play
from connect4.players.match import Match
from connect4.players.registry import LEVELS
from connect4.players.seats import UNNAMED
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.dialogs.question.view import Question
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import game_routes
from connect4.ui.words import game_words

ON_NAMES = "Each pair of names has its own running score, and you take turns to start."
BEFORE_ANALYSIS = Question(
    "Analyse this game?",
    "Analysis shows the best moves. The game will be marked as assisted, so it will count towards "
    "neither your rating nor your records.",
    "Analyse anyway",
)


class Action(StrEnum):
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    RESIGN = auto()
    ANALYSE = auto()
    SHARE = auto()
    NAMES = auto()
    NEW_GAME = auto()
    PLAY_AGAIN = auto()
    STRONGER = auto()


def display(play: Play, standing: Standing, *, stalled: bool = False) -> Display[Action]:
    """`stalled` says that the engine is waiting for its files, or has failed."""
    match = play.match
    over, review = match.is_over, game_routes.review(match)
    # Those under the board are always there, so that none moves under a finger.
    actions = dict.fromkeys((Action.NEW_GAME, Action.ANALYSE, Action.SHARE), True) | {
        Action.UNDO: match.can_undo,
        Action.REDO: match.can_redo,
        Action.HINT: match.is_persons_turn,
        Action.RESIGN: match.can_resign,
    }
    if not match.seats.opponent:
        actions[Action.NAMES] = not over
    actions |= offered({Action.PLAY_AGAIN: over, Action.STRONGER: cards.stronger(match, standing)})
    title = "Two players" if match.seats.names else game_words.title(match)  # the cards name them
    return Display(
        title=title + " · assisted" * game_words.is_shown_as_assisted(match),
        scene=_scene(play),
        status=_status(play, stalled),
        route=game_routes.play(match),
        texts=cards.texts(match, standing),
        actions=actions,
        links={"review": review.url if over and review else "", "why": _why_link(play)},
    )


def would_count(match: Match) -> bool:
    """Whether help would cost the person a rated game."""
    return match.seats.opponent is not None and not (match.assisted or match.is_over)


def before_resigning(match: Match) -> Question:
    loser = match.resigning_side
    whose = "this game" if match.seats.you else f"for {game_words.name(match.seats, loser)}"
    cost = " It counts as a loss." * would_count(match)
    detail = f"{game_words.name(match.seats, loser.other)} will be the winner.{cost}"
    return Question(f"Resign {whose}?", detail, "Resign")


def _scene(play: Play) -> Scene:
    match = play.match
    scene = Scene(match.game, match.is_persons_turn, celebrates=cards.is_good_news(match))
    return scene.with_hint(play.hint.column) if play.hint and not play.advice else scene


def _status(play: Play, stalled: bool) -> Status:
    match, game = play.match, play.match.game
    lead, mover = _lead(match) + _cost_of_help(play), _subject(match, game.to_move)
    if match.outcome:
        winner = match.outcome.winner
        if winner is None:
            return Status(lead, "It is a draw.")
        message = "You win!" if winner is match.seats.you else f"{_subject(match, winner)} wins."
        return Status(lead, message, winner)
    if match.opponent_to_move:
        doing = "is waiting." if stalled else "is thinking…"
        return Status(lead, f"{mover} {doing}", game.to_move, busy=not stalled)
    message = "Your turn." if match.seats.you else f"{mover} to move."
    if play.advice:
        # The advice is long, so it takes the smaller line.
        lead, message = f"Hint 1 of 2: {play.advice}", message + _cost_of_help(play)
    elif play.hint:
        worth = "is best" if play.hint.proven else "is the best found in time"
        message += f" Hint: column {play.hint.column + 1} {worth}."
    return Status(lead, message, game.to_move, busy=play.wants_hint and not stalled)


def _cost_of_help(play: Play) -> str:
    if not (play.before_help and play.match.seats.opponent):
        return ""
    return " The result stands." if play.before_help.counts else " Now assisted."


def _lead(match: Match) -> str:
    game = match.game
    if match.resigned:
        return f"{_subject(match, match.resigned)} resigned."
    if game.moves:
        return f"{_subject(match, game.to_move.other)} played column {game.moves[-1] + 1}."
    if match.seats.you:
        return f"You are {match.seats.you}."
    first = _subject(match, Colour.RED)
    return "Red starts." if first == Colour.RED.title() else f"{first} is red."


def _subject(match: Match, colour: Colour) -> str:
    """A side in a sentence. "Hard wins" reads badly, so a level goes by its colour."""
    is_nameless = match.seats.of(colour) in (*LEVELS, *UNNAMED)
    return colour.title() if is_nameless else game_words.name(match.seats, colour)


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
        "back": game_routes.play(match).url.partition("#")[2],
    }
    return f"pages/how-the-ai-works.html?{urlencode(query)}"
