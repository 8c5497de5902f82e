"""The command's arguments, and the function that each command calls."""

import argparse
import re
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from connect4.api import grading
from connect4.api.time_limit import MOVE_TIME
from connect4.cli import contests, games, opponents, play, site
from connect4.cli.each_game import BAD_INPUT, Given
from connect4.players.registry import MEDIUM, OPPONENTS
from connect4.rules import GameError
from connect4.site.locations import SiteError

GAME_HELP = "moves as columns 1 to 7, such as 4455; letters, cells, links and boards work too"
PLAYER_HELP = "an opponent's id, or a Python file with move(game) or a Kaggle agent"

AddCommand: TypeAlias = Callable[..., ArgumentParser]


def run(arguments: Sequence[str] | None) -> int:
    """Call the command's function, whose parameters are named as its options' `dest`s are."""
    options = vars(_parser().parse_args(arguments))
    if "texts" in options:
        options["given"] = Given(*map(options.pop, Given._fields))
    try:
        status: int = options.pop("run")(**options)
    except (GameError, SiteError, contests.NoPlayer) as error:
        print(f"connect4: {error}", file=sys.stderr)
        return 1 if isinstance(error, SiteError) else BAD_INPUT
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser("connect4", description="Play, solve and review Connect Four.")
    add = parser.add_subparsers(required=True, metavar="COMMAND").add_parser
    _add_site_commands(add)
    _add_game_commands(add)
    _add_player_commands(add)
    return parser


def _add_site_commands(add: AddCommand) -> None:
    serve = add("serve", help="build the site, serve it and open it")
    serve.add_argument("--port", type=_port, metavar="N", help=f"default: {site.USUAL_PORT}")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=site.serve)

    build = add("build", help="write the static site to a folder")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.add_argument(
        "--url", type=_site_url, help="where it will be published, for the previews of links"
    )
    build.set_defaults(run=site.write)


def _add_game_commands(add: AddCommand) -> None:
    one = _with_json()
    one.add_argument(
        "--from-zero", action="store_true", help="read digits as columns 0 to 6; output has 1 to 7"
    )
    many = ArgumentParser(add_help=False, parents=[one])
    many.add_argument(
        "texts", nargs="*", metavar="GAME", help=f"{GAME_HELP} (default: from standard input)"
    )

    show = add("show", parents=[one], help="print a game's board")
    show.add_argument("text", metavar="GAME", help=GAME_HELP)
    show.set_defaults(run=games.show)

    move = add("move", parents=[many, _with_seed()], help="print the column that an opponent plays")
    _add_level(move, required=True)
    move.set_defaults(run=games.move)

    solve = add("solve", parents=[many], help="print a position's exact score")
    solve.add_argument(
        "--all", dest="each", action="store_true", help="score each of the seven columns"
    )
    solve.add_argument("--no-book", action="store_true", help="do without the opening book")
    solve.add_argument("--jobs", type=_count, default=1, metavar="N", help="use N processes")
    solve.add_argument(
        "--time-limit", type=_seconds, metavar="S", help="give up on a game after S seconds"
    )
    solve.set_defaults(run=games.solve)

    review = add("review", parents=[many], help="print a verdict on each move, and why it was bad")
    review.set_defaults(run=games.review)


def _add_player_commands(add: AddCommand) -> None:
    listing = add("opponents", parents=[_with_json()], help="list the opponents, weakest first")
    listing.set_defaults(run=opponents.show)

    game = add("play", parents=[_with_seed()], help="play a game in the terminal")
    _add_level(game, required=False)
    game.add_argument("--second", action="store_true", help="let the opponent start")
    game.set_defaults(run=play.play)

    contest = ArgumentParser(add_help=False, parents=[_with_json(), _with_seed()])
    contest.add_argument("a", metavar="A", help=PLAYER_HELP)
    contest.add_argument(
        "--time-limit",
        type=_seconds,
        default=MOVE_TIME,
        metavar="S",
        help=f"a bot's seconds for a move (default: {MOVE_TIME:g})",
    )

    match = add("match", parents=[contest], help="play two players against each other")
    match.add_argument("b", metavar="B", help="the same")
    match.add_argument("--games", type=_count, default=100, metavar="N", help="default: 100")
    match.set_defaults(run=contests.match)

    grade = add("grade", parents=[contest], help="rate a player, and show its worst mistakes")
    grade.add_argument(
        "--margin",
        type=lambda text: _count(text, least=grading.NARROWEST),
        default=grading.MARGIN,
        metavar="N",
        help=f"play until the rating is known to N points (default: {grading.MARGIN})",
    )
    grade.set_defaults(run=contests.grade)


def _with_json() -> ArgumentParser:
    parser = ArgumentParser(add_help=False)
    parser.add_argument(
        "--json", dest="as_json", action="store_true", help="print each result as a line of JSON"
    )
    return parser


def _with_seed() -> ArgumentParser:
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--seed", type=int, metavar="N", help="make the choices repeatable")
    return parser


def _add_level(parser: ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "--level",
        required=required,
        default=MEDIUM.id,
        type=str.lower,
        choices=list(OPPONENTS),
        metavar="ID",
        help="any id that `connect4 opponents` lists" + f" (default: {MEDIUM.id})" * (not required),
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    """Return the address of the site's folder, with a final slash."""
    address = text.strip().removesuffix("index.html").rstrip("/")
    if not re.fullmatch(r"https?://[^\s?#]+", address):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as https://example.org/c4"
        )
    return f"{address}/"


def _count(text: str, least: int = 1) -> int:
    if not text.isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, such as 2 or 0.5")
    return float(text)
