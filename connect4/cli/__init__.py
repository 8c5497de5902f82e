"""The `connect4` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from connect4.cli import games, opponents, site
from connect4.players.registry import OPPONENTS
from connect4.rules import GameError
from connect4.site.locations import SiteError

GAME_HELP = "moves as columns 1 to 7, such as 4455; letters, cells, links and boards work too"


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except (GameError, SiteError) as error:
        print(f"connect4: {error}", file=sys.stderr)
        return games.BAD_INPUT if isinstance(error, GameError) else 1
    except BrokenPipeError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(f"connect4: {error.filename or 'error'}: {error.strerror}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("connect4", description="Play, solve and review Connect Four.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    counting = argparse.ArgumentParser(add_help=False)
    counting.add_argument(
        "--from-zero", action="store_true", help="read digits as columns 0 to 6; output has 1 to 7"
    )
    many = argparse.ArgumentParser(add_help=False, parents=[counting])
    many.add_argument(
        "games", nargs="*", metavar="GAME", help=f"{GAME_HELP} (default: from standard input)"
    )

    serve = commands.add_parser("serve", help="build the site, serve it and open it")
    serve.add_argument("--port", type=_port, metavar="N", help=f"default: {site.USUAL_PORT}")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=lambda given: site.serve(given.port, open_browser=not given.no_open))

    build = commands.add_parser("build", help="write the static site to a folder")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=lambda given: site.write(given.folder))

    show = commands.add_parser("show", parents=[counting], help="print a game's board")
    show.add_argument("game", metavar="GAME", help=GAME_HELP)
    show.set_defaults(run=lambda given: games.show(given.game, from_zero=given.from_zero))

    listing = commands.add_parser("opponents", help="list the opponents, weakest first")
    listing.set_defaults(run=lambda _: opponents.show())

    move = commands.add_parser(
        "move", parents=[many], help="print the column that an opponent plays"
    )
    move.add_argument(
        "--level",
        required=True,
        type=str.lower,
        choices=list(OPPONENTS),
        metavar="ID",
        help="any id that `connect4 opponents` lists",
    )
    move.add_argument("--seed", type=int, metavar="N", help="make the choice repeatable")
    move.set_defaults(
        run=lambda given: games.move(_games(given), OPPONENTS[given.level], given.seed)
    )

    solve = commands.add_parser("solve", parents=[many], help="print a position's exact score")
    solve.add_argument("--all", action="store_true", help="score each of the seven columns")
    solve.add_argument("--no-book", action="store_true", help="do without the opening book")
    solve.set_defaults(
        run=lambda given: games.solve(_games(given), each_column=given.all, book=not given.no_book)
    )

    review = commands.add_parser(
        "review", parents=[many], help="print a verdict on each move, and why it was bad"
    )
    review.add_argument("--json", action="store_true", help="print one JSON object a game")
    review.set_defaults(run=lambda given: games.review(_games(given), as_json=given.json))
    return parser


def _games(options: argparse.Namespace) -> games.Given:
    return games.Given(options.games, options.from_zero)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
