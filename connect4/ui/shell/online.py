"""Starts the page's channel. `Context` imports this by name, so that a first game goes without."""

import js

from connect4.online.channel import Channel
from connect4.online.games import OnlineGames
from connect4.storage.friend_games import FriendGames
from connect4.ui.browser import dom
from connect4.ui.browser.network import BrowserNetwork


def start(games: FriendGames) -> OnlineGames:
    """Return the online games. Nothing is contacted until one of them, or a transfer, needs it."""
    channel = Channel(BrowserNetwork())
    online = OnlineGames(channel, games, is_visible=not js.document.hidden)
    dom.on(js.document, "visibilitychange", lambda _: online.set_visible(not js.document.hidden))
    dom.on(js.window, "online", lambda _: channel.wake())
    dom.on(js.window, "offline", lambda _: channel.cut())
    dom.on(js.window, "pagehide", lambda _: channel.closing())
    return online
