"""Fills in the site's markup, styles and configuration, which are Jinja templates."""

from collections.abc import Mapping
from pathlib import Path

import jinja2

from connect4.players import ratings
from connect4.players.registry import LADDER, LEVELS, OPPONENTS
from connect4.site import diagrams, excerpts, features, licences
from connect4.site.locations import PACKAGE, SOURCE

# Pyodide's docs name Safari 16.4, Chrome 112 and Firefox 114. The styles' `:has()` needs 121.
OLDEST_BROWSERS = "Safari 16.4, Chrome 112 or Firefox 121"


class Renderer:
    def __init__(self, source: Path, values: Mapping[str, object]) -> None:
        self.source = source
        package = jinja2.PrefixLoader({"connect4": jinja2.FileSystemLoader(PACKAGE)})
        self._environment = jinja2.Environment(
            loader=jinja2.ChoiceLoader([package, jinja2.FileSystemLoader(source)]),
            autoescape=jinja2.select_autoescape(),
            undefined=jinja2.StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.globals.update(values, board=diagrams.board, example_code=_example_code)
        self._environment.globals.update(disc_points=diagrams.disc_points)
        self._environment.globals.update(features.markup(), opponents=OPPONENTS)
        self._environment.globals.update(notices=licences.notices, oldest_browsers=OLDEST_BROWSERS)
        self._environment.globals.update(levels=LEVELS, ladder=LADDER, rating_of=ratings.of)
        self._environment.globals.update(excerpt=excerpts.excerpt, package_value=excerpts.value)

    def render(self, name: str, **values: object) -> bytes:
        return self._environment.get_template(name).render(values).encode()

    def render_part(self, name: str) -> bytes:
        """Return a screen's markup by itself, as index.html would include it."""
        frame = '{% import "pages/_parts.html" as parts with context %}{% include name %}'
        return self._environment.from_string(frame).render(name=name).encode()


def _example_code(file: str) -> str:
    return (SOURCE / "examples" / file).read_text("utf-8")
