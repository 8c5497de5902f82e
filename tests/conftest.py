import shutil

import pytest
from hypothesis import HealthCheck, settings

from connect4.engine.native import native_solver
from connect4.site import build
from connect4.site.locations import SOURCE

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def solver():
    """The translated solver with its book. Its table is shared, which changes no answer."""
    return native_solver()


@pytest.fixture(scope="session")
def site():
    return build.build()


@pytest.fixture(scope="session")
def copy_sources(tmp_path_factory):
    """A function that copies the site's sources to a new folder, and returns the folder."""

    def copy():
        source = tmp_path_factory.mktemp("source")
        for folder in "pages", "static":
            shutil.copytree(SOURCE / folder, source / folder)
        for name in "index.html", "pyscript.toml":
            shutil.copy(SOURCE / name, source)
        return source

    return copy


@pytest.fixture(scope="session")
def edited_site(copy_sources):
    """A function that builds the site from a copy of the sources in which one file is changed."""

    def make(name, change):
        source = copy_sources()
        text = (source / name).read_text("utf-8")
        assert change(text) != text, f"the edit finds nothing to change in {name}"
        (source / name).write_text(change(text), "utf-8")
        return build.build(source)

    return make


@pytest.fixture
def write(tmp_path):
    """Return a function that writes a file in the test's folder, and returns its path."""

    def write(name, source):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return path

    return write
