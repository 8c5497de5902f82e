"""Finds the markup and the styles that the folders of the package bring with them."""

from collections.abc import Iterable
from pathlib import Path

from connect4.site.locations import PACKAGE, SiteError
from connect4.ui.routes.route import ScreenId

_FEATURES = PACKAGE / "features"
_UI = PACKAGE / "ui"
_DIALOGS = _UI / "dialogs"
# Only these have their markup and styles in the page. The rest come in the whole package.
FIRST_SCREENS = ScreenId.HOME.folder, ScreenId.GAME.folder
FIRST_DIALOGS = "names", "new_game", "question", "settings"


def markup() -> dict[str, list[str]]:
    """Return what index.html includes: the screens' pages and panels, and the dialogs."""
    full, on_board = _screens_with("page.html"), _screens_with("panel.html")
    for screen in ScreenId:
        if (screen.folder in full) == (screen.folder in on_board):
            raise SiteError(f"features/{screen.folder} needs either a page.html or a panel.html")
    return {
        "full_screens": full,
        "board_screens": on_board,
        "dialogs": _names(_DIALOGS / name / "dialog.html" for name in FIRST_DIALOGS),
        "first_screens": list(FIRST_SCREENS),
    }


def late_markup() -> dict[str, list[str]]:
    """Return the templates of the markup that is not in the page, by the file that they make."""
    files = {f"{folder.name}.html": _names(folder.glob("pa*.html")) for folder in _late_screens()}
    return files | {"dialogs.html": _names(folder / "dialog.html" for folder in _late_dialogs())}


def late_styles() -> list[str]:
    return _names([_UI / "shell" / "lists.css", *_styles([*_late_dialogs(), *_late_screens()])])


def _late_screens() -> list[Path]:
    return [_FEATURES / each.folder for each in ScreenId if each.folder not in FIRST_SCREENS]


def _late_dialogs() -> list[Path]:
    folders = [path.parent for path in sorted(_DIALOGS.glob("*/dialog.html"))]
    return [folder for folder in folders if folder.name not in FIRST_DIALOGS]


def has_board() -> dict[ScreenId, bool]:
    on_board = _screens_with("panel.html")
    return {screen: screen.folder in on_board for screen in ScreenId}


def stylesheets() -> dict[str, list[str]]:
    """Return the name of each of the site's stylesheets, with the templates that make it up."""
    first = [*(_DIALOGS / n for n in FIRST_DIALOGS), *(_FEATURES / n for n in FIRST_SCREENS)]
    sheets = {
        "game.css": [
            *_styles([_UI / "shell", _DIALOGS]),
            _UI / "board" / "early.css",
            *_styles(first),
        ],
        "board.css": _styles([_UI / "board"]),
        "explainer.css": _styles([_FEATURES / "explainer", _DIALOGS, _DIALOGS / "question"]),
    }
    return {name: _names(paths) for name, paths in sheets.items()}


def _styles(folders: Iterable[Path]) -> list[Path]:
    return [path for folder in folders for path in folder.glob("styles.css")]


def _names(paths: Iterable[Path]) -> list[str]:
    return [path.relative_to(PACKAGE.parent).as_posix() for path in paths]


def _screens_with(file: str) -> list[str]:
    return [screen.folder for screen in ScreenId if (_FEATURES / screen.folder / file).is_file()]
