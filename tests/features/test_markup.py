"""Each screen's markup against its Python, so that a misspelt name fails without a browser."""

import io
import lzma
import re
import zipfile
from collections import Counter
from importlib import import_module

import pytest

from connect4.players.registry import OPPONENTS
from connect4.site import features
from connect4.site.locations import PACKAGE
from connect4.ui.routes.route import ScreenId

# The buttons of these are made by Python, one for each row of a list.
IN_ROWS = {
    "review": {"turn_to"},
    "analysis": {"go_to"},
    "game_list": {"delete", "reopen"},
}


@pytest.fixture(scope="module")
def page(site):
    """The game's page, once every screen has put its markup in."""
    html = site["index.html"].decode()
    packed = next(data for name, data in site.items() if name.endswith("app.zip.xz"))
    package = zipfile.ZipFile(io.BytesIO(lzma.decompress(packed)))
    html += package.read("localized/dialogs.html").decode()
    for file in features.late_markup().keys() - {"dialogs.html"}:
        start = html.index(">", html.index(f'id="{file.removesuffix(".html")}-screen"')) + 1
        html = html[:start] + package.read(f"localized/{file}").decode() + html[start:]
    return html


@pytest.mark.parametrize("screen", ScreenId)
def test_a_screens_markup_has_exactly_its_actions(page, screen):
    after = page.partition(f'id="{screen.folder}-screen"')[2]
    markup = re.split('class="panel"|</main>', after)[0]
    view = import_module(f"connect4.features.{screen.folder}.view")
    in_markup = set(re.findall(r'data-action="(\w+)"', markup))
    assert markup
    assert in_markup | IN_ROWS.get(screen.folder, set()) == set(getattr(view, "Action", ()))


@pytest.mark.parametrize("screen", ScreenId)
def test_a_screens_class_has_its_name_and_wires_each_action(screen):
    code = (PACKAGE / "features" / screen.folder / "screen.py").read_text("utf-8")
    view = import_module(f"connect4.features.{screen.folder}.view")
    wired = {name.lower() for name in re.findall(r"\bAction\.(\w+)", code)}
    assert f"class {screen.class_name}(" in code
    assert wired == set(getattr(view, "Action", ()))


def test_every_id_that_the_games_python_asks_for_is_in_the_page(page):
    sources = [path for path in PACKAGE.rglob("*.py") if "explainer" not in path.parts]
    code = "".join(path.read_text("utf-8") for path in sources)
    wanted = set(re.findall(r'by_id\("([\w-]+)"', code))
    assert len(wanted) > 20
    assert wanted - set(re.findall(r' id="([\w-]+)"', page)) == set()


def test_no_id_is_used_twice(page):
    counts = Counter(re.findall(r' id="([\w-]+)"', page))
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_feature_folder_is_a_screen_with_its_markup():
    folders = {path.parent.name for path in (PACKAGE / "features").glob("*/screen.py")}
    found = features.markup()
    assert folders == {*found["full_screens"], *found["board_screens"]}


@pytest.mark.parametrize("name", OPPONENTS)
def test_every_opponent_has_a_badge_a_button_and_a_place_in_you(page, name):
    for place in 'id="badge-', '<button data-seat="', 'value="', '(id="record-|<div data-seat=")':
        assert re.search(f'{place}{name}"', page)
