"""Bytes as text, for every file that a person gives: a backup, a bot, or games."""

import io
import json


def opened(stream: io.BufferedReader, errors: str = "replace") -> io.TextIOWrapper:
    """Read UTF-8, -16 or -32, with a byte-order mark or not, and with any line ends."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors)


def decode(data: bytes, errors: str = "replace") -> str:
    return opened(io.BufferedReader(io.BytesIO(data)), errors).read()
