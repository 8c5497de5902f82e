"""What a repertoire's page says, and its picture."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto

from connect4 import words
from connect4.coach.recall import LineProgress
from connect4.coach.repertoire import RINGS, Line, Repertoire
from connect4.features.repertoire import picture
from connect4.language import _, ngettext, number
from connect4.rules import COLUMNS, Colour
from connect4.ui import offer
from connect4.ui.linked_study import no_lines
from connect4.ui.offer import Offer
from connect4.ui.paint import Paint, aria, text, text_if_any
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route, ScreenId


class Action(StrEnum):
    PLAY_PERFECT = auto()


def paint(lines: Repertoire, progress: LineProgress, route: Route, today: date) -> Paint:
    drill = study_routes.same_repertoire(route, ScreenId.DRILL)
    found: Paint = {
        "#repertoire-screen [data-for=ready]": {"hidden": bool(lines.study)},
        "#repertoire-screen [data-for=study]": {"hidden": not lines.study},
        "#no-lines": text_if_any("" if lines.lines else words.sentence(no_lines(lines.side))),
        "#mastery": {"hidden": not lines.lines},
        **offer.paint({"next-line": _next_line(lines, progress, drill, today)}),
        **_picture(lines, progress),
    }
    for side in Colour:
        other = study_routes.same_repertoire(route, ScreenId.REPERTOIRE, you=side)
        found[f"#as-{side}"] = {"href": other.url, "aria-current": aria(side is lines.side)}
    for ring, name in () if lines.study else RINGS.items():
        members = [line for line in lines.lines if line.ring == ring]
        mastered, to_ring = progress.mastered(members), Route.to(ScreenId.DRILL, ring=ring)
        # Translators: the lines of moves to learn are drawn as dots in three rings.
        detail = ngettext(
            "Ring {ring}: {n} of {total} lines mastered",
            "Ring {ring}: {n} of {total} lines mastered",
            mastered,
            ring=ring,
            total=number(len(members)),
        )
        found |= offer.paint(
            {f"ring-{ring}": Offer(to_ring, name(), detail, mastered / len(members))}
        )
    return found


def last_step(wins: int) -> Paint:
    """Return the offer of a game against Perfect, whom the person has beaten so many times."""
    if wins > 1:
        # Translators: "it" is a game against the strongest opponent.
        detail = ngettext("You have won it {n} time", "You have won it {n} times", wins)
    elif wins:
        # Translators: "it" is a game against the strongest opponent.
        detail = _("You have won it!")
    else:
        detail = _("A rated game as red, with no hint and no undo")
    return {
        "#play-perfect": {"class": f"choice pictured {'done' * bool(wins)}"},
        "#play-perfect small": text(detail),
    }


def _next_line(
    lines: Repertoire, progress: LineProgress, drill: Route, today: date
) -> Offer | None:
    if not lines.lines:
        return None
    if due := len(progress.due(lines.lines, today)):
        detail = ngettext("{n} line to play from memory", "{n} lines to play from memory", due)
        return Offer(drill, _("Go over your lines"), detail)
    line = progress.next_of(lines.lines, today)
    if progress.of(line).due:
        return Offer(drill, _("Practise a line"), _("None is due today"))
    return Offer(drill, _("Learn a line"), _("See it once, then play it from memory"))


def _picture(lines: Repertoire, progress: LineProgress) -> Paint:
    paths = {"new": "", "learning": "", "mastered": ""}
    for dot in picture.dots(lines):
        memory = progress.of(dot.line)
        paths["mastered" if memory.is_mastered else "learning" if memory.due else "new"] += dot.path
    found: Paint = {f"#mastery path.{name}": {"d": path} for name, path in paths.items()}
    parts = [sector for sector in picture.sectors(lines) if sector.columns]
    spoken = [_("Lines mastered: {mastered} of {total}.", **_tally(progress, lines.lines))]
    for place in COLUMNS:
        label = f"#mastery text:nth-of-type({place + 1})"
        found[label] = text("")
        for sector in parts[place : place + 1]:
            x, y = (f"{value:.0f}" for value in sector.label_at)
            turned = sector.middle * 360 + (180 if 0.25 < sector.middle < 0.75 else 0)
            found[label] = {"transform": f"translate({x} {y}) rotate({turned:.0f})"}
            columns, tally = words.one_of(sector.columns), _tally(progress, sector.lines)
            # Translators: {columns} is "4", or "3 or 5".
            found[label] |= text(_("Column {columns}", columns=columns))
            # Translators: how many of the lines that begin with that move are mastered.
            spoken.append(
                _("After column {columns}: {mastered} of {total}.", columns=columns, **tally)
            )
    return found | {"#mastery svg": {"aria-label": " ".join(spoken)}}


def _tally(progress: LineProgress, lines: Sequence[Line]) -> dict[str, str]:
    return {"mastered": number(progress.mastered(lines)), "total": number(len(lines))}
