"""What the channel needs from outside. `ui/browser/network.py` has the browser's."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

NostrEvent: TypeAlias = dict[str, Any]
"""An event as NIP-01 defines it."""


class Socket(Protocol):
    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """Close it. None of its callbacks is called after that."""


class Keys(Protocol):
    """The signing key and the encryption key that one secret gives."""

    author: str  # the public key

    def seal(self, draft: NostrEvent, data: bytes, then: Callable[[NostrEvent], None]) -> None:
        """Encrypt the data into an event that has its kind, time and tags, and sign that."""

    def open(self, event: NostrEvent, then: Callable[[bytes | None], None]) -> None:
        """Decrypt an event. It gives None unless its data, kind, time and tags are as sealed."""


class KeyPair(Protocol):
    """One half of a Diffie-Hellman exchange."""

    public: str

    def agree(self, public: str, then: Callable[[bytes], None]) -> None:
        """Give the secret that the owner of another public key gets too, if that key is valid."""


class Network(Protocol):
    relays: Sequence[str]

    def now(self) -> float:
        """Return the seconds since 1970."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...

    def connect(
        self,
        url: str,
        on_open: Callable[[], None],
        on_text: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> Socket: ...

    def keys(self, secret: bytes, then: Callable[[Keys | None], None]) -> None:
        """Give the keys of a secret, or None if the browser cannot encrypt just now."""

    def key_pair(self, then: Callable[[KeyPair], None]) -> None: ...
