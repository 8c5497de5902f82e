"""The addresses of a match: to play it, to review it and to analyse it.

A match is stored only once a person has moved in it. Until then its address holds all of it, so
that it survives a reload and leaves nothing behind.
"""

import os

from connect4.players.match import MATCH_ID, Match, MatchSetup
from connect4.players.seats import PERSON, Seats, seat_id, seat_with_id, two_people
from connect4.rules import notation
from connect4.ui.routes.route import Route, ScreenId

_NAMES = "red-name", "yellow-name"


def new_game(setup: MatchSetup) -> Route:
    return play(setup.begin(os.urandom(6).hex(), now=0))


def play(match: Match) -> Route:
    if match.has_persons_move:
        return Route(ScreenId.PLAY, match.id)
    return Route.to(
        ScreenId.PLAY,
        match.id,
        red=seat_id(match.seats.red),
        yellow=seat_id(match.seats.yellow),
        **dict(zip(_NAMES, match.seats.names or (), strict=False)),
        start=match.game.upto(match.start) if match.start else None,
        assisted="yes" if match.assisted else None,
    )


def unsaved_match(route: Route, now: int) -> Match | None:
    """The match that an address from `play` describes, if it does. Raises `GameError`."""
    red, yellow = (seat_with_id(route.details.get(colour, "")) for colour in ("red", "yellow"))
    if not (red and yellow and MATCH_ID.fullmatch(route.subject)):
        return None
    position = notation.from_digits(route.details.get("start", ""))
    names = [route.details.get(detail, "") for detail in _NAMES]
    seats = two_people(*names) if red == yellow == PERSON and any(names) else Seats(red, yellow)
    match = MatchSetup(seats, position).begin(route.subject, now)
    return match.assist() if "assisted" in route.details else match


def review(match: Match) -> Route | None:
    """None if no move was played."""
    if len(match.game.moves) == match.start:
        return None
    return _with_sides(ScreenId.REVIEW, match)


def analysis(match: Match) -> Route:
    return _with_sides(ScreenId.ANALYSIS, match)


def _with_sides(screen: ScreenId, match: Match) -> Route:
    return Route.to(screen, match.game, you=match.seats.you or "both", start=match.start or None)
