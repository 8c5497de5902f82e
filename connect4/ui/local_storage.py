"""localStorage, as a backend of the store."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from connect4.storage.store import StorageError


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None  # a missing key is jsnull

    def put(self, key: str, text: str | None) -> None:
        with _storage() as storage:
            if text is None:
                storage.removeItem(key)
            else:
                storage.setItem(key, text)

    def names(self) -> list[str]:
        with _storage() as storage:
            return list(js.Object.keys(storage).to_py())


def ask_to_persist() -> None:
    """Ask the browser never to evict the site's data, unless it would ask the person in turn."""
    manager = getattr(js.navigator, "storage", None)
    if manager and hasattr(manager, "persist") and "Firefox" not in js.navigator.userAgent:
        manager.persist()


@contextmanager
def _storage() -> Iterator[Any]:
    """Where storage is blocked, even naming it raises, or gives nothing."""
    try:
        storage = js.localStorage
        storage.getItem  # noqa: B018
        yield storage
    except (JsException, AttributeError) as error:
        is_full = getattr(error, "name", "") == "QuotaExceededError"
        raise StorageError(f"the browser's storage is {'full' if is_full else 'blocked'}") from None
