"""The examples in the docs and the docstrings."""

import doctest
import re

import pytest

import connect4
from connect4.api import game
from tools.environment import ROOT


@pytest.mark.parametrize("module", [connect4, game])
def test_a_docstrings_examples_hold(module):
    failed, tried = doctest.testmod(module)
    assert tried > 0 == failed


@pytest.mark.parametrize(
    ("page", "needs_extras"),
    [
        ("README.md", False),
        ("docs/library.md", False),
        pytest.param("docs/library.md", True, marks=pytest.mark.ecosystem),
    ],
)
def test_a_pages_examples_hold(page, needs_extras):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    chosen = [block for block in blocks if ("import kaggle" in block) == needs_extras]
    names = {"connect4": connect4} if needs_extras else {}
    examples = doctest.DocTestParser().get_doctest("\n".join(chosen), names, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried > 0 == failed


@pytest.mark.parametrize("name", connect4.__all__)
def test_every_public_name_is_in_the_librarys_page(name):
    assert f"`{name}" in (ROOT / "docs" / "library.md").read_text("utf-8")
