"""A game with a friend: its stored form, its merge, and how it is found and saved."""

import re
from dataclasses import replace

from connect4.engine.pausable import Pausable
from connect4.friends.kept import FriendGame, Role, Stage, in_order
from connect4.friends.live import LAYOUT, TOKEN_BYTES, Live
from connect4.friends.shared import LAST_ROUND, SERIES_BYTES, SharedGame, safe_names
from connect4.language import npgettext
from connect4.rules import Colour, GameError
from connect4.storage import documents
from connect4.storage.documents import LAST_TIME, Document, FormatError, choice, field, number
from connect4.storage.kind import Editable
from connect4.storage.saves import Saves


def _write(game: FriendGame) -> Document:
    shared = game.shared
    optional = {
        "resigned": shared.resigned,
        "unsent": game.is_unsent,
        "invitation": game.is_invitation,
        "guessed": game.is_side_guessed,
        "plain": sorted(game.plain_links),
        "deleted": game.deleted_up_to,
        "live": shared.live and bytes(shared.live).hex(),
        "role": game.role is not Role.PLAYER and game.role,
        "token": game.token,
        "thinking": game.thinking_since,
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
        deleted_up_to=number(document, "deleted", LAST_ROUND, default=0),
        role=choice(document, "role", Role, Role.PLAYER) if "live" in document else Role.PLAYER,
        token=_hex_digits(document, "token", TOKEN_BYTES) if "token" in document else "",
        thinking_since=documents.stamp(document, "thinking"),
    )


def _read_shared(document: Document) -> SharedGame:
    series, names = _hex_digits(document, "series", SERIES_BYTES), field(document, "names", list)
    if [type(name) for name in names] != [str, str]:
        raise FormatError('its "names" are not two texts')
    round_, game = number(document, "round", LAST_ROUND), documents.game(document)
    resigned = choice(document, "resigned", Colour) if "resigned" in document else None
    live = None
    if "live" in document:
        live = Live.from_bytes(bytes.fromhex(_hex_digits(document, "live", LAYOUT.size)))
    try:
        return SharedGame(series, round_, safe_names(*names), game, resigned, live)
    except GameError as error:
        raise FormatError(str(error)) from None


def _hex_digits(document: Document, name: str, size: int) -> str:
    text = field(document, name, str)
    if not re.fullmatch(f"[0-9a-f]{{{2 * size}}}", text):
        raise FormatError(f'its "{name}" is not {2 * size} hex digits')
    return text


def _combine(one: FriendGame, other: FriendGame) -> FriendGame | None:
    """Return all that either knows, or None if they cannot both be true."""
    shared = one.shared.merge(other.shared)
    if shared is None and one.shared.live and one.shared.terms == other.shared.terms:
        # An online game cannot be in two. If the friend has the other line, the person is asked.
        behind, ahead = sorted((one, other), key=_how_far)
        shared = behind.go_on_from(ahead.shared).shared
    if shared is None:
        return None

    def standing(game: FriendGame) -> tuple[bool, int, bool]:
        is_seated = replace(game, shared=shared).is_seated
        return is_seated, list(Role).index(game.role), not game.is_side_guessed

    lead = max(one, other, key=standing)  # whose side, part and token are kept
    # Our side's last act is unsent unless a device that knows of it has sent it.
    level = [game for game in (one, other) if game.shared.is_level_with(shared)]
    return FriendGame(
        shared,
        lead.you,
        max(one.changed, other.changed),
        is_unsent=shared.recipient is not lead.you and all(game.is_unsent for game in level),
        is_invitation=one.is_invitation and other.is_invitation,
        is_side_guessed=one.is_side_guessed and other.is_side_guessed,
        plain_links=one.plain_links | other.plain_links,
        deleted_up_to=max(one.deleted_up_to, other.deleted_up_to),
        role=lead.role,
        token=lead.token,
        thinking_since=min(filter(None, (game.thinking_since for game in level)), default=0),
    )


def _how_far(game: FriendGame) -> tuple[int, int, bool, str]:
    """Order the lines of one game by what the friend can know of. An unsent move gives way."""
    sent = len(game.game.moves) - game.is_unsent
    return game.shared.takebacks, sent, not game.is_unsent, str(game.game)


def _is_the_friends(ours: FriendGame, theirs: FriendGame) -> bool:
    """Say whether `theirs` is the friend's own copy, which would put us on the wrong side."""
    return ours.you is not theirs.you and not (ours.is_side_guessed or theirs.is_side_guessed)


FRIEND_GAMES = Editable(
    key="friend:",
    version=9,
    read=_read,
    write=_write,
    name=lambda game: game.id,
    section="friends",
    noun=lambda n: npgettext("import report", "{n} friend's game", "{n} friend's games", n),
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

    def online(self) -> list[FriendGame]:
        """Return the online games. The others, which may be thousands, are not parsed."""
        store = self.saves.store
        keys = (key for key in store.keys(FRIEND_GAMES.key) if '"live":' in (store.get(key) or ""))
        games = (self.find(key.removeprefix(FRIEND_GAMES.key)) for key in keys)
        return [game for game in games if game and game.shared.live]

    def in_series(self, series: str) -> list[FriendGame]:
        """Return a game and its rematches, in the order of their rounds."""
        names = (name for name in self.saves.names(FRIEND_GAMES) if name.startswith(f"{series}-"))
        return sorted(filter(None, map(self.find, names)), key=lambda game: game.shared.round)

    def find(self, game_id: str) -> FriendGame | None:
        return self.saves.get(FRIEND_GAMES, game_id)

    def save(self, game: FriendGame) -> FriendGame:
        """Store the game if it has changed, and return it as it is stored."""
        if game != self.find(game.id):
            game = replace(game, changed=int(self.saves.clock()))
            self.saves.put(FRIEND_GAMES, game)
        return game

    def delete(self, game: FriendGame) -> Pausable[None]:
        """Delete it, and note its round in the rest of its series, so that it is not used again."""
        yield from self.saves.delete(FRIEND_GAMES, [FRIEND_GAMES.key_of(game)])
        has_left = game.shared.live or not game.is_invitation or game.stage is Stage.WAITING
        for other in self.in_series(game.shared.series) if has_left else ():
            if other.deleted_up_to < game.shared.round:
                self.saves.put(FRIEND_GAMES, replace(other, deleted_up_to=game.shared.round))

    def rematch(self, game: FriendGame, abandoned: int = 0) -> FriendGame:
        """Return the series' latest game if that is a later one that goes on, or else a new one.

        Someone who has no seat in the latest game can only be shown that. `abandoned` is a round
        that the friend has deleted.
        """
        latest = (self.in_series(game.shared.series) or [game])[-1]
        is_open = latest.shared.round > game.shared.round and not latest.shared.outcome
        is_open &= latest.shared.round != abandoned
        return latest if is_open or not latest.is_seated else self.save(latest.rematch())
