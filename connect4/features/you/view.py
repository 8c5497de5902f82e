"""What You says of the rating and of each opponent."""

from connect4.features.you import accuracy, curve
from connect4.features.you.state import You
from connect4.language import Message, _, ngettext, npgettext, number
from connect4.players.glicko import Rating
from connect4.players.registry import LADDER, LEVELS
from connect4.storage.summary import Record
from connect4.ui import ladder
from connect4.ui.paint import Paint, text, text_if_any
from connect4.ui.routes import coach_routes

RATING_CURVE = Message(
    "Your rating went from {first} to {last}. Its lowest was {lowest}, and its highest {highest}."
)
ACCURACY_CURVE = Message(
    "In per cent, your accuracy went from {first} to {last}. "
    "Its lowest was {lowest}, and its highest {highest}."
)


def paint(you: You) -> Paint:
    found: Paint = {
        "#you-loading": {"hidden": you.progress is None},
        "#you-progress": {"value": str(you.progress or 0)},
        "#you": {"hidden": you.rating is None},
    }
    if you.rating is None or you.progress is not None:
        return found
    value, margin = rating_words(you.rating)
    found |= {"#rating": text_if_any(value), "#rating-margin": text(margin)}
    found |= _curve("#curve", you.rating.curve * bool(you.rating.games), RATING_CURVE, 50)
    found["#your-games small"] = text(games(you))
    found |= ladder.paint("#you", you.overview, LADDER)
    for rung in LADDER:
        found[f"#you [data-seat={rung.id}] .results"] = text(results(you.overview.record(rung.id)))
    for level in LEVELS:
        for place, figure in enumerate(figures(you.overview.record(level.id)), start=1):
            found[f"#record-{level.id} td:nth-of-type({place})"] = text(figure)
    return found | _accuracy(you)


def rating_words(rating: Rating) -> tuple[str, str]:
    """Return the rating and how sure it is. The margin is two deviations, as in Glicko."""
    if not rating.games:
        # Translators: "it" is the player's rating.
        return "", _(
            "It starts at {rating}, and moves with each game finished without help.",
            rating=rating.value,
        )
    # Translators: this follows the player's rating, as in "1200 give or take 80, from 9 games".
    return str(rating.value), ngettext(
        "give or take {margin}, from {n} game",
        "give or take {margin}, from {n} games",
        rating.games,
        margin=round(2 * rating.deviation),
    )


def games(you: You) -> str:
    parts = []
    if unfinished := you.overview.unfinished:
        parts.append(npgettext("games", "{n} not finished", "{n} not finished", unfinished))
    if you.finished:
        parts.append(npgettext("games", "{n} finished", "{n} finished", you.finished))
    return ", ".join(parts) or _("Past games, studies and imports")


def results(record: Record) -> str:
    """Return the results against one rung, a line for each kind that there is."""
    lines = (
        (record.won, npgettext("games", "{n} won", "{n} won", record.won)),
        (record.drawn, npgettext("games", "{n} drawn", "{n} drawn", record.drawn)),
        (record.lost, npgettext("games", "{n} lost", "{n} lost", record.lost)),
    )
    return "\n".join(line for count, line in lines if count)


def figures(record: Record) -> tuple[str, ...]:
    return str(record.best or "–"), *map(number, (record.won, record.drawn, record.lost))


def _accuracy(you: You) -> Paint:
    """Return the accuracy. Until every report has come it shows progress, so no figure flickers."""
    reports, expected = you.reported, len(you.recent)
    is_ready, share = len(reports) == expected, len(reports) / max(expected, 1)
    reports = [report for report in reports if report.counted]
    card: Paint = {
        "#accuracy": {"hidden": is_ready and not reports},
        "#accuracy-progress": {"hidden": is_ready, "value": str(share)},
        "#accuracy-figures": {"hidden": not is_ready},
    }
    if not (is_ready and reports):
        return card
    found = accuracy.of(reports)
    lesson = coach_routes.lesson_link(found.theme) or "./"
    return card | {
        "#accuracy-share": text(found.share),
        "#accuracy-basis": text(found.basis),
        "#commonest": text_if_any(found.commonest),
        "#accuracy a": {"href": lesson, **text_if_any(coach_routes.lesson_label(found.theme))},
        **_curve("#accuracy-curve", found.curve, ACCURACY_CURVE, 10),
    }


def _curve(figure: str, values: list[float], spoken: Message, round_to: int) -> Paint:
    if not values:
        return {figure: {"hidden": True}}
    drawn = curve.draw(values, spoken, round_to)
    return {
        figure: {"hidden": False, "aria-label": drawn.description},
        f"{figure} polyline": {"points": drawn.points},
        f"{figure} small:first-of-type": text(str(drawn.top)),
        f"{figure} small:last-of-type": text(str(drawn.bottom)),
    }
