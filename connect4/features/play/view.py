"""A game against the AI, or between two people."""

from connect4 import words
from connect4.features.play.state import Play
from connect4.players.levels import DEPTHS
from connect4.players.match import Match
from connect4.ui import match_words
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes import Route, ScreenId

ASSISTED = "This game is now marked as assisted, so playing it on sets no record."


def display(play: Play, best_score: int = 0, *, stalled: bool = False) -> Display:
    """`stalled` says that the engine is waiting for its files, or has failed."""
    match = play.match
    over, assisted = match.is_over, match.assisted and match.level is not None
    actions = offered(play_again=over, new_game=True, analyse=True, share=True)
    actions["undo"] = match.can_undo
    if not over:
        actions |= {"redo": match.can_redo, "hint": match.is_persons_turn}
    return Display(
        title=match_words.opponent(match) + (" · assisted" if assisted else ""),
        scene=_scene(play),
        status=_status(play, stalled),
        texts={"score": _score(match, best_score)},
        actions=actions,
        links={"review": review_link(match) if over else "", "why": _why_link(play)},
    )


def review_link(match: Match) -> str:
    if len(match.game.moves) == match.start:
        return ""
    person = match.you or "both"
    return Route.to(ScreenId.REVIEW, match.game, you=person, start=match.start or None).url


def _scene(play: Play) -> Scene:
    scene = Scene(play.match.game, play.match.is_persons_turn)
    return scene.with_hint(play.hint.column) if play.hint else scene


def _status(play: Play, stalled: bool) -> Status:
    match, game = play.match, play.match.game
    person = match.you
    lead = words.last_move(game, person) or (f"You are {person}." if person else "Red starts.")
    if match.is_ai_turn:
        doing = "is waiting." if stalled else "is thinking…"
        return Status(lead, f"{game.to_move.title()} {doing}", game.to_move, busy=not stalled)
    message = "Your turn." if person and not match.is_over else words.state(game, person)
    if play.hint:
        worth = "is best" if play.hint.proven else "is the best found in time"
        message += f" Hint: column {play.hint.column + 1} {worth}."
    return Status(lead, message, colour_in_focus(game), busy=play.wants_hint and not stalled)


def _score(match: Match, best: int) -> str:
    if not match.is_over or match.level is None:
        return ""
    star = "★ " if match.counts and match.score == best > 0 else ""
    return f"{star}Score {match.score} · Best on {match.level.title()}: {best or 'none yet'}"


def _why_link(play: Play) -> str:
    """To the explainer, on the position before the last move, if a search chose that move."""
    match, game = play.match, play.match.game
    by_ai = len(game.moves) > match.start and game.to_move is match.person
    if not by_ai or match.level is None or match.level not in DEPTHS:
        return ""
    before, depth = game.upto(len(game.moves) - 1), play.depth or DEPTHS[match.level]
    return f"pages/how-the-ai-works.html?pos={before}&depth={depth}&played={game.moves[-1] + 1}"
