"""The review of a game."""

from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.coach import commentary, course, story
from connect4.coach.reasons import Reason
from connect4.coach.story import Moment, Part
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.features.review.state import Review
from connect4.rules import Colour
from connect4.ui.board import coach_scenes
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route, ScreenId

HEADINGS = {
    Part.TURNING_POINT: "The turning point",
    Part.DECIDED: "Where it was decided",
    Part.FROM_THE_START: "The start",
    Part.ENDING: "How it ended",
}


class Action(StrEnum):
    PREVIOUS = auto()
    NEXT = auto()
    TURN_TO = auto()  # the move whose index is the button's value
    TELL = auto()  # the moment whose place in the story is the button's value
    NEXT_MOMENT = auto()
    THREATS = auto()
    SHARE = auto()
    PRACTISE = auto()


class ShownMove(NamedTuple):
    scene: Scene
    status: Status
    detail: str = ""
    reason: Reason | None = None


def display(review: Review) -> Display[Action]:
    index, moment = review.index, review.moment
    move = review.move_at(index) if review.is_complete or review.chosen is not None else None
    scene, status, detail, reason = _moment(review, moment) if moment else _move(review, move)
    theme = reason.theme if reason else None
    here = _route(review)
    links = coach_routes.links(reason.win if reason else None, theme, origin=here)
    if moment and moment.part is Part.FROM_THE_START and not review.start:
        links["lesson"] = Route(ScreenId.LESSON, course.FIRST_MOVES.id).url
    if review.shows_threats:
        scene = coach_scenes.with_threats(scene)
        detail = f"{detail} {coach_scenes.threats_found(scene.game)}"
    if move and move.verdict is not Verdict.BEST:
        links["retry"] = Route.to(ScreenId.RETRY, move.before).leading_back_to(here).url
    sides = {name: here.details.get(name) for name in ("you", "start")}
    return Display(
        title="Review",
        scene=scene,
        status=status,
        route=here,
        texts={"detail": detail, "shares": _shares(review)},
        actions={
            Action.PREVIOUS: index > review.indexes[0],
            Action.NEXT: index < review.indexes[-1],
            Action.THREATS: True,
            Action.SHARE: True,
        }
        | offered(
            {Action.NEXT_MOMENT: moment and len(review.story) > 1, Action.PRACTISE: review.puzzles}
        ),
        links=links | {"analyse": Route.to(ScreenId.ANALYSIS, review.game, at=index, **sides).url},
        switched_on=[Action.THREATS] * review.shows_threats,
    )


def entry(review: Review, index: int) -> tuple[str, str]:
    """Return a line of the list of moves: the move, and its verdict once that is known."""
    move = review.move_at(index)
    verdict = commentary.label(move, review.reasons.get(index)) if move else "…"
    return f"column {review.game.moves[index] + 1}", verdict


def story_lines(review: Review) -> list[tuple[str, str]]:
    """Return a heading and a sentence for each moment."""
    return [
        (_heading(moment), story.summary(moment, review.reasons, review.person))
        for moment in review.story
    ]


def _heading(moment: Moment) -> str:
    """Return a moment's heading. An oversight changed no result, so it is no turning point."""
    is_oversight = moment.part is Part.TURNING_POINT and not moment.move.is_error
    return "The moment to spot" if is_oversight else HEADINGS[moment.part]


def _route(review: Review) -> Route:
    return Route.to(
        ScreenId.REVIEW,
        review.game,
        you=(review.person or "both") if review.is_own else None,
        start=review.start or None,
        at=review.chosen,
        moment=review.told if review.told and review.chosen is None else None,
        threats="on" if review.shows_threats else None,
    )


def _moment(review: Review, moment: Moment) -> ShownMove:
    move, heading = moment.move, _heading(moment)
    if len(review.story) > 1:
        heading = f"{review.story.index(moment) + 1} of {len(review.story)}. {heading}"
    summary = story.summary(moment, review.reasons, review.person)
    if ending := moment.ending:
        win = ending.win
        detail = commentary.explain(ending) if win.end.is_won else story.how_it_ended(win)
        status = Status(f"{heading}.", summary, win.winner)
        return ShownMove(coach_scenes.win_scene(win, win.start), status, detail, ending)
    status = Status(f"{heading}.", summary, move.colour)
    if moment.part is Part.FROM_THE_START:
        return ShownMove(Scene(move.after), status, story.how_it_began(move))
    reason = review.reasons.get(move.index)
    better = words.sentence(commentary.best_move(move))
    detail = commentary.explain(reason) if reason else better
    if reason and not reason.is_missed and reason.theme is not Theme.BLOCK:
        detail += f" {move.colour.title()}'s best move was {words.columns(move.judgement.better)}."
    return ShownMove(coach_scenes.judged_scene(move, reason), status, detail, reason)


def _move(review: Review, move: JudgedMove | None) -> ShownMove:
    if move is None:
        progress = Status("", "Looking at every move…", busy=True)
        return ShownMove(Scene(review.game.upto(review.index + 1)), progress)
    if review.chosen is None:
        why = "every move of yours kept the result." if review.person else "nobody slipped."
        lead = f"No turning point: {why}"
    else:
        lead = f"Disc {move.index + 1} of {len(review.game.moves)}: {entry(review, move.index)[1]}."
    which = commentary.which_move(move.index, review.person)
    status = Status(lead, f"On {which}, {commentary.best_move(move)}.", move.colour)
    reason = review.reasons.get(move.index)
    scene = coach_scenes.judged_scene(move, reason)
    return ShownMove(scene, status, commentary.detail(move, reason), reason)


def _shares(review: Review) -> str:
    if not review.is_complete:
        return ""
    shares = []
    for colour in Colour:
        sound, made = review.sound(colour)
        if made:
            who = words.name(colour, review.person)
            shares.append(f"{who} {sound / made:.0%} ({sound} of {made})")
    return f"Moves without a mistake or an oversight: {', '.join(shares)}."
