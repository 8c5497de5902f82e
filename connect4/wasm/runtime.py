"""Runs a translated module on CPython."""

import atexit
from functools import partial
from types import SimpleNamespace
from weakref import WeakSet

import wasmtime

_stores = WeakSet[wasmtime.Store]()


def instantiate(module: bytes) -> SimpleNamespace:
    """A new instance, with its own memory. Its attributes are the exported functions."""
    store = wasmtime.Store()
    _stores.add(store)
    instance = wasmtime.Instance(store, wasmtime.Module(store.engine, module), [])
    return SimpleNamespace(
        **{
            name: partial(export, store)
            for name, export in instance.exports(store).items()
            if isinstance(export, wasmtime.Func)
        }
    )


@atexit.register
def _close_stores() -> None:
    """Close the stores at exit. One that outlives wasmtime itself makes it print an error."""
    for store in _stores:
        store.close()
        store.engine.close()
