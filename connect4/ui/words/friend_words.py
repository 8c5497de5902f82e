"""How a game with a friend is named and summed up, wherever it is shown."""

from functools import partial
from typing import assert_never

from connect4 import words
from connect4.engine.scores import Result
from connect4.friends.contact import Reaction
from connect4.friends.kept import FriendGame, Role, RunningScores, Stage
from connect4.language import Message, _, pgettext
from connect4.rules import Colour
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

USES_RELAYS = Message(
    "Playing online uses public relays, which see your IP address but no name or move."
)
REACTIONS = {
    Reaction.HELLO: ("👋", Message("Hello", context="reaction")),
    Reaction.GOOD_MOVE: ("👍", Message("Good move", context="reaction")),
    Reaction.WOW: ("😮", Message("Wow", context="reaction")),
    Reaction.OOPS: ("😅", Message("Oops", context="reaction")),
    Reaction.GOOD_GAME: ("🤝", Message("Good game", context="reaction")),
}
_RESULTS = {
    Result.WIN: Message("You won"),
    Result.DRAW: Message("Drawn", context="result"),
    Result.LOSS: Message("You lost"),
    # Translators: a finished game of two others, which you watched.
    None: Message("Watched", context="result"),
}


def of_friend(game: FriendGame, named: Message, unnamed: Message, /, **values: object) -> str:
    """Return words about the friend, in the form that fits. `{name}` is their name."""
    return named(name=words.isolated(game.friend), **values) if game.friend else unnamed(**values)


def player(game: FriendGame, colour: Colour) -> str:
    """Return a side's name for someone who is neither, or its colour if it has no name."""
    return words.isolated(game.shared.name_of(colour)) or words.colour_name(colour)


def title(game: FriendGame) -> str:
    live = game.shared.live
    if game.role is Role.WATCHER or (game.role is not Role.PLAYER and live and not live.free_seat):
        return _(
            "{red} against {yellow}",
            red=player(game, Colour.RED),
            yellow=player(game, Colour.YELLOW),
        )
    return of_friend(game, Message("Against {name}"), Message("Against a friend"))


def send_label(game: FriendGame) -> str:
    if game.shared.outcome:
        return _("Send the result")
    return _("Send the invitation") if game.is_invitation else _("Send your move")


def summary(game: FriendGame) -> str:
    """Return how it stands, as in "Your move"."""
    match game.stage:
        case Stage.YOUR_MOVE:
            return _("Your move")
        case Stage.TO_ANSWER:
            return _("Answer a request")
        case Stage.TO_JOIN:
            return _("Join the game")
        case Stage.TO_SEND:
            return send_label(game)
        case Stage.WAITING if game.shared.live and game.shared.live.free_seat:
            # Translators: it is the friend who has not joined.
            return _("Not joined yet")
        case Stage.WAITING:
            # Translators: it is the turn of one friend.
            return _("Their move")
        case Stage.WATCHING:
            return pgettext("you, at a game of two others", "Watching")
        case Stage.OVER:
            return _RESULTS[game.result]()
        case _:
            assert_never(game.stage)


def running_score(game: FriendGame, scores: RunningScores) -> str:
    """Return the score against that game's friend, which is empty for someone who only watches."""
    if game.role is not Role.PLAYER:
        return ""
    results = scores.against_friend_in(game)
    won, drawn, lost = results[Result.WIN], results[Result.DRAW], results[Result.LOSS]
    friend_leads = partial(of_friend, game, game_words.LEADS, Message("Your friend leads {score}"))
    return game_words.running_score(
        won, drawn, lost, game_words.YOU_LEAD if won > lost else friend_leads
    )


def before_deleting(game: FriendGame) -> Question:
    what, effect = game_words.described(title(game), game_words.discs_played(game.game)), ""
    if game.result is not None:
        # Translators: "it" is a game that is about to be deleted.
        effect = _("It will no longer count in your running score.")
    elif game.role is Role.PLAYER and game.shared.live:
        # Translators: "it" is a game that is about to be deleted.
        effect = _("Your friend will not be able to finish it.")
    elif game.role is Role.PLAYER:
        effect = _("Your friend is not told.")
    # Translators: "it" is a game that is about to be deleted.
    detail = game_words.joined(what, effect, _("A link to it brings it back."))
    return Question(_("Delete this game?"), detail, pgettext("button", "Delete"))
