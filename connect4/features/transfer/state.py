"""A transfer's link, and how far it has got. The address holds the link, and never connects."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.online.progress import TransferProgress
from connect4.ui.loop import State
from connect4.ui.routes import sent_links
from connect4.ui.routes.route import Route, ScreenId


@dataclass(frozen=True, slots=True)
class Moving(State):
    secret: bytes = b""  # empty until a link is made or opened
    is_host: bool = False  # this device shows the link
    progress: TransferProgress = TransferProgress()  # noqa: RUF009 (it is immutable)
    is_importing: bool = False  # what has arrived is not all stored yet

    @classmethod
    def open(cls, route: Route) -> Moving:
        """Return the state at an address. Raises `GameError`."""
        secret = sent_links.transfer_secret(route.subject) if route.subject else b""
        return cls(secret, is_host=bool(secret) and "host" in route.details)

    @property
    def route(self) -> Route:
        code = sent_links.transfer_code(self.secret) if self.secret else ""
        return Route.to(ScreenId.TRANSFER, code, host="yes" if self.is_host else None)
