"""Checks a state that has arrived against the game that the device holds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame, new_series
from connect4.rules import Colour, Game


class Finding(Enum):
    NEW_GAME = auto()
    NEWS = auto()  # the friend has moved or resigned
    PLAYED_ELSEWHERE = auto()  # news, in which our own side has also acted
    SAME = auto()
    OLD = auto()
    CONFLICT = auto()


class Arrival(NamedTuple):
    game: FriendGame  # what the device is to hold from now on
    finding: Finding


def receive(held: FriendGame | None, state: SharedGame) -> Arrival:
    if held is None:
        return Arrival(FriendGame(state, state.recipient, is_side_guessed=True), Finding.NEW_GAME)
    merged = held.shared.merge(state)
    if merged is None:
        return Arrival(held, Finding.CONFLICT)
    if merged.is_level_with(held.shared):
        return Arrival(held, Finding.SAME if merged.is_level_with(state) else Finding.OLD)
    movers = merged.movers_after(len(held.game.moves))
    has_resigned = merged.resigned is held.you and not held.shared.resigned
    game = replace(
        held,
        shared=merged,
        is_unsent=held.is_unsent and merged.resigned is held.you and not has_resigned,
        is_invitation=held.is_invitation and held.you.other not in movers,
    )
    is_ours = has_resigned or held.you in movers
    return Arrival(game, Finding.PLAYED_ELSEWHERE if is_ours else Finding.NEWS)


def receive_plain(games: Sequence[FriendGame], moves: Game) -> Arrival:
    """Take in a link that has moves but no id. It joins a game only if no other fits."""
    known = [game for game in games if _has_passed(game, moves)]
    going_on = [game for game in known if not game.shared.outcome]
    continued = continued_by(games, moves)
    if len(continued) == 1 and not going_on:
        return join(continued[0], moves)
    if known and (going_on or not continued):
        held = (going_on or known)[0]
        return receive(held, replace(held.shared, game=moves, resigned=None))
    return Arrival(begin_plain(moves), Finding.NEW_GAME)


def continued_by(games: Iterable[FriendGame], moves: Game) -> list[FriendGame]:
    """Return the games in which `moves` could be the friend's answer."""
    return [
        held
        for held in games
        if not held.shared.outcome
        and held.you is moves.to_move
        and len(held.game.moves) < len(moves.moves)
        and moves.upto(len(held.game.moves)) == held.game
        and (held.game.moves or len(moves.moves) == 1)  # else an empty board would fit any link
    ]


def join(held: FriendGame, moves: Game) -> Arrival:
    """Add a plain link's moves to `held`, which is one of the games that it continues."""
    game, finding = receive(held, replace(held.shared, game=moves))
    return Arrival(replace(game, plain_links=game.plain_links | {len(moves.moves)}), finding)


def begin_plain(moves: Game) -> FriendGame:
    state = SharedGame(new_series(), game=moves)
    game = receive(None, state).game if moves.moves else FriendGame.invitation(state, Colour.RED)
    return replace(game, plain_links=frozenset({len(moves.moves)}))


def _has_passed(held: FriendGame, moves: Game) -> bool:
    """Say whether the game came by this very link, or sent it. The same opening is not enough."""
    count = len(moves.moves)
    if not moves.moves:
        return held.plain_links == {0} and not held.game.moves
    return bool(held.plain_links & {count, count - 1}) and held.game.upto(count) == moves
