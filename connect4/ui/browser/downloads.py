"""Hands the person a file."""

import js
from pyodide.ffi import to_js

from connect4.ui.browser import dom


def save(name: str, text: str, media_type: str) -> None:
    url = js.URL.createObjectURL(js.Blob.new(to_js([text]), dom.options(type=media_type)))
    dom.create("a", href=url, download=name).click()
    dom.later(60, lambda: js.URL.revokeObjectURL(url))
