"""Fills in the site's markup, styles and configuration, which are Jinja templates."""

from collections.abc import Mapping
from pathlib import Path

import jinja2
from babel.numbers import format_decimal

from connect4 import language, words
from connect4.language.names import ENGLISH
from connect4.players import ratings
from connect4.players.registry import LADDER, LEVELS, OPPONENTS
from connect4.site import diagrams, excerpts, features, licences, package
from connect4.site.locations import PACKAGE, SOURCE

# Pyodide's docs name Safari 16.4, Chrome 112 and Firefox 114. The styles' `:has()` needs 121.
OLDEST_BROWSERS = "Safari 16.4", "Chrome 112", "Firefox 121"
# The pages that are translated. The others in pages/ are in English only.
READING_PAGES = tuple(
    f"{name}.html" for name in ("how-to-play", "rules", "tips", "faq", "about", "related-games")
)


@jinja2.pass_context
def _number(context: jinja2.runtime.Context, value: int) -> str:
    return format_decimal(value, locale=context["language"])


# `{% trans %}` calls `gettext`. The rest are called by name, just as in Python.
_TRANSLATING = {
    "gettext": language._,
    "_": language._,
    "ngettext": language.ngettext,
    "pgettext": language.pgettext,
    "number": _number,
    "in_english": words.in_english,
}
_PARTS = """{% import "pages/_parts.html" as parts with context %}
{% for name in names %}{% include name %}{% endfor %}"""


class Renderer:
    def __init__(self, source: Path, values: Mapping[str, object]) -> None:
        self.source = source
        in_package = jinja2.PrefixLoader({"connect4": jinja2.FileSystemLoader(PACKAGE)})
        self._environment = jinja2.Environment(
            loader=jinja2.ChoiceLoader([in_package, jinja2.FileSystemLoader(source)]),
            autoescape=jinja2.select_autoescape(),
            undefined=jinja2.StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
            extensions=["jinja2.ext.i18n"],
        )
        self._environment.policies["ext.i18n.trimmed"] = True
        self._environment.globals.update(_TRANSLATING, reading_pages=READING_PAGES)
        self._environment.globals.update(values, board=diagrams.board, example_code=_example_code)
        self._environment.globals.update(disc_points=diagrams.disc_points)
        self._environment.globals.update(features.markup(), opponents=OPPONENTS)
        self._environment.globals.update(notices=licences.notices, oldest_browsers=_oldest_browsers)
        self._environment.globals.update(levels=LEVELS, ladder=LADDER, rating_of=ratings.of)
        self._environment.globals.update(excerpt=excerpts.excerpt, package_value=excerpts.value)
        self._parts = self._environment.from_string(_PARTS)

    def render(self, name: str, language: str = ENGLISH, **values: object) -> bytes:
        return self._environment.get_template(name).render(values, language=language).encode()

    def render_block(self, name: str, block: str, **values: object) -> str:
        template = self._environment.get_template(name)
        return "".join(template.blocks[block](template.new_context(values)))

    def late_markup(self, language: str = ENGLISH) -> dict[str, bytes]:
        """Return the later screens and dialogs, each as index.html would include it."""
        return {
            f"{package.LOCALIZED}/{file}": self._parts.render(
                names=names, language=language, root="./"
            ).encode()
            for file, names in features.late_markup().items()
        }


def _oldest_browsers() -> str:
    return words.either(OLDEST_BROWSERS)


def _example_code(file: str) -> str:
    return (SOURCE / "examples" / file).read_text("utf-8")
