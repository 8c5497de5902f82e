"""Turns pyscript.toml into the file that a page gives to PyScript."""

import tomllib

from connect4.site.locations import SiteError
from connect4.site.templates import Renderer

NAME = "pyscript.toml"


def served(renderer: Renderer, root: str) -> bytes:
    """Return the configuration for the pages from which `root` leads to the top of the site.

    Comments are left out, because PyScript's small parser misreads some of them.
    """
    lines = renderer.render(NAME, root=root).splitlines(keepends=True)
    return b"".join(line for line in lines if line.strip() and not line.lstrip().startswith(b"#"))


def plugins(renderer: Renderer) -> list[str]:
    """Return the `plugins` setting. Raises SiteError if the file is not TOML."""
    try:
        settings = tomllib.loads(renderer.render(NAME, root="").decode())
    except tomllib.TOMLDecodeError as error:
        raise SiteError(f"{NAME} cannot be read: {error}") from None
    return list(settings.get("plugins", []))
