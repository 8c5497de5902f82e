"""Puts a whole module together, and has wasmtime assemble, check and run it."""

import atexit
from array import array
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from weakref import WeakSet

import wasmtime

from connect4.wasm.scope import CallFrame, Scope
from connect4.wasm.source import Function, load
from connect4.wasm.statements import Statements
from connect4.wasm.storage import Storage

_stores = WeakSet[wasmtime.Store]()


def compile_file(path: Path) -> bytes:
    """A module with no imports, which exports the file's own public functions and arrays.

    A function takes and returns i64s; one that returns None gives 0. The file's top level is run,
    so it must be trusted as an import is. Raises `TranslationError`.
    """
    return bytes(wasmtime.wat2wasm(translate(path)))


def translate(path: Path) -> str:
    """The same module in the text format."""
    source = load(path, {})
    public = [
        function
        for function in source.functions.values()
        if function.source is source and not function.name.startswith("_")
    ]
    storage = Storage()
    definitions: dict[Function, str] = {}
    waiting = list(public)
    while waiting:
        function = waiting.pop()
        if function not in definitions:
            frame = CallFrame(storage)
            definitions[function] = _define(function, frame)
            waiting += frame.callees
    exports = [f'(export "{function.name}" (func {function.label}))' for function in public]
    for name, words in source.values.items():
        if isinstance(words, array) and not name.startswith("_"):
            exports += storage.exports(name, words)
    return "\n".join(["(module", *storage.declarations(), *definitions.values(), *exports, ")"])


def _define(function: Function, frame: CallFrame) -> str:
    places = range(len(function.parameters))
    body = Statements(Scope(function, frame)).body([f"(local.get {place})" for place in places])
    parameters = " ".join("(param i64)" for _ in places)
    declared = " ".join(f"(local {name} i64)" for name in frame.locals)
    return f"(func {function.label} {parameters} (result i64) {declared}\n{body})"


def instantiate(module: bytes) -> SimpleNamespace:
    """A new instance, with its own memory. Its attributes are the exported functions and arrays."""
    config = wasmtime.Config()
    config.parallel_compilation = False  # a fork would wait for ever for the compiler's threads
    store = wasmtime.Store(wasmtime.Engine(config))
    _stores.add(store)
    instance = wasmtime.Instance(store, wasmtime.Module(store.engine, module), [])
    exports: dict[str, Any] = dict(instance.exports(store))
    found: dict[str, object] = {}
    for name, each in exports.items():
        if isinstance(each, wasmtime.Func):
            found[name] = partial(each, store)
        elif isinstance(each, wasmtime.Memory):
            start, size = (exports[f"{name}.{part}"].value(store) for part in ("start", "size"))
            found[name] = memoryview(each.get_buffer_ptr(store, size, start)).cast("B").cast("q")
    return SimpleNamespace(**found)


@atexit.register
def _close_stores() -> None:
    """Close the stores at exit. One that outlives wasmtime itself makes it print an error."""
    for store in _stores:
        store.close()
        store.engine.close()
