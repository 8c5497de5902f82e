"""What `--out` holds: a page for the class, a crosstable and the games."""

import csv
import io
from collections.abc import Iterator
from errno import EEXIST
from pathlib import Path

import jinja2
from markupsafe import Markup

from connect4.api import grading, referee
from connect4.api.referee import PlayedGame
from connect4.api.tournament import tasks
from connect4.api.tournament.organiser import Organiser
from connect4.api.tournament.standings import TournamentResult
from connect4.engine.scores import Result
from connect4.rules import Colour
from connect4.rules.study import Study
from connect4.text import svg, writer

PAGE, CROSSTABLE, GAMES = "index.html", "crosstable.csv", "games.txt"
GENERATOR = '<meta name="generator" content="connect4 tournament">'
RED_RESULTS = {Result.WIN: "1-0", Result.DRAW: "1/2-1/2", Result.LOSS: "0-1"}


def check(out: Path) -> None:
    """Refuse a folder in which the files would replace anything but an earlier tournament's."""
    if (out / PAGE).is_file() and GENERATOR.encode() in (out / PAGE).read_bytes():
        return
    for name in PAGE, CROSSTABLE, GAMES:
        if (out / name).exists():
            raise OSError(EEXIST, "it is not a tournament's: choose another --out", out / name)


def write(out: Path, result: TournamentResult, organiser: Organiser) -> None:
    (out / PAGE).write_text(page(result, organiser), "utf-8", errors="replace")
    # Without a byte-order mark, Excel misreads names that are not ASCII.
    (out / CROSSTABLE).write_text(crosstable(result), "utf-8-sig", newline="")
    (out / GAMES).write_text("".join(f"{text}\n\n" for text in games(result)), "utf-8")


def points(result: TournamentResult, player: str, rival: str) -> str:
    """Return a cell of the crosstable: one player's points against another, if they met."""
    results = result.results.get((player, rival))
    return f"{sum(each.share for each in results):g}" if results else ""


def crosstable(result: TournamentResult) -> str:
    text, names = io.StringIO(), [each.player for each in result.standings]
    totals = "games", "forfeits", "rating", "margin"
    rows = csv.writer(text)
    rows.writerow(["player", *map(_as_text, names), "points", *totals, "notes"])
    for each in result.standings:
        cells = (points(result, each.player, rival) for rival in names)
        numbers = f"{each.points:g}", *(getattr(each, name) for name in totals)
        rows.writerow([_as_text(each.player), *cells, *numbers, " / ".join(each.notes)])
    return text.getvalue()


def _as_text(name: str) -> str:
    """Return a name that a spreadsheet will not take for a formula, a number or a date.

    Where cells are split at semicolons, what follows one in a name would begin a cell.
    """
    parts = name.split(";")
    return ";".join(part if part[:1].isalpha() else f"'{part}" for part in parts)


def games(result: TournamentResult) -> Iterator[str]:
    for (a, b), played in result.played.items():
        for each in played:
            is_red = each.colour is Colour.RED
            yield _game_text(each, a, b) if is_red else _game_text(each.turned(), b, a)


def _game_text(played: PlayedGame, red: str, yellow: str) -> str:
    """Return a game, given from red's side, with its tags."""
    tags = {"Red": red, "Yellow": yellow, "Result": RED_RESULTS[played.result]}
    if played.forfeit:
        tags["Termination"] = f"{played.game.to_move.title()} {played.forfeit.reason}"
    text = writer.study_text(Study((played.game.moves,), tags=tags))
    return f"{text}{' ' if played.game.moves else chr(10)}{tags['Result']}"


def page(result: TournamentResult, organiser: Organiser) -> str:
    forfeits = {
        name: [game.own_forfeit for each in records for game in each.games if game.own_forfeit]
        for name, records in organiser.records.items()
    }
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("class_page.html").render(
        generator=Markup(GENERATOR),
        result=result,
        rules=organiser.rules,
        grades={name: trial.grade for name, trial in organiser.trials.items()},
        forfeits={name: referee.examples(each) for name, each in forfeits.items()},
        points=points,
        board=lambda game: Markup(svg.picture(game)),
        grading=grading,
        tasks=tasks,
        files=(CROSSTABLE, GAMES),
    )
