"""Reads a bot from a file that the person has chosen."""

from connect4.features.workshop import names
from connect4.rules import GameError
from connect4.storage.bots import LONGEST_CODE, LONGEST_NAME
from connect4.text import decoding

LARGEST_FILE = 4 * (LONGEST_CODE + 1)  # bytes: no character takes more than four
TOO_LONG = f"it is too long: a bot can have {LONGEST_CODE:,} characters"
NOT_TEXT = "it is not text. Choose a Python file, which ends in .py"


def code_in(data: bytes) -> str:
    """Return a file's text, with plain line ends. Raises `GameError`."""
    try:
        code = decoding.decode(data, "strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        advice = f"line {line} is not in UTF-8. Save the file as UTF-8, and open it again"
        raise GameError(NOT_TEXT if b"\0" in data else advice) from None
    if "\0" in code:
        raise GameError(NOT_TEXT)
    if not code.strip():
        raise GameError("it is empty")
    if len(code) > LONGEST_CODE:
        raise GameError(TOO_LONG)
    return code


def bot_name(file_name: str) -> str:
    """Return the name for a file's bot: "My bot" for my_bot.py."""
    stem = names.tidied((file_name.rpartition(".")[0] or file_name).replace("_", " "))
    return (stem[:1].upper() + stem[1:])[:LONGEST_NAME].rstrip() or "My bot"
