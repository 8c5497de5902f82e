"""How a game with a friend is named and summed up, wherever it is shown."""

from typing import assert_never

from connect4 import words
from connect4.engine.scores import Result
from connect4.friends.contact import Reaction
from connect4.friends.kept import FriendGame, Role, RunningScores, Stage
from connect4.rules import Colour
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

USES_RELAYS = "Playing online uses public relays, which see your IP address but no name or move."
REACTIONS = {
    Reaction.HELLO: ("👋", "Hello"),
    Reaction.GOOD_MOVE: ("👍", "Good move"),
    Reaction.WOW: ("😮", "Wow"),
    Reaction.OOPS: ("😅", "Oops"),
    Reaction.GOOD_GAME: ("🤝", "Good game"),
}
_RESULTS = {Result.WIN: "You won", Result.DRAW: "Drawn", Result.LOSS: "You lost", None: "Watched"}


def friend(game: FriendGame, unnamed: str = "your friend") -> str:
    return words.isolated(game.friend) or unnamed


def subject(game: FriendGame) -> str:
    """Return the friend for the start of a sentence. A name stays as it was typed."""
    return friend(game, "Your friend")


def player(game: FriendGame, colour: Colour) -> str:
    """Return a side's name for someone who is neither, or its colour if it has no name."""
    return words.isolated(game.shared.name_of(colour)) or colour.title()


def title(game: FriendGame) -> str:
    live = game.shared.live
    if game.role is Role.WATCHER or (game.role is not Role.PLAYER and live and not live.free_seat):
        return f"{player(game, Colour.RED)} against {player(game, Colour.YELLOW)}"
    return f"Against {friend(game, 'a friend')}"


def to_send(game: FriendGame) -> str:
    if game.shared.outcome:
        return "the result"
    return "the invitation" if game.is_invitation else "your move"


def summary(game: FriendGame) -> str:
    """Return how it stands, as in "Your move"."""
    match game.stage:
        case Stage.YOUR_MOVE:
            return "Your move"
        case Stage.TO_ANSWER:
            return "Answer a request"
        case Stage.TO_JOIN:
            return "Join the game"
        case Stage.TO_SEND:
            return f"Send {to_send(game)}"
        case Stage.WAITING:
            return (
                "Not joined yet"
                if game.shared.live and game.shared.live.free_seat
                else "Their move"
            )
        case Stage.WATCHING:
            return "Watching"
        case Stage.OVER:
            return _RESULTS[game.result]
        case _:
            assert_never(game.stage)


def running_score(game: FriendGame, scores: RunningScores) -> str:
    """Return the score against that game's friend, which is empty for someone who only watches."""
    if game.role is not Role.PLAYER:
        return ""
    results = scores.against_friend_in(game)
    won, drawn, lost = results[Result.WIN], results[Result.DRAW], results[Result.LOSS]
    return game_words.running_score(won, drawn, lost, "You lead", f"{subject(game)} leads")


def before_deleting(game: FriendGame) -> Question:
    what = f"{title(game)}: {words.count(len(game.game.moves), 'disc')} played."
    effect = ""
    if game.result is not None:
        effect = " It will no longer count in your running score."
    elif game.role is Role.PLAYER and game.shared.live:
        effect = " Your friend will not be able to finish it."
    elif game.role is Role.PLAYER:
        effect = " Your friend is not told."
    return Question("Delete this game?", f"{what}{effect} A link to it brings it back.", "Delete")
