"""The review of a game."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.coach import commentary, story_words
from connect4.coach.reasons import Reason
from connect4.coach.story import Moment, Part
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.engine.scores import Result
from connect4.features.review.state import Review
from connect4.language import Message, _, percent, pgettext
from connect4.players import ratings
from connect4.rules import Colour
from connect4.ui.board import coach_scenes
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route, ScreenId


class Action(StrEnum):
    PREVIOUS = auto()
    NEXT = auto()
    TURN_TO = auto()  # the move whose index is the button's value
    TELL = auto()  # the moment whose place in the story is the button's value
    NEXT_MOMENT = auto()
    PRACTISE = auto()
    DONE = auto()
    THREATS = auto()
    SHARE = auto()


class ShownMove(NamedTuple):
    scene: Scene
    status: Status
    detail: str = ""
    reason: Reason | None = None


class Entry(NamedTuple):
    """A line of the list of moves."""

    column: str
    verdict: str  # in full, for a screen reader
    shown: str  # empty for a move that only won slower or lost sooner
    weight: str  # "bad" for a slip that could have been found, and "slipped" for any other error


def display(review: Review) -> Display[Action]:
    index, moment, voice = review.index, review.moment, review.voice
    is_ready = review.seen_by is not None
    move = review.move_at(index) if is_ready or review.chosen is not None else None
    scene, status, detail, reason = _moment(review, moment) if moment else _move(review, move)
    here, win = _route(review), reason.win if reason else None
    if review.shows_threats:
        scene, detail = coach_scenes.with_threats(scene), coach_scenes.threats_found(scene.game)
    steps = {Action.PREVIOUS: index > review.indexes[0], Action.NEXT: index < review.indexes[-1]}
    sides = {name: here.details.get(name) for name in ("you", "start")}
    return Display(
        title=pgettext("title", "Review"),
        scene=scene,
        status=status,
        route=here,
        texts={
            "detail": detail,
            "key": _key(review, scene),
            "level": _level(review, move),
            "others": _others(review),
            "shares": _accuracy(review),
        },
        actions={Action.THREATS: True, Action.SHARE: True}
        | ({} if review.chosen is None else steps)
        | (offered({_main_action(review): True}) if is_ready else {Action.NEXT_MOMENT: False}),
        links={
            "show": coach_routes.show_link(win, voice, here),
            "try": _retry_link(review, move, here) or coach_routes.escape_link(win, voice, here),
            "analyse": Route.to(ScreenId.ANALYSIS, review.game, at=index, **sides).url,
        },
        switched_on=[Action.THREATS] * review.shows_threats,
    )


def entry(review: Review, index: int) -> Entry:
    column = _("column {column}", column=review.game.moves[index] + 1)
    move = review.move_at(index)
    if move is None:
        return Entry(column, "…", "…", "")
    verdict = commentary.label(move, review.reasons.get(index))
    is_told = any(each.move is move and each.part is Part.SLIP for each in review.story)
    if is_told or (move.is_error and index in (review.seen_by or ())):
        return Entry(column, verdict, verdict, "bad")
    is_best = move.verdict is Verdict.BEST and not move.loses_at_once
    is_named = move.is_error or index in review.reasons or is_best
    return Entry(column, verdict, verdict if is_named else "", "slipped" if move.is_error else "")


def story_lines(review: Review) -> list[tuple[str, str]]:
    """Return a heading and a sentence for each moment."""
    return [
        (_heading(review, moment), story_words.summary(moment, review.reasons, review.voice))
        for moment in review.story
    ]


def _key(review: Review, scene: Scene) -> str:
    """Explain the marks, leaving out those of the moments before this one."""
    earlier = review.story[: review.story.index(review.moment)] if review.moment else ()
    return scene.key(after=[_moment(review, moment).scene for moment in earlier])


def _main_action(review: Review) -> Action:
    if review.next_place is not None:
        return Action.NEXT_MOMENT
    return Action.PRACTISE if review.puzzles else Action.DONE


def _retry_link(review: Review, move: JudgedMove | None, here: Route) -> str:
    if move is None or move.verdict is Verdict.BEST or move.colour not in review.sides:
        return ""
    names = coach_routes.voice_details(replace(review.voice, person=None))
    retry = Route.to(ScreenId.RETRY, move.before, was=move.column + 1, **names)
    return retry.leading_back_to(here).url


def _heading(review: Review, moment: Moment) -> str:
    if moment.part is Part.SLIP:
        return _seen_by(review, moment.move)
    return _("How it ended.") if moment.part is Part.ENDING else _("The start.")


def _seen_by(review: Review, move: JudgedMove) -> str:
    rung = (review.seen_by or {}).get(move.index)
    # Translators: {name} is a computer opponent, most often named after an animal.
    return _("{name} would have seen this.", name=rung.name) if rung else ""


def _route(review: Review) -> Route:
    you = (review.voice.person or "both") if review.is_own else None
    return Route.to(
        ScreenId.REVIEW,
        review.game,
        **coach_routes.voice_details(review.voice) | {"you": you},
        start=review.start or None,
        at=review.chosen,
        moment=review.told if review.told and review.chosen is None else None,
        threats="on" if review.shows_threats else None,
    )


def _moment(review: Review, moment: Moment) -> ShownMove:
    move, voice, lead = moment.move, review.voice, _heading(review, moment)
    if len(review.story) > 1:
        place, total = review.story.index(moment) + 1, len(review.story)
        # Translators: Which of the game's key moments is shown, as in "2 of 3."
        which = _("{number} of {total}.", number=place, total=total)
        lead = f"{which} {lead}"
    status = Status(lead, story_words.summary(moment, review.reasons, review.voice), move.colour)
    if ending := moment.ending:
        win = ending.win
        is_plain = win.end.is_won
        detail = (
            commentary.explain(ending, voice) if is_plain else story_words.how_it_ended(win, voice)
        )
        scene = coach_scenes.plan_scene(win, win.start)
        return ShownMove(scene, replace(status, colour=win.winner), detail, ending)
    if moment.part is Part.FROM_THE_START:
        return ShownMove(Scene(move.after), status, story_words.how_it_began(move))
    return _judged(review, move, status)


def _move(review: Review, move: JudgedMove | None) -> ShownMove:
    if move is None:
        progress = Status("", _("Looking at every move…"), busy=True)
        return ShownMove(Scene(review.game.upto(review.index + 1)), progress)
    if review.chosen is None:
        lead = (
            words.state(review.game) if review.game.outcome else _("The game was not played out.")
        )
        return ShownMove(Scene(move.after), Status(lead, _("No slip in it was easy to see.")))
    which = review.voice.say(
        move.colour,
        # Translators: That side's move, counting from 1. {verdict} is a label, such as "blunder".
        Message("Your move {number}: {verdict}."),
        Message("{name}'s move {number}: {verdict}."),
        number=move.turn,
        verdict=entry(review, move.index).verdict,
    )
    lead = f"{which} {_seen_by(review, move)}".rstrip()
    return _judged(review, move, Status(lead, commentary.best_move(move), move.colour))


def _judged(review: Review, move: JudgedMove, status: Status) -> ShownMove:
    reason, voice = review.reasons.get(move.index), review.voice
    detail = commentary.explain(reason, voice) if reason else commentary.consequence(move, voice)
    return ShownMove(coach_scenes.judged_scene(move, reason), status, detail, reason)


def _level(review: Review, move: JudgedMove | None) -> str:
    """Say who the rung that is named is, and whether the slip changed anything."""
    rung = (review.seen_by or {}).get(review.index)
    if not (rung and move):
        return ""
    who = _(
        "{name} is an opponent on the ladder, rated {rating}.",
        name=rung.name,
        rating=ratings.of(rung),
    )
    lost = _("Against best play, the game was lost already.")
    return f"{who} {lost}" if move.best_result is Result.LOSS else who


def _others(review: Review) -> str:
    told = {moment.move.index for moment in review.story if moment.part is Part.SLIP}
    errors = {move.index for move in review.moves if move.is_error and move.colour in review.sides}
    has_more = review.seen_by is not None and errors - told
    return (
        _("The list below has every error, also those that were hard to see.") if has_more else ""
    )


def _accuracy(review: Review) -> str:
    if review.counted is None:
        return ""
    sentences = [_("Accuracy counts the moves where a win or a draw could be thrown away.")]
    for colour in sorted(Colour, key=lambda colour: colour is not review.voice.person):
        kept, counted = review.accuracy(colour)
        if counted:
            forms = (
                # Translators: "It" is the win or the draw. {kept} and {total} count moves.
                Message("You kept it in {kept} of {total} ({share})."),
                Message("{name} kept it in {kept} of {total} ({share})."),
            )
        else:
            forms = Message("You had no such move."), Message("{name} had no such move.")
        share = percent(kept / max(counted, 1))
        sentences.append(review.voice.say(colour, *forms, share=share, kept=kept, total=counted))
    return " ".join(sentences)
