"""The page that a tournament writes."""

import pytest

from connect4.api import grading
from connect4.cli import main
from tests.browser.accessibility import OVERFLOW, VIOLATIONS, load_axe


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_phone_passes_axe_and_shows_names_as_text(browser, write, monkeypatch, scheme):
    monkeypatch.setattr(grading, "MARGIN", 400)
    name = f"<i>{'W' * 40}"
    folder = write(f"class/{name}.py", "def move(game): return 3").parent
    write("class/broken.py", "def move(game)")
    main(
        ["tournament", str(folder), "easy", "--jobs", "1", "--seed", "1", "--out", f"{folder}/out"]
    )
    with browser.new_context(
        viewport={"width": 360, "height": 640}, color_scheme=scheme
    ) as context:
        page = context.new_page()
        page.goto((folder / "out" / "index.html").as_uri())
        page.get_by_role("link", name=name).click()
        assert page.get_by_role("heading", name=name).is_visible()
        load_axe(page)
        assert (page.evaluate(VIOLATIONS), page.evaluate(OVERFLOW) <= 0) == ([], True)
