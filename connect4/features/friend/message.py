"""The message that carries a link to the friend."""

import re

from connect4 import words
from connect4.friends.kept import FriendGame
from connect4.rules import Colour
from connect4.text import writer

# A chat app would make a link, a mention or formatting of such a name.
_NOT_PLAIN = re.compile(r"[/=@#:*_~`|<\[{]|\w\.\w")


def compose(game: FriendGame, link: str) -> str:
    """Return the message, with the link on its own line so that no word is taken for part of it."""
    if game.shared.live and game.shared.live.free_seat:
        return f"Play Connect Four with me? Open this, and press Join.\n{link}"
    return f"{_headline(game)}\n{writer.emoji(game.game)}\n{link}"


def _headline(game: FriendGame) -> str:
    shared = game.shared
    is_plain = game.friend and not _NOT_PLAIN.search(game.friend)
    name = f", {words.isolated(game.friend)}" if is_plain else ""
    disc = writer.EMOJI[1 if game.you is Colour.YELLOW else 2]
    if shared.outcome is None:
        opening = "Connect Four?" if shared.round == 1 else "A rematch?"
        last = f"I played column {game.game.moves[-1] + 1}. " if game.game.moves else ""
        return f"{f'{opening} ' * game.is_invitation}{last}Your move{name} {disc}"
    if shared.is_lost_on_time:
        return "I ran out of time. You win!" if shared.resigned is game.you else "I win on time!"
    if shared.resigned is game.you:
        return f"I resign. You win{name}!"
    return f"{'Four in a row, I win' if shared.outcome.winner else 'A draw'}. Good game{name}!"
