"""Checks a state that has arrived against the game that the device holds."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from connect4.friends import seating
from connect4.friends.kept import FriendGame, Role
from connect4.friends.shared import SharedGame, new_series
from connect4.rules import Colour, Game


class Finding(Enum):
    NEW_GAME = auto()
    NEWS = auto()  # the friend has done something
    PLAYED_ELSEWHERE = auto()  # news, in which our own side has also acted
    SAME = auto()
    OLD = auto()
    CONFLICT = auto()
    FORGED = auto()  # a relay brought it from someone who has no seat


class Arrival(NamedTuple):
    game: FriendGame  # what the device is to hold from now on
    finding: Finding


def begin(state: SharedGame) -> FriendGame:
    """Return the game for a link whose series the device does not hold."""
    if state.live is None:
        return FriendGame(state, state.recipient, is_side_guessed=True)
    you = state.live.free_seat or state.recipient
    return FriendGame(state, you, is_side_guessed=True, role=Role.INVITED)


def begin_plain(moves: Game) -> FriendGame:
    """Return a game of its own for a link that has moves but no id."""
    state = SharedGame(new_series(), game=moves)
    game = begin(state) if moves.moves else FriendGame.invitation(state, Colour.RED)
    return replace(game, plain_links=frozenset({len(moves.moves)}))


def receive(held: FriendGame, state: SharedGame) -> Arrival:
    before, merged = held.shared, held.shared.merge(state)
    if merged is None:
        return Arrival(held, Finding.CONFLICT)
    game = seating.settled(replace(held, shared=merged), held)
    is_ours = held.is_seated and game.is_seated and _has_acted(held.you, before, merged)
    if merged.is_level_with(before) and not is_ours:
        return Arrival(game, Finding.SAME if merged.is_level_with(state) else Finding.OLD)
    movers = merged.movers_after(len(before.game.moves))
    game = replace(
        game,
        # What we did is still unsent if it crossed with the news.
        is_unsent=held.is_unsent and not merged.is_level_with(state),
        is_invitation=held.is_invitation and held.you.other not in movers,
        thinking_since=0 if movers else held.thinking_since,
    )
    return Arrival(game, Finding.PLAYED_ELSEWHERE if is_ours else Finding.NEWS)


def receive_link(held: FriendGame, state: SharedGame) -> Arrival:
    """Check a link. In an online game it cannot act for our side, as that would leave at once."""
    arrival = receive(held, state)
    must_ask = state.live and arrival.finding is Finding.PLAYED_ELSEWHERE
    return Arrival(held, Finding.CONFLICT) if must_ask else arrival


def receive_online(held: FriendGame, state: SharedGame, sender: str) -> Arrival:
    """Check a state that a relay has brought. `sender` is the token that it came with.

    Nobody chose to open it, so it may do less than a link: only we can act for our own side.
    """
    ours, theirs = held.shared.live, state.live
    if not (ours and theirs and held.shared.terms == state.terms):
        return Arrival(held, Finding.FORGED)
    live = ours.with_holders_of(theirs)
    if (side := live.seat_of(sender)) is None:
        return _from_former_holder(held, state, sender)
    before, held = held, seating.settled(held.with_live(live), held)
    if held.role is not Role.PLAYER and not live.free_seat:  # each player knows their own name best
        red, yellow = (
            (colour is side and state.name_of(colour)) or held.shared.name_of(colour)
            for colour in Colour
        )
        held = held.rename((red, yellow))
    had_seat, arrival = before.is_seated, receive(held, state)
    # What never left this browser gives way to what our side has done in another.
    is_overtaken = arrival.finding is Finding.CONFLICT and sender == held.token
    if had_seat and before.is_unsent and (is_overtaken or not held.is_seated):
        return Arrival(held.go_on_from(state), Finding.NEWS)
    if had_seat and held.is_seated:
        is_for_us = arrival.finding is Finding.PLAYED_ELSEWHERE and sender != held.token
        return Arrival(held, Finding.CONFLICT) if is_for_us else arrival
    if arrival.finding is not Finding.CONFLICT:
        return arrival
    # Someone who was only watching has no moves of their own to defend.
    if len(state.game.moves) < len(held.game.moves) and not held.is_seated:
        return Arrival(held, Finding.OLD)
    return Arrival(held.go_on_from(state), Finding.NEWS)


def _from_former_holder(held: FriendGame, state: SharedGame, sender: str) -> Arrival:
    """Take the moves that a browser made while it had a seat, as its successor may lack them."""
    side = state.live.seat_of(sender) if state.live else None
    if state.live and side and state.live.holder(side).is_confirmed:
        arrival = receive(held, state)
        is_allowed = arrival.finding is Finding.PLAYED_ELSEWHERE and side is held.you
        if is_allowed or arrival.finding is Finding.NEWS:
            return arrival
    return Arrival(held, Finding.FORGED)


def _has_acted(side: Colour, before: SharedGame, after: SharedGame) -> bool:
    """Say whether `after` has something new that only `side` could have done."""
    has_lost = after.resigned is side and before.resigned is not side
    if after.takebacks > before.takebacks:
        return has_lost or not _grants_request(side, before, after)
    has_spent = before.clock and after.clock and after.clock.left(side) < before.clock.left(side)
    request = after.request
    is_our_word = (
        request and request != before.request and (request.by is side) != request.is_refused
    )
    has_moved = side in after.movers_after(len(before.game.moves))
    return bool(has_moved or has_lost or has_spent or is_our_word)


def _grants_request(side: Colour, before: SharedGame, after: SharedGame) -> bool:
    """Say whether the takeback in `after` is just what `side` asked for."""
    request = before.live and before.live.request
    if not request or request.by is not side or request.is_refused:
        return False
    is_open = request.discs == len(before.game.moves)
    is_one = after.takebacks == before.takebacks + 1
    return is_open and is_one and after.game == before.game.upto(request.back_to)
