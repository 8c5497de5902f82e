"""The browser's WebSockets and static/channel.js, as the `Network` that the channel runs on."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from connect4.online.network import KeyPair, Keys, NostrEvent
from connect4.ui.browser import dom, promises


class BrowserSocket:
    def __init__(
        self,
        url: str,
        on_open: Callable[[], None],
        on_text: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> None:
        self._on_open, self._on_text, self._on_close = on_open, on_text, on_close
        self._socket: Any = None
        try:
            self._socket = js.WebSocket.new(url)
        except JsException:  # as for "ws:" from a secure page. It counts as a relay that is silent
            return
        self._listener = create_proxy(self._happened)
        self._socket.onopen = self._socket.onmessage = self._socket.onclose = self._listener

    def send(self, text: str) -> None:
        if self._socket is not None and self._socket.readyState == self._socket.OPEN:
            self._socket.send(text)

    def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket is not None:
            socket.onopen = socket.onmessage = socket.onclose = None
            socket.close()
            dom.later(0, self._listener.destroy)  # later, as it may be running now

    def _happened(self, event: Any) -> None:
        if event.type == "open":
            self._on_open()
        elif event.type == "close":
            self._on_close()
        elif isinstance(event.data, str):
            self._on_text(event.data)


class BrowserKeys:
    def __init__(self, keys: Any) -> None:
        self.author: str = keys.author
        self._keys = keys

    def seal(self, draft: NostrEvent, data: bytes, then: Callable[[NostrEvent], None]) -> None:
        sealing = self._keys.seal(json.dumps(draft), to_js(data))
        promises.settle(sealing, lambda text: then(json.loads(text)))

    def open(self, event: NostrEvent, then: Callable[[bytes | None], None]) -> None:
        opening = self._keys.open(json.dumps(event))
        promises.settle(opening, lambda data: then(data.to_bytes()), lambda: then(None))


class BrowserKeyPair:
    def __init__(self, pair: Any) -> None:
        self.public: str = pair.public
        self._pair = pair

    def agree(self, public: str, then: Callable[[bytes], None]) -> None:
        promises.settle(self._pair.agree(public), lambda secret: then(secret.to_bytes()))


class BrowserNetwork:
    connect = BrowserSocket

    def __init__(self) -> None:
        self.relays: Sequence[str] = dom.data(js.document.documentElement, "relays").split()

    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        dom.later(seconds, callback)

    def keys(self, secret: bytes, then: Callable[[Keys | None], None]) -> None:
        async def derive() -> Any:
            return await (await js.loadChannel()).keysOf(to_js(secret))

        promises.settle(derive(), lambda keys: then(BrowserKeys(keys)), lambda: then(None))

    def key_pair(self, then: Callable[[KeyPair], None]) -> None:
        async def make() -> Any:
            return await (await js.loadChannel()).keyPair()

        promises.settle(make(), lambda pair: then(BrowserKeyPair(pair)))
