"""How a round went, and the idea in each of its puzzles. All of it is in the address."""

from connect4.coach import course, puzzles, rounds
from connect4.coach.rounds import RATINGS, Done, Round, Went
from connect4.coach.themes import IDEAS, NAMES
from connect4.rules import GameError, notation
from connect4.ui import coach_offers, offer
from connect4.ui.board import small
from connect4.ui.offer import Offer
from connect4.ui.paint import Paint, text, text_if_any
from connect4.ui.routes.coach_routes import to_puzzle
from connect4.ui.routes.route import Route, ScreenId

WENT = {
    Went.CLEAN: "first try",
    Went.HINT: "with a hint",
    Went.WRONG: "missed",
    Went.SKIPPED: "skipped",
}


def paint(route: Route) -> Paint:
    """Raises `GameError` unless the address holds a whole round."""
    played = Round.read(route.subject, route.number("began", RATINGS) or 0)
    if not played.is_over:
        raise GameError("that is not a round of puzzles")
    ended = route.number("ended", RATINGS)
    clean = sum(done.went is Went.CLEAN for done in played.done)
    failed = [done for done in played.done if done.went in (Went.HINT, Went.WRONG)]
    again = "What you missed, or needed a hint for, comes back tomorrow." if failed else ""
    found: Paint = {
        "#round-score": text(f"{clean} of {rounds.LENGTH} at the first try"),
        "#round-rating": text_if_any(
            coach_offers.rating_words(played.rating, ended) if ended else ""
        ),
        "#round-again": text_if_any(again),
        **offer.paint({"round-lesson": _lesson(failed)}),
    }
    for place, done in enumerate(played.done):
        found |= offer.paint({f"round-{place}": _row(done)})
        found |= small.paint(f"#round-{place}", notation.from_digits(done.moves))
        found[f"#round-{place}"]["data-clean"] = done.went is Went.CLEAN
    return found


def _row(done: Done) -> Offer:
    route, entry = to_puzzle(done.moves), puzzles.collection().get(done.moves)
    if entry is None:
        return Offer(route, f"Your own slip: {WENT[done.went]}", "It came from a game or a drill.")
    return Offer(route, f"{NAMES[entry.theme]}: {WENT[done.went]}", IDEAS[entry.theme])


def _lesson(failed: list[Done]) -> Offer | None:
    """Return the lesson on the first theme that was failed."""
    entries = (puzzles.collection().get(done.moves) for done in failed)
    lesson = next((course.lesson_on(entry.theme) for entry in entries if entry), None)
    return lesson and Offer(Route(ScreenId.LESSON, lesson.id), "A lesson that helps", lesson.title)
