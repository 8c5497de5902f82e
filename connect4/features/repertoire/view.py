"""What a repertoire's page says, and its picture."""

from datetime import date
from enum import StrEnum, auto

from connect4 import words
from connect4.coach.recall import LineProgress
from connect4.coach.repertoire import RINGS, Repertoire
from connect4.features.repertoire import picture
from connect4.rules import COLUMNS, Colour
from connect4.ui import offer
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
        "#no-lines": text_if_any("" if lines.lines else f"The study has no move for {lines.side}."),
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
        detail = f"Ring {ring}: {mastered} of {len(members)} lines mastered"
        found |= offer.paint(
            {f"ring-{ring}": Offer(to_ring, name, detail, mastered / len(members))}
        )
    return found


def last_step(wins: int) -> Paint:
    """Return the offer of a game against Perfect, whom the person has beaten so many times."""
    done = f"You have won it {words.count(wins, 'time')}" if wins > 1 else "You have won it!"
    return {
        "#play-perfect": {"class": f"choice pictured {'done' * bool(wins)}"},
        "#play-perfect small": text(
            done if wins else "A rated game as red, with no hint and no undo"
        ),
    }


def _next_line(
    lines: Repertoire, progress: LineProgress, drill: Route, today: date
) -> Offer | None:
    if not lines.lines:
        return None
    if due := len(progress.due(lines.lines, today)):
        return Offer(drill, "Go over your lines", f"{words.count(due, 'line')} to play from memory")
    line = progress.next_of(lines.lines, today)
    if progress.of(line).due:
        return Offer(drill, "Practise a line", "None is due today")
    return Offer(drill, "Learn a line", "See it once, then play it from memory")


def _picture(lines: Repertoire, progress: LineProgress) -> Paint:
    paths = {"new": "", "learning": "", "mastered": ""}
    for dot in picture.dots(lines):
        memory = progress.of(dot.line)
        paths["mastered" if memory.is_mastered else "learning" if memory.due else "new"] += dot.path
    found: Paint = {f"#mastery path.{name}": {"d": path} for name, path in paths.items()}
    parts = [sector for sector in picture.sectors(lines) if sector.name]
    spoken = [f"{progress.mastered(lines.lines)} of {len(lines.lines)} lines are mastered."]
    for place in COLUMNS:
        label = f"#mastery text:nth-of-type({place + 1})"
        found[label] = text("")
        for sector in parts[place : place + 1]:
            x, y = (f"{value:.0f}" for value in sector.label_at)
            turned = sector.middle * 360 + (180 if 0.25 < sector.middle < 0.75 else 0)
            found[label] = {"transform": f"translate({x} {y}) rotate({turned:.0f})"}
            found[label] |= text(f"Column {sector.name}")
            mastered = progress.mastered(sector.lines)
            spoken.append(f"After column {sector.name}: {mastered} of {len(sector.lines)}.")
    return found | {"#mastery svg": {"aria-label": " ".join(spoken)}}
