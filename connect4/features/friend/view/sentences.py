"""What is said of a game with a friend, however it is played."""

from connect4.features.friend.state import Friends
from connect4.friends.arrival import Finding
from connect4.friends.kept import FriendGame, Role, RunningScores
from connect4.language import Message, _, pgettext
from connect4.rules import Colour
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import of_friend
from connect4.ui.words.game_words import joined, you_are
from connect4.ui.words.question import Question


def of_side(
    held: FriendGame,
    colour: Colour,
    to_you: Message,
    named: Message,
    unnamed: Message,
    /,
    **values: object,
) -> str:
    """Return words about a side: to the person, of someone by name, or of a friend without one."""
    if held.role is not Role.PLAYER:
        return named(name=friend_words.player(held, colour), **values)
    return to_you(**values) if colour is held.you else of_friend(held, named, unnamed, **values)


def last_act(held: FriendGame) -> str:
    shared, game = held.shared, held.game
    if shared.resigned and shared.is_lost_on_time:
        return of_side(
            held,
            shared.resigned,
            Message("You ran out of time."),
            Message("{name} ran out of time."),
            Message("Your friend ran out of time."),
        )
    if shared.resigned:
        return of_side(
            held,
            shared.resigned,
            Message("You resigned."),
            Message("{name} resigned."),
            Message("Your friend resigned."),
        )
    if game.moves:
        return of_side(
            held,
            game.to_move.other,
            Message("You played column {column}."),
            Message("{name} played column {column}."),
            Message("Your friend played column {column}."),
            column=game.moves[-1] + 1,
        )
    return of_side(
        held,
        Colour.RED,
        Message("You start."),
        Message("{name} starts."),
        Message("Your friend starts."),
    )


def ending(held: FriendGame, winner: Colour | None) -> str:
    if winner is None:
        return _("It is a draw.")
    return of_side(
        held, winner, Message("You win!"), Message("{name} wins."), Message("Your friend wins.")
    )


def waiting(held: FriendGame) -> str:
    return of_friend(held, Message("Waiting for {name}."), Message("Waiting for your friend."))


def running_score(state: Friends) -> str:
    games = [state.held, *state.others]
    return friend_words.running_score(state.held, RunningScores(games))


def on_arrival(held: FriendGame, finding: Finding) -> str:
    """Return what the person should know of the link that they opened."""
    if finding is Finding.OLD and not held.shared.live:
        return _("That link is an old one. This is the latest position.")
    if finding is not Finding.PLAYED_ELSEWHERE:
        return ""
    if held.shared.resigned is held.you:
        return _("That link has you lose in a way that did not happen in this browser.")
    return _("That link has a move of yours that was not made in this browser.")


def on_moved_seat(held: FriendGame) -> str:
    return of_friend(
        held,
        Message("{name}'s seat was taken in another browser."),
        Message("Your friend's seat was taken in another browser."),
    )


def on_names(held: FriendGame) -> str:
    return joined(you_are(held.you), _("Games against the same name share a running score."))


def before_resigning(held: FriendGame) -> Question:
    detail = joined(
        of_friend(
            held, Message("{name} will be the winner."), Message("Your friend will be the winner.")
        ),
        # Translators: "them" is one friend.
        "" if held.shared.live else _("You then send them the result."),
    )
    return Question(_("Resign this game?"), detail, pgettext("button", "Resign"))


def before_taking_seat(held: FriendGame, colour: Colour) -> Question:
    return Question(
        # Translators: a seat is a player's place in an online game, which one browser holds.
        _("Take {name}'s seat?", name=friend_words.player(held, colour)),
        # Translators: "it" is the seat.
        _("Do this only if it is your own. The browser that has it now can then only watch."),
        _("Take the seat"),
    )
