"""The review of a game."""

from enum import StrEnum, auto

from connect4 import words
from connect4.coach import commentary
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.engine.scores import Result
from connect4.features.review.state import Demonstration, Review
from connect4.rules import Colour
from connect4.ui.board.judged_scene import judged_scene
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes import Route, ScreenId


class Action(StrEnum):
    PREVIOUS = auto()
    NEXT = auto()
    TURN_TO = auto()  # the move whose index is the button's value
    TURNING_POINT = auto()
    DEMONSTRATE = auto()
    STOP = auto()
    SHARE = auto()


def display(review: Review) -> Display[Action]:
    index, headline = review.index, review.headline
    settled = review.is_complete or review.chosen is not None
    move = review.move_at(index) if settled else None
    scene, status = _demonstration(review.demonstration) or _move(review, move)
    can_improve = move is not None and move.verdict is not Verdict.BEST
    you = (review.person or "both") if review.is_own else None
    return Display(
        title="Review",
        scene=scene,
        status=status,
        route=Route.to(
            ScreenId.REVIEW, review.game, you=you, start=review.start or None, at=review.chosen
        ),
        texts={
            "detail": commentary.detail(move) if move and not review.demonstration else "",
            "line": _line_offered(move) if move else "",
            "shares": _shares(review),
        },
        actions={
            Action.PREVIOUS: index > review.indexes[0],
            Action.NEXT: index < review.indexes[-1],
        }
        | offered(
            {
                Action.DEMONSTRATE: move and _line_offered(move) and not review.demonstration,
                Action.STOP: review.demonstration,
                Action.TURNING_POINT: headline and headline.index != index,
                Action.SHARE: True,
            }
        ),
        links={
            "retry": Route.to(ScreenId.RETRY, move.before).url if move and can_improve else "",
            "puzzles": Route(ScreenId.PUZZLE_LIST).url if review.puzzles else "",
            "analyse": Route.to(ScreenId.ANALYSIS, review.game, at=index).url,
        },
    )


def entry(review: Review, index: int) -> tuple[str, str]:
    """A line of the list of moves: the move, and its verdict once that is known."""
    move = review.move_at(index)
    return f"column {review.game.moves[index] + 1}", move.verdict if move else "…"


def _move(review: Review, move: JudgedMove | None) -> tuple[Scene, Status]:
    if move is None:
        progress = Status("", "Looking at every move…", busy=True)
        return Scene(review.game.upto(review.index + 1)), progress
    if move == review.headline:
        lead = f"The turning point: {f'a {move.verdict}' if move.is_error else 'an oversight'}."
    elif review.chosen is None:
        lead = "No turning point: " + (
            "every move of yours kept the result." if review.person else "nobody slipped."
        )
    else:
        lead = f"Disc {move.index + 1} of {len(review.game.moves)}: {move.verdict}."
    message = f"On {commentary.which_move(move, review.person)}, {commentary.best_move(move)}."
    return judged_scene(move), Status(lead, message, move.colour)


def _demonstration(shown: Demonstration | None) -> tuple[Scene, Status] | None:
    if shown is None:
        return None
    game = shown.game
    message = words.state(game) if game.outcome else "Best play by both sides…"
    status = Status(words.last_move(game), message, colour_in_focus(game), shown.line is None)
    return Scene(game), status


def _line_offered(move: JudgedMove) -> str:
    """The win that the move missed, or else the one that it allowed."""
    if move.verdict is Verdict.BEST:
        return ""
    if move.best_result is Result.WIN:
        return f"Play out the win from column {move.judgement.better[0] + 1}"
    return f"Play out {move.colour.other.title()}'s winning line"


def _shares(review: Review) -> str:
    if not review.is_complete:
        return ""
    shares = []
    for colour in Colour:
        kept, made = review.kept(colour)
        if made:
            who = words.name(colour, review.person)
            shares.append(f"{who} {kept / made:.0%} ({kept} of {made})")
    return f"Moves that kept the result: {', '.join(shares)}."
