"""The site's files for one language other than English. docs/languages.md says how they load.

release-<hash>/de/body.js               the page's own words, which replace the English
release-<hash>/de/de.zip                Python's messages, and the markup of the later screens
release-<hash>/de/first-game-de.zip     only the messages of a first game
pages/de/                               the reading pages
"""

import json
from collections.abc import Collection

from babel.messages.catalog import Catalog

from connect4 import language
from connect4.site import bytecode, catalogues, package, packing, runtime, scripts
from connect4.site.templates import READING_PAGES, Renderer


class Translation:
    """`sources` are the paths of the package's files, and `first_game` those of a first game."""

    def __init__(
        self,
        code: str,
        catalogue: Catalog,
        renderer: Renderer,
        sources: Collection[str],
        first_game: Collection[str],
    ) -> None:
        self._code = code
        self._renderer = renderer
        self._messages = catalogues.loaded(catalogue)
        with language.using(self._messages):
            self._tables = scripts.early_tables()
            markup = renderer.late_markup(code)
        # English needs no `gettext`, so it comes with the messages.
        shared = runtime.stdlib_sources(["gettext"]) | {f"{package.LOCALIZED}/__init__.py": b""}
        messages = f"{package.LOCALIZED}/messages.mo"
        zips = {
            f"{code}.zip": {messages: catalogues.compiled(catalogue, sources), **markup},
            f"first-game-{code}.zip": {messages: catalogues.compiled(catalogue, first_game)},
        }
        self._zips = packing.packed(
            {name: bytecode.compiled_zip(shared | files) for name, files in zips.items()}
        )

    def archives(self, release: str) -> dict[str, bytes]:
        return {f"{release}/{self._code}/{name}": data for name, data in self._zips.items()}

    def pages(self, release: str, **values: object) -> dict[str, bytes]:
        """Return the game's body and the reading pages. `values` are for their templates."""
        code, values = self._code, values | {"release": release}
        with language.using(self._messages):
            body = self._renderer.render_block(
                "index.html", "words", language=code, root="./", **values
            )
            pages = {
                f"pages/{code}/{name}": self._renderer.render(
                    f"pages/{name}", code, root="../../", **values
                )
                for name in READING_PAGES
            }
        # Escaped to ASCII, so that it does not matter which charset the host names for a script.
        given = json.dumps({"body": body, "tables": self._tables}, separators=(",", ":"))
        return pages | {f"{release}/{code}/body.js": f"translatePage({given});\n".encode()}
