"""The message that carries a link to the friend. Its words are in the sender's language."""

import re

from connect4 import words
from connect4.friends.kept import FriendGame
from connect4.language import _, pgettext
from connect4.rules import Colour
from connect4.text import writer
from connect4.ui.words.game_words import joined

# A chat app would make a link, a mention or formatting of such a name.
_NOT_PLAIN = re.compile(r"[/=@#:*_~`|<\[{]|\w\.\w")


def compose(game: FriendGame, link: str) -> str:
    """Return the message, with the link on its own line so that no word is taken for part of it."""
    if game.shared.live and game.shared.live.free_seat:
        # Translators: a chat message, above a link. Join is the button that the link leads to.
        invitation = _("Play Connect Four with me? Open this, and press Join.")
        return f"{invitation}\n{link}"
    return f"{_headline(game)}\n{writer.emoji(game.game)}\n{link}"


def _headline(game: FriendGame) -> str:
    shared = game.shared
    name = "" if _NOT_PLAIN.search(game.friend) else words.isolated(game.friend)
    if shared.outcome is None:
        disc = writer.EMOJI[1 if game.you is Colour.YELLOW else 2]
        # Translators: a chat message to the friend who is named. A disc follows it.
        turn = _("Your move, {name}", name=name) if name else pgettext("chat message", "Your move")
        return joined(_opening(game), _last_move(game), turn, disc)
    if shared.is_lost_on_time:
        is_ours = shared.resigned is game.you
        return _("I ran out of time. You win!") if is_ours else _("I win on time!")
    if shared.resigned is game.you:
        return _("I resign. You win, {name}!", name=name) if name else _("I resign. You win!")
    result = _("Four in a row, I win.") if shared.outcome.winner else _("A draw.")
    return joined(result, _("Good game, {name}!", name=name) if name else _("Good game!"))


def _opening(game: FriendGame) -> str:
    if not game.is_invitation:
        return ""
    # Translators: it opens a chat message that invites a friend. The game's name stays.
    return _("Connect Four?") if game.shared.round == 1 else _("A rematch?")


def _last_move(game: FriendGame) -> str:
    moves = game.game.moves
    return _("I played column {column}.", column=moves[-1] + 1) if moves else ""
