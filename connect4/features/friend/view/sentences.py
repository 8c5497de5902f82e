"""What is said of a game with a friend, however it is played."""

from connect4.features.friend.state import Friends
from connect4.friends.arrival import Finding
from connect4.friends.kept import FriendGame, Role, RunningScores
from connect4.rules import Colour
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import subject
from connect4.ui.words.question import Question


def side(held: FriendGame, colour: Colour) -> str:
    """Name a side for the start of a sentence."""
    if held.role is not Role.PLAYER:
        return friend_words.player(held, colour)
    return "You" if colour is held.you else subject(held)


def last_act(held: FriendGame) -> str:
    shared, game = held.shared, held.game
    if shared.resigned:
        who = side(held, shared.resigned)
        return f"{who} ran out of time." if shared.is_lost_on_time else f"{who} resigned."
    if game.moves:
        return f"{side(held, game.to_move.other)} played column {game.moves[-1] + 1}."
    is_ours = held.role is Role.PLAYER and held.you is Colour.RED
    return "You start." if is_ours else f"{side(held, Colour.RED)} starts."


def ending(held: FriendGame, winner: Colour | None) -> str:
    if winner is None:
        return "It is a draw."
    is_ours = held.role is Role.PLAYER and winner is held.you
    return "You win!" if is_ours else f"{side(held, winner)} wins."


def running_score(state: Friends) -> str:
    games = [state.held, *state.others]
    return friend_words.running_score(state.held, RunningScores(games))


def on_arrival(held: FriendGame, finding: Finding) -> str:
    """Return what the person should know of the link that they opened."""
    if finding is Finding.OLD and not held.shared.live:
        return "That link is an old one. This is the latest position."
    if finding is not Finding.PLAYED_ELSEWHERE:
        return ""
    if held.shared.resigned is held.you:
        return "That link has you lose in a way that did not happen in this browser."
    return "That link has a move of yours that was not made in this browser."


def on_names(held: FriendGame) -> str:
    return f"You are {held.you}. Games against the same name share a running score."


def before_resigning(held: FriendGame) -> Question:
    detail = f"{subject(held)} will be the winner."
    if not held.shared.live:
        detail += " You then send them the result."
    return Question("Resign this game?", detail, "Resign")


def before_taking_seat(held: FriendGame, colour: Colour) -> Question:
    name = friend_words.player(held, colour)
    detail = "Do this only if it is your own. The browser that has it now can then only watch."
    return Question(f"Take {name}'s seat?", detail, "Take the seat")
