"""localStorage, as a backend of the store."""

import json
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from connect4.storage.store import Failure, StorageError


class LocalStorage:
    """Where storage is blocked, even naming it raises, or gives null."""

    def __init__(self) -> None:
        self._keys: list[str] | None = None

    def get(self, key: str) -> str | None:
        text = _call("getItem", key)
        return text if isinstance(text, str) else None  # a missing key is jsnull

    def put(self, key: str, text: str | None) -> None:
        if self._keys is not None and (text is None or self.get(key) is None):
            self._forget_keys()
        if text is None:
            _call("removeItem", key)
        else:
            _call("setItem", key, text)

    def all_keys(self) -> list[str]:
        """Return every key. They cross to Python as one text, far faster than one by one.

        The list is kept until Python returns to the browser, which only then takes in what other
        tabs have written.
        """
        if self._keys is None:
            try:
                self._keys = json.loads(js.JSON.stringify(js.Reflect.ownKeys(js.localStorage)))
            except (JsException, AttributeError):
                raise StorageError(Failure.BLOCKED) from None
            js.queueMicrotask(create_once_callable(self._forget_keys))
        return self._keys

    def _forget_keys(self) -> None:
        self._keys = None


def ask_to_persist() -> Any:
    """Ask the browser never to evict the site's data, unless it would ask the person in turn.

    Returns the promise of its answer, or None if it was not asked.
    """
    try:
        manager = getattr(js.navigator, "storage", None)
    except JsException:  # where site data is blocked, even naming it may raise
        return None
    if manager and hasattr(manager, "persist") and "Firefox" not in js.navigator.userAgent:
        return manager.persist()
    return None


async def will_persist() -> bool:
    answer = ask_to_persist()
    return answer is not None and bool(await answer)


def _call(method: str, *arguments: str) -> Any:
    try:
        return getattr(js.localStorage, method)(*arguments)
    except (JsException, AttributeError) as error:
        is_full = getattr(error, "name", "") == "QuotaExceededError"
        raise StorageError(Failure.FULL if is_full else Failure.BLOCKED) from None
