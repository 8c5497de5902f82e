"""The addresses of a game: to play it, to review it and to analyse it.

A game is stored only once a person has moved in it. Until then its address holds all of it, so
that it survives a reload and leaves nothing behind.
"""

import os
from collections.abc import Sequence

from connect4.coach.voice import Name
from connect4.players.clock import MOST_MINUTES
from connect4.players.local_game import GAME_ID, GameSetup, LocalGame
from connect4.players.registry import OPPONENTS
from connect4.players.seats import (
    PERSON,
    Person,
    Seats,
    seat_id,
    seat_with_id,
    tidy_name,
    two_people,
)
from connect4.rules import Colour, notation
from connect4.ui.routes.route import Route, ScreenId

NAMES = "red-name", "yellow-name"
NEW_ID = "NEW"  # static/early.js puts a random id in its place


def name_details(names: Sequence[Name]) -> dict[str, str]:
    """Return the details of an address for red's and yellow's names, leaving out an empty one.

    An opponent is given by its id, so that each reader sees its name in their own language.
    """
    details = {}
    for colour, detail, name in zip(Colour, NAMES, names, strict=False):
        if not isinstance(name, str):
            details[colour.value] = name.id
        elif name:
            details[detail] = name
    return details


def linked_names(route: Route) -> tuple[Name, Name]:
    """Return the names that `name_details` wrote. Raises `GameError` if one is too long."""
    red, yellow = (
        OPPONENTS.get(route.details.get(colour, "")) or tidy_name(route.details.get(detail, ""))
        for colour, detail in zip(Colour, NAMES, strict=True)
    )
    return red, yellow


def new_game(setup: GameSetup) -> Route:
    return play(setup.begin(os.urandom(6).hex(), now=0))


def unbegun(setup: GameSetup) -> LocalGame:
    """Return such a game as it is shown before Python is there, with no id of its own yet."""
    return setup.begin(NEW_ID, now=0)


def before_python(setup: GameSetup) -> str:
    """Return the address from which static/early.js makes that of such a game."""
    return play(unbegun(setup)).url


def play(local: LocalGame, **details: object) -> Route:
    if local.has_persons_move:
        return Route.to(ScreenId.GAME, local.id, **details)
    return Route.to(
        ScreenId.GAME,
        local.id,
        red=seat_id(local.seats.red),
        yellow=seat_id(local.seats.yellow),
        **name_details(local.seats.names or ()),
        starter=local.seats.starter or None,
        start=local.game.upto(local.start) if local.start else None,
        clock=local.clock and local.clock.minutes,
        assisted="yes" if local.assisted else None,
        practice="yes" if local.is_practice else None,
        **details,
    )


def unsaved_game(route: Route, now: int) -> LocalGame | None:
    """Return the game that an address from `play` describes, if it does. Raises `GameError`."""
    red, yellow = (seat_with_id(route.details.get(colour, "")) for colour in ("red", "yellow"))
    if not (red and yellow and GAME_ID.fullmatch(route.subject)):
        return None
    position = notation.from_digits(route.details.get("start", ""))
    names = [route.details.get(detail, "") for detail in NAMES]
    seats, minutes = Seats(red, yellow), 0
    if red == yellow == PERSON:
        minutes = route.number("clock", range(MOST_MINUTES + 1)) or 0
        starter = route.number("starter", range(3)) or 0
        seats = two_people(*names) if any(names) else Seats.unnamed(starter)
    setup = GameSetup(seats, position, minutes=minutes, is_practice="practice" in route.details)
    local = setup.begin(route.subject, now)
    return local.assist() if "assisted" in route.details else local


def review(local: LocalGame) -> Route | None:
    """Return the address of its review, or None if no move was played."""
    if len(local.game.moves) == local.start:
        return None
    names = name_details([seat.name if isinstance(seat, Person) else seat for seat in local.seats])
    return _with_sides(ScreenId.REVIEW, local, **names)


def analysis(local: LocalGame) -> Route:
    return _with_sides(ScreenId.ANALYSIS, local)


def _with_sides(screen: ScreenId, local: LocalGame, **details: str) -> Route:
    you, start = local.seats.you or "both", local.start or None
    return Route.to(screen, local.game, you=you, start=start, **details)
