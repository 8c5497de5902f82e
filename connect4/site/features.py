"""Finds the markup and the styles that the folders of the package bring with them."""

from pathlib import Path

from connect4.site.locations import PACKAGE, SiteError
from connect4.ui.routes.route import ScreenId

_FEATURES = PACKAGE / "features"
_UI = PACKAGE / "ui"
_DIALOGS = _UI / "dialogs"
FIRST_SCREENS = (
    ScreenId.HOME.folder,
    ScreenId.GAME.folder,
)  # the only ones whose markup is in the page


def markup() -> dict[str, list[str]]:
    """Return what index.html includes: the screens' pages and panels, and the dialogs."""
    full, on_board = _screens_with("page.html"), _screens_with("panel.html")
    for screen in ScreenId:
        if (screen.folder in full) == (screen.folder in on_board):
            raise SiteError(f"features/{screen.folder} needs either a page.html or a panel.html")
    dialogs = [f"connect4/ui/dialogs/{path.parent.name}/dialog.html" for path in _dialogs()]
    return {
        "full_screens": full,
        "board_screens": on_board,
        "dialogs": dialogs,
        "first_screens": list(FIRST_SCREENS),
    }


def late_markup() -> dict[str, str]:
    """Return each other screen's template, by the path that its markup has in the package."""
    return {
        f"connect4/features/{folder}/markup.html": f"connect4/features/{folder}/{file}"
        for file in ("page.html", "panel.html")
        for folder in _screens_with(file)
        if folder not in FIRST_SCREENS
    }


def addresses() -> dict[str, bool]:
    """Return whether the screen at each address has the board, for static/early.js."""
    on_board = _screens_with("panel.html")
    return {screen.value: screen.folder in on_board for screen in ScreenId}


def stylesheets() -> dict[str, list[str]]:
    """Return the name of each of the site's stylesheets, with the templates that make it up."""
    folders = [*(path.parent for path in _dialogs()), *(_FEATURES / s.folder for s in ScreenId)]
    own = [path for folder in folders for path in folder.glob("styles.css")]
    sheets = {
        "game.css": [
            _UI / "shell" / "styles.css",
            _DIALOGS / "styles.css",
            _UI / "board" / "early.css",
            *own,
        ],
        "board.css": [_UI / "board" / "styles.css"],
        "explainer.css": [
            _FEATURES / "explainer" / "styles.css",
            _DIALOGS / "styles.css",
            _DIALOGS / "question" / "styles.css",
        ],
    }
    return {
        name: [path.relative_to(PACKAGE.parent).as_posix() for path in paths]
        for name, paths in sheets.items()
    }


def _screens_with(file: str) -> list[str]:
    return [screen.folder for screen in ScreenId if (_FEATURES / screen.folder / file).is_file()]


def _dialogs() -> list[Path]:
    return sorted(_DIALOGS.glob("*/dialog.html"))
