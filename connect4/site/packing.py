"""Packs the site's large files as .xz, which is a quarter smaller than a host's gzip."""

import lzma
from pathlib import Path

from connect4.site.locations import Files, cached, fingerprint

SUFFIX = ".xz"
SMALLEST_DICTIONARY = 4096  # bytes, by the format


def packed(files: Files) -> dict[str, bytes]:
    """Return the files packed, each with ".xz" added to its name."""
    return {name + SUFFIX: _pack(data) for name, data in files.items()}


def _pack(data: bytes) -> bytes:
    # The dictionary is no larger than the file, because the decoder allocates all of it.
    size = max(len(data), SMALLEST_DICTIONARY)
    options = {
        "id": lzma.FILTER_LZMA2,
        "preset": 9 | lzma.PRESET_EXTREME,
        "dict_size": size,
        "pb": 0,
    }

    def compress(folder: Path) -> None:
        (folder / "data").write_bytes(
            lzma.compress(data, check=lzma.CHECK_CRC32, filters=[options])
        )

    name = f"xz-{fingerprint({'data': data, 'options': repr(options).encode()})}"
    return (cached(name, compress) / "data").read_bytes()
