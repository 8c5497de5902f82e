"""Finds the markup and the styles that the folders of the package bring with them."""

from pathlib import Path

from connect4.site.locations import PACKAGE, SiteError
from connect4.ui.routes import ScreenId

_FEATURES = PACKAGE / "features"
_UI = PACKAGE / "ui"


def markup() -> dict[str, list[str]]:
    """For index.html: the screens with a page or a panel of their own, and the dialogs' files."""
    full, on_board = _screens_with("page.html"), _screens_with("panel.html")
    for screen in ScreenId:
        if (screen.folder in full) == (screen.folder in on_board):
            raise SiteError(f"features/{screen.folder} needs either a page.html or a panel.html")
    dialogs = [f"connect4/ui/{path.parent.name}/dialog.html" for path in _dialogs()]
    return {"full_screens": full, "board_screens": on_board, "dialogs": dialogs}


def stylesheets() -> dict[str, bytes]:
    """By the name that the site gives each."""
    folders = [*(path.parent for path in _dialogs()), *(_FEATURES / s.folder for s in ScreenId)]
    game = [_UI / "shell.css", *(path for f in folders for path in f.glob("styles.css"))]
    return {
        "game.css": b"\n".join(path.read_bytes() for path in game),
        "board.css": (_UI / "board" / "styles.css").read_bytes(),
        "explainer.css": (_FEATURES / "explainer" / "styles.css").read_bytes(),
    }


def _screens_with(file: str) -> list[str]:
    return [screen.folder for screen in ScreenId if (_FEATURES / screen.folder / file).is_file()]


def _dialogs() -> list[Path]:
    return sorted(_UI.glob("*/dialog.html"))
