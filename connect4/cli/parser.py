"""The command's arguments, and the function that each command calls."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from connect4.api import grading
from connect4.api.bots.contestant import BotError
from connect4.api.bots.time_limit import MOVE_TIME, Usual
from connect4.api.tournament import running
from connect4.cli import games, players, site
from connect4.cli.each_game import BAD_INPUT, Given, tell
from connect4.cli.tournament import command as tournament
from connect4.players.registry import MEDIUM, OPPONENTS
from connect4.processes.pool import cores
from connect4.rules import GameError
from connect4.site.locations import SiteError

GAME_HELP = "moves as columns 1 to 7, such as 4455; letters, cells, links and boards work too"
PLAYER_HELP = "an opponent's id, or a Python file with move(game) or a Kaggle agent"
LEVEL_HELP = "any id that `connect4 opponents` lists"

Argument: TypeAlias = Callable[[ArgumentParser], object]  # adds itself to a command's parser


def run(arguments: Sequence[str] | None) -> int:
    """Call the command's function, whose parameters are named as its options' `dest`s are."""
    options = vars(_parser().parse_args(arguments))
    if "texts" in options:
        options["given"] = Given(*map(options.pop, Given._fields))
    try:
        return options.pop("run")(**options) or 0
    except (GameError, SiteError, BotError) as error:
        tell(str(error))
        return 1 if isinstance(error, SiteError) else BAD_INPUT


def _parser() -> ArgumentParser:
    parser = ArgumentParser("connect4", description="Play, solve and review Connect Four.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (function, summary, arguments) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        command.set_defaults(run=function)
        for add_to in arguments:
            add_to(command)
    return parser


def _argument(name: str, metavar: str, summary: str | None, **settings: Any) -> Argument:
    return lambda parser: parser.add_argument(name, metavar=metavar, help=summary, **settings)


def _flag(name: str, summary: str, dest: str | None = None) -> Argument:
    return lambda parser: parser.add_argument(name, action="store_true", dest=dest, help=summary)


def _switch(name: str, summary: str) -> Argument:
    """Return an option that also has a form with "--no-", and is None unless it is given."""
    return lambda parser: parser.add_argument(name, action=BooleanOptionalAction, help=summary)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    """Return the address of the site's folder, with a final slash."""
    address = text.strip().removesuffix("index.html").rstrip("/")
    if not re.fullmatch(r"https?://[^\s?#]+", address):
        raise ArgumentTypeError(f"{text!r} is not an address such as https://example.org/c4")
    return f"{address}/"


def relay_url(text: str) -> str:
    """Return a relay's address. It goes into the content policy, so nothing else may be in it."""
    found = re.fullmatch(
        r"(wss?://[a-z0-9.-]+(?::[0-9]{1,5})?)(/[\w./~-]*)?", text.strip(), re.I | re.A
    )
    if not found:
        raise ArgumentTypeError(f"{text!r} is not an address such as wss://relay.example.org")
    return found[1].lower() + (found[2] or "").rstrip("/")


def _count(text: str, least: int = 1) -> int:
    if not text.isdecimal() or int(text) < least:
        raise ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ArgumentTypeError(f"{text!r} is not a number of seconds, such as 2 or 0.5")
    return float(text)


PORT = _argument("--port", "N", f"default: {site.USUAL_PORT}", type=_port)
NO_OPEN = _flag("--no-open", "do not open a browser")
FOLDER = _argument("folder", "DIR", None, type=Path)
URL = _argument(
    "--url", "URL", "where it will be published, for the previews of links", type=_site_url
)
RELAY = _argument(
    "--relay",
    "URL",
    "a Nostr relay for online play; give it once for each",
    type=relay_url,
    action="append",
    default=[],
    dest="relays",
)

JSON = _flag("--json", "print each result as a line of JSON", dest="as_json")
SEED = _argument("--seed", "N", "make the choices repeatable", type=int)
FROM_ZERO = _flag("--from-zero", "read digits as columns 0 to 6; output has 1 to 7")
GAME = _argument("text", "GAME", GAME_HELP)
TEXTS = _argument("texts", "GAME", f"{GAME_HELP} (default: from standard input)", nargs="*")
COLUMN = _argument("--column", "NAME", "the column of a table to read (default: moves)")
GIVEN = JSON, FROM_ZERO, COLUMN, TEXTS

ALL = _flag("--all", "score each of the seven columns", dest="each")
NO_BOOK = _flag("--no-book", "do without the opening book")
JOBS = _argument("--jobs", "N", "use N processes", type=_count, default=1)
GAME_LIMIT = _argument("--time-limit", "S", "give up on a game after S seconds", type=_seconds)

LEVEL = _argument("--level", "ID", LEVEL_HELP, type=str.lower, choices=[*OPPONENTS], required=True)
OPPONENT = _argument("a", "A", f"{PLAYER_HELP} (default: {MEDIUM.id})", nargs="?")
OPTIONAL_LEVEL = _argument("--level", "A", "the same", default=MEDIUM.id)
SECOND = _flag("--second", "let the opponent start")

PLAYER = _argument("a", "A", PLAYER_HELP)
RIVAL = _argument("b", "B", "the same")
GAMES = _argument("--games", "N", "default: 100", type=_count, default=100)
MOVE_LIMIT = _argument(
    "--time-limit",
    "S",
    f"a bot's seconds for a move (default: {MOVE_TIME:g}, and Kaggle's clock for its agents)",
    type=_seconds,
    default=Usual.LIMIT,
)
OPENINGS = _switch("--openings", "start from random openings (default: not with a Kaggle agent)")
MARGIN = _argument(
    "--margin",
    "N",
    f"play until the rating is known to N points (default: {grading.MARGIN})",
    type=partial(_count, least=grading.NARROWEST),
    default=grading.MARGIN,
)
CONTEST = JSON, SEED, MOVE_LIMIT

FIELD = _argument(
    "players",
    "PLAYER",
    f"{PLAYER_HELP}; or a folder of bots, each NAME.py or NAME/bot.py",
    nargs="+",
)
PAIR_GAMES = _argument(
    "--games", "N", f"for each pair (default: {running.GAMES})", type=_count, default=running.GAMES
)
CORES = _argument("--jobs", "N", "use N cores (default: all)", type=_count, default=cores())
OUT = _argument("--out", "DIR", "write a page for the class, a crosstable and the games", type=Path)

# Each command's function, summary and arguments. A function returns the exit status, or None for 0.
COMMANDS: dict[str, tuple[Callable[..., int | None], str, list[Argument]]] = {
    "serve": (site.serve, "build the site, serve it and open it", [PORT, NO_OPEN, RELAY]),
    "build": (site.write, "write the static site to a folder", [FOLDER, URL, RELAY]),
    "show": (games.show, "print a game's board", [JSON, FROM_ZERO, GAME]),
    "move": (games.move, "print the column that an opponent plays", [*GIVEN, SEED, LEVEL]),
    "solve": (
        games.solve,
        "print a position's exact score",
        [*GIVEN, ALL, NO_BOOK, JOBS, GAME_LIMIT],
    ),
    "review": (games.review, "print a verdict on each move, and why it was bad", [*GIVEN]),
    "opponents": (players.opponents, "list the opponents, weakest first", [JSON]),
    "play": (players.play, "play a game in the terminal", [OPPONENT, OPTIONAL_LEVEL, SEED, SECOND]),
    "match": (
        players.match,
        "play two players against each other",
        [*CONTEST, PLAYER, RIVAL, GAMES, OPENINGS],
    ),
    "grade": (
        players.grade,
        "rate a player, and show its worst mistakes",
        [*CONTEST, PLAYER, MARGIN],
    ),
    "accuracy": (
        players.accuracy,
        "measure how often a player keeps the result, on a fixed test set",
        [*CONTEST, PLAYER],
    ),
    "tournament": (
        tournament.run,
        "play everyone against everyone",
        [*CONTEST, FIELD, PAIR_GAMES, OPENINGS, CORES, OUT],
    ),
}
