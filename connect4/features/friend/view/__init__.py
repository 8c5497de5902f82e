"""A game with a friend. It offers no analysis and no hint until it is over."""

from connect4.features.friend.state import Friends
from connect4.features.friend.view import by_link, dispute, online
from connect4.features.friend.view.actions import Action
from connect4.ui.display import Display

__all__ = ["Action", "display"]


def display(state: Friends) -> Display[Action]:
    if state.disputed:
        return dispute.display(state, state.disputed)
    return online.display(state) if state.held.shared.live else by_link.display(state)
