"""A real relay on loopback, for tests and benchmarks, behind a line that can be made to fail."""

import asyncio
import json
import threading
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Any, Self

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from connect4.site import relay
from connect4.site.server import HOST


class FaultyRelay:
    def __init__(self) -> None:
        self.received: list[str] = []  # every message from a client
        self.latency = 0.0  # seconds, in each direction
        self.refuses = False  # every event
        self.repeats = False  # with each event, it sends all earlier ones again
        self._events: list[object] = []
        self._port = 0
        self._server: Server | None = None
        self._loop = asyncio.new_event_loop()
        self._real, self._real_url = ExitStack(), ""

    @property
    def url(self) -> str:
        return f"ws://{HOST}:{self._port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.forget()
        return self

    def __exit__(self, *_: object) -> None:
        self.die()
        self._real.close()
        self._loop.call_soon_threadsafe(self._loop.stop)

    def die(self) -> None:
        """Cut every connection, and refuse new ones. What it holds is kept."""
        self._wait_for(self._close())

    def revive(self) -> None:
        if self._server is None:
            self._wait_for(self._listen())

    def forget(self) -> None:
        """Start again with nothing stored."""
        self.die()
        self._real.close()
        starting = asyncio.to_thread(self._real.enter_context, relay.running())
        self._real_url = self._wait_for(starting)  # in a thread, as the caller's may have a loop
        self.revive()

    def _wait_for(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _listen(self) -> None:
        self._server = await serve(self._serve, HOST, self._port, compression=None)
        self._port = next(iter(self._server.sockets)).getsockname()[1]

    async def _close(self) -> None:
        server, self._server = self._server, None
        if server:
            for connection in server.connections:
                connection.transport.abort()
            server.close()
            await server.wait_closed()

    async def _serve(self, client: ServerConnection) -> None:
        async with connect(self._real_url, proxy=None, compression=None) as real:
            downstream = asyncio.create_task(self._pass_down(real, client))
            with suppress(ConnectionClosed):
                async for text in client:
                    self.received.append(str(text))
                    match json.loads(text):
                        case ["EVENT", event] if self.refuses:
                            self._send(client, ["OK", event["id"], False, "blocked: not today"])
                        case message:
                            self._send(real, message)
            await asyncio.sleep(self.latency + 0.05)  # what is on the line still arrives
            downstream.cancel()

    async def _pass_down(self, real: Connection, client: Connection) -> None:
        with suppress(ConnectionClosed):
            async for text in real:
                message = json.loads(text)
                self._send(client, message)
                if message[0] == "EVENT":
                    self._events.append(message[2])
                    for event in self._events[-20:] if self.repeats else ():
                        self._send(client, ["EVENT", message[1], event])

    def _send(self, connection: Connection, message: object) -> None:
        async def send() -> None:
            await asyncio.sleep(self.latency)
            with suppress(ConnectionClosed):
                await connection.send(json.dumps(message))

        asyncio.run_coroutine_threadsafe(send(), self._loop)
