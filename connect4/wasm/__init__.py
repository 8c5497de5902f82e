"""Translates a small subset of Python, functions of integers, into WebAssembly.

    source      runs a file's top level, to learn its constants, arrays and functions
    storage     gives arrays their addresses, and module variables their globals
    scope       says what each name means inside one function
    expressions translates expressions, keeping Python's meaning
    statements  translates statements, and inlines calls
    module      puts the parts together, and runs the result in wasmtime

A program outside the subset is refused with its file and line. One inside it either returns what
Python returns or traps, provided that it keeps this contract:

    A value fits in a signed 64-bit integer whenever it is used by anything but
    `+ - * & | ^ ~` or the left side of `<<`.

Those operators get the low 64 bits right however large the value, so `(key * ODD) & MASK` is
fine, and `(key * ODD) >> 40` is not. docs/solver.md lists the subset.
"""

from connect4.wasm.module import compile_file, instantiate
from connect4.wasm.source import TranslationError

__all__ = ["TranslationError", "compile_file", "instantiate"]
