"""How a round went, and the idea in each of its puzzles. All of it is in the address."""

from connect4.coach import course, puzzles, rounds
from connect4.coach.rounds import RATINGS, Done, Round, Went
from connect4.coach.themes import IDEAS, NAMES
from connect4.language import Message, _, ngettext
from connect4.rules import GameError, notation
from connect4.ui import coach_offers, offer
from connect4.ui.board import small
from connect4.ui.offer import Offer
from connect4.ui.paint import Paint, text, text_if_any
from connect4.ui.routes.coach_routes import to_puzzle
from connect4.ui.routes.route import Route, ScreenId

WENT = {
    Went.CLEAN: Message("first try", context="how a puzzle went"),
    Went.HINT: Message("with a hint", context="how a puzzle went"),
    Went.WRONG: Message("missed", context="how a puzzle went"),
    Went.SKIPPED: Message("skipped", context="how a puzzle went"),
}


def paint(route: Route) -> Paint:
    """Raises `GameError` unless the address holds a whole round."""
    played = Round.read(route.subject, route.number("began", RATINGS) or 0)
    if not played.is_over:
        raise GameError(_("that is not a round of puzzles"))
    ended = route.number("ended", RATINGS)
    clean = sum(done.went is Went.CLEAN for done in played.done)
    failed = [done for done in played.done if done.went in (Went.HINT, Went.WRONG)]
    again = _("What you missed, or needed a hint for, comes back tomorrow.") if failed else ""
    # Translators: the puzzles that were solved at the first try.
    score = ngettext(
        "{n} of {total} at the first try",
        "{n} of {total} at the first try",
        clean,
        total=rounds.LENGTH,
    )
    found: Paint = {
        "#round-score": text(score),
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
    went = WENT[done.went]()
    if entry is None:
        # Translators: a puzzle made from the player's error, and how it went, as in "first try".
        title = _("Your own slip: {went}", went=went)
        return Offer(route, title, _("It came from a game or a drill."))
    # Translators: a puzzle's theme and how it went, as in "Open three: first try".
    title = _("{theme}: {went}", theme=NAMES[entry.theme](), went=went)
    return Offer(route, title, IDEAS[entry.theme]())


def _lesson(failed: list[Done]) -> Offer | None:
    """Return the lesson on the first theme that was failed."""
    entries = (puzzles.collection().get(done.moves) for done in failed)
    lesson = next((course.lesson_on(entry.theme) for entry in entries if entry), None)
    return lesson and Offer(
        Route(ScreenId.LESSON, lesson.id), _("A lesson that helps"), lesson.title
    )
