"""A game with a friend: its stored form, its merge, and how it is found and saved."""

import re
from dataclasses import replace

from connect4.engine.pausable import Pausable
from connect4.friends.kept import FriendGame, in_order
from connect4.friends.shared import LAST_ROUND, SharedGame, safe_names
from connect4.rules import Colour, GameError
from connect4.storage import documents
from connect4.storage.documents import LAST_TIME, Document, FormatError, choice, field, number
from connect4.storage.kind import Editable
from connect4.storage.saves import Saves

_SERIES = re.compile("[0-9a-f]{8}")


def _write(game: FriendGame) -> Document:
    shared = game.shared
    optional = {
        "resigned": shared.resigned,
        "unsent": game.is_unsent,
        "invitation": game.is_invitation,
        "guessed": game.is_side_guessed,
        "plain": sorted(game.plain_links),
    }
    return {
        "series": shared.series,
        "round": shared.round,
        "names": list(shared.names),
        "moves": str(shared.game),
        "you": game.you,
        "changed": game.changed,
        **documents.without_defaults(optional),
    }


def _read(document: Document) -> FriendGame:
    plain = field(document, "plain", list, default=[])
    if not all(type(count) is int for count in plain):
        raise FormatError('its "plain" is not a list of numbers')
    return FriendGame(
        _read_shared(document),
        you=choice(document, "you", Colour),
        changed=number(document, "changed", LAST_TIME),
        is_unsent=field(document, "unsent", bool, default=False),
        is_invitation=field(document, "invitation", bool, default=False),
        is_side_guessed=field(document, "guessed", bool, default=False),
        plain_links=frozenset(plain),
    )


def _read_shared(document: Document) -> SharedGame:
    series, names = field(document, "series", str), field(document, "names", list)
    if not _SERIES.fullmatch(series):
        raise FormatError('its "series" is not eight hex digits')
    if [type(name) for name in names] != [str, str]:
        raise FormatError('its "names" are not two texts')
    round_, game = number(document, "round", LAST_ROUND), documents.game(document)
    resigned = choice(document, "resigned", Colour) if "resigned" in document else None
    try:
        return SharedGame(series, round_, safe_names(*names), game, resigned)
    except GameError as error:
        raise FormatError(str(error)) from None


def _combine(one: FriendGame, other: FriendGame) -> FriendGame | None:
    """Return all that either knows, or None if they cannot both be true."""
    shared = one.shared.merge(other.shared)
    if shared is None:
        return None
    you = other.you if one.is_side_guessed and not other.is_side_guessed else one.you
    # Our side's last act is unsent unless a device that knows of it has sent it.
    level = [game for game in (one, other) if game.shared.is_level_with(shared)]
    return FriendGame(
        shared,
        you,
        max(one.changed, other.changed),
        is_unsent=shared.recipient is not you and all(game.is_unsent for game in level),
        is_invitation=one.is_invitation and other.is_invitation,
        is_side_guessed=one.is_side_guessed and other.is_side_guessed,
        plain_links=one.plain_links | other.plain_links,
    )


def _is_the_friends(ours: FriendGame, theirs: FriendGame) -> bool:
    """Say whether `theirs` is the friend's own copy, which would put us on the wrong side."""
    return ours.you is not theirs.you and not (ours.is_side_guessed or theirs.is_side_guessed)


FRIEND_GAMES = Editable(
    key="friend:",
    version=8,
    read=_read,
    write=_write,
    name=lambda game: game.id,
    section="friends",
    noun="friend's game",
    combine=_combine,
    # In a conflict, the one that the friend knows of keeps the id that their links have.
    rank=lambda game: (not game.is_unsent, game.changed),
    family=lambda game: game.id,
    copy=lambda game, digits: replace(game, shared=replace(game.shared, series=digits)),
    is_foreign=_is_the_friends,
)


class FriendGames:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves

    def all(self) -> list[FriendGame]:
        return in_order(self.saves.all(FRIEND_GAMES))

    def find(self, game_id: str) -> FriendGame | None:
        return self.saves.get(FRIEND_GAMES, game_id)

    def save(self, game: FriendGame) -> FriendGame:
        """Store the game if it has changed, and return it as it is stored."""
        if game != self.find(game.id):
            game = replace(game, changed=int(self.saves.clock()))
            self.saves.put(FRIEND_GAMES, game)
        return game

    def delete(self, *games: FriendGame) -> Pausable[None]:
        return self.saves.delete(FRIEND_GAMES, [FRIEND_GAMES.key_of(game) for game in games])

    def rematch(self, game: FriendGame) -> FriendGame:
        """Return the first game after this one that is not over, and begin it if there is none."""
        while (held := self.find(game.rematch().id)) and held.shared.outcome:
            game = held
        return held or self.save(game.rematch())
