import ast
import base64
import hashlib
import html
import io
import json
import lzma
import re
import struct
import sys
import tomllib
import zipfile
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest

import connect4
from connect4 import cli
from connect4.site import build, bytecode, diagrams, node, package
from connect4.site.catalogues import TRANSLATED
from connect4.site.locations import SOURCE, SiteError

PAGES = {
    "how-to-play",
    "rules",
    "tips",
    "about",
    "faq",
    "related-games",
    "how-the-ai-works",
    "licences",
}
READING = PAGES - {"how-the-ai-works", "licences"}
POLICY = {
    "default-src": "'none'",
    "worker-src": "'self'",
    "connect-src": "'self'",
    "img-src": "'self' data:",
    "style-src": "'self'",
    "manifest-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page.decode())

    def handle_starttag(self, tag, attributes):
        self.found.append(dict(attributes))


def named(site, ending):
    return lzma.decompress(next(site[name] for name in site if name.endswith(f"/{ending}.xz")))


def test_every_page_is_there_with_a_strict_policy(site):
    pages = {name for name in site if name.endswith(".html")}
    translated = {f"pages/{code}/{page}.html" for code in TRANSLATED for page in READING}
    assert pages == {"index.html", *(f"pages/{page}.html" for page in PAGES), *translated}
    inline = re.findall(b'(?s)<script id=".*?>(.*?)</script>', site["index.html"])
    first, last = (base64.b64encode(hashlib.sha256(code).digest()).decode() for code in inline)
    wanted = POLICY | {"script-src": f"'self' 'unsafe-eval' 'sha256-{first}' 'sha256-{last}'"}
    for page in pages:
        [policy] = [t for t in Tags(site[page]).found if "http-equiv" in t]
        assert policy["http-equiv"] == "Content-Security-Policy"
        assert dict(rule.split(maxsplit=1) for rule in policy["content"].split(";")) == wanted


def test_every_link_leads_to_a_file_of_the_site_under_any_sub_path(site):
    root = "https://host.test/sub/"
    for page in (name for name in site if name.endswith(".html")):
        for tag in Tags(site[page]).found:
            for link in filter(None, map(tag.get, ["href", "src", "data-script", "config"])):
                target = urlsplit(urljoin(root + page, link))._replace(query="", fragment="")
                assert (target.geturl().removeprefix(root) or "index.html") in site, (page, link)


def test_a_reading_page_names_its_language_and_its_address_in_each_other(site):
    folders = {"en": "pages", **{code: f"pages/{code}" for code in TRANSLATED}}
    for page in READING:
        wanted = {code: f"{folder}/{page}.html" for code, folder in folders.items()}
        for code, address in wanted.items():
            tags = Tags(site[address]).found
            others = [tag for tag in tags if tag.get("rel") == "alternate"]
            assert tags[0]["lang"] == code
            assert {tag["hreflang"]: urljoin(address, tag["href"]) for tag in others} == wanted | {
                "x-default": wanted["en"]
            }


def test_a_links_preview_names_its_picture_by_the_sites_address(tmp_path):
    assert cli.main(["build", str(tmp_path), "--url", "https://example.org/c4"]) == 0
    tags = Tags((tmp_path / "index.html").read_bytes()).found
    graph = {tag["property"]: tag["content"] for tag in tags if "property" in tag}
    assert graph["og:title"] == "Connect Four"
    assert graph["og:image"] == "https://example.org/c4/preview.png"
    size = struct.unpack_from(">II", (tmp_path / "preview.png").read_bytes(), 16)
    assert size == (int(graph["og:image:width"]), int(graph["og:image:height"]))


def test_the_service_worker_lists_every_file(site):
    listed = re.findall(r'"([^"]+)":"(?:sha256-|")', site["sw.js"].decode())
    kept = {name for name in site if "first-game" not in name} | {"./"}
    assert sorted(listed) == sorted(kept - {"sw.js", "index.html", "preview.png"})


def test_files_that_other_programs_leave_in_the_sources_stay_out(site, copy_sources):
    source = copy_sources()
    for folder in "pages", "static":
        for stray in ".DS_Store", "._start.js", "._faq.html", "Thumbs.db", "start.js~":
            (source / folder / stray).write_bytes(b"\xff")
    assert build.build(source) == site


@pytest.mark.parametrize("page", ["index.html", "pages/how-the-ai-works.html"])
def test_a_page_has_the_releases_copy_of_pyscript_toml_which_names_our_pyodide(site, page):
    [script] = [tag for tag in Tags(site[page]).found if tag.get("type") == "py"]
    path = urljoin(page, script["config"])
    assert re.fullmatch(r"release-\w+/(pages/)?pyscript\.toml", path)
    served = tomllib.loads(site[path].decode())
    assert urljoin(page, served["interpreter"]) in site
    written = tomllib.loads((SOURCE / "pyscript.toml").read_text("utf-8"))
    assert served == written | {"interpreter": served["interpreter"]}


def test_a_pyscript_toml_that_is_not_toml_stops_the_build(edited_site):
    with pytest.raises(SiteError, match=r"pyscript\.toml cannot be read: .*line 1"):
        edited_site("pyscript.toml", lambda text: f"name: value\n{text}")


def test_the_licences_page_has_a_notice_for_every_part(site):
    page = html.unescape(site["pages/licences.html"].decode())
    titles = ", ".join(re.findall("<summary>(.*?)</summary>", page)).split(", ")
    pinned = json.loads((SOURCE / "package.json").read_bytes())["dependencies"]
    assert {*pinned, "Python", "qrcodegen", "The opening book"} - {*titles} == {"esbuild"}
    for phrase in (
        *("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        *("Apache License", "2025 Markus Thill", "(c) Project Nayuki", "Steve Sanderson"),
    ):
        assert phrase in page
    assert b'href="../pages/licences.html"' in site["pages/about.html"]


def test_a_first_game_has_its_own_modules_and_no_other_features(site, tmp_path):
    names = zipfile.ZipFile(io.BytesIO(named(site, "first-game.zip"))).namelist()
    assert {name.split("/")[2] for name in names if "/features/" in name} == {
        *("__init__.pyc", "game", "home")
    }
    (tmp_path / "part.zip").write_bytes(named(site, "first-game.zip"))
    modules = [n.removesuffix(".pyc").replace("/", ".") for n in names if n.endswith(".pyc")]
    node.run_python(
        f"import sys; sys.path.append('/shared/part.zip'); import {', '.join(modules)}", tmp_path
    )


def test_bytecode_is_the_same_whenever_it_is_compiled(monkeypatch, tmp_path):
    def anew(name, make):
        folder = tmp_path / f"{name}-{len(list(tmp_path.iterdir()))}"
        folder.mkdir()
        make(folder)
        return folder

    monkeypatch.setattr(bytecode, "cached", anew)
    files = {n: data for n, data in package.files().items() if "/rules/" in n or "/storage/" in n}
    assert bytecode.compiled_zip(files) == bytecode.compiled_zip(files)


def test_the_trimmed_library_has_all_that_the_package_imports(site, tmp_path):
    """Imports inside functions count too, so each one is tried by itself."""
    sources = {n: s for n, s in package.files().items() if n.endswith(".py")}
    imports = set()
    for name, source in sources.items():
        imports.add(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        for found in ast.walk(ast.parse(source)):
            if isinstance(found, ast.Import | ast.ImportFrom):
                modules = [getattr(found, "module", alias.name) for alias in found.names]
                imports.update(m for m in modules if m.split(".")[0] in sys.stdlib_module_names)

    for name in "app.zip", "de.zip", "python_stdlib.zip":
        (tmp_path / name).write_bytes(named(site, name))
    script = "import sys; sys.path += '/shared/de.zip', '/shared/app.zip'"
    script += f"; import {', '.join(imports)}"
    script += "; from connect4.coach import puzzles; print(len(puzzles.collection()))"
    assert int(node.run_python(script, tmp_path, tmp_path / "python_stdlib.zip")) >= 1000
    with pytest.raises(SiteError, match="No module named 'argparse'"):
        node.run_python("import argparse", tmp_path, tmp_path / "python_stdlib.zip")


def test_the_public_api_works_in_the_browsers_python(site, tmp_path):
    """Its `js` is Node's here. Also, a nesting that would crash that Python is refused."""
    for name in "app.zip", "python_stdlib.zip":
        (tmp_path / name).write_bytes(named(site, name))
    script = """if True:
        import sys; sys.path.append('/shared/app.zip')
        import connect4
        from connect4.storage import documents
        print(connect4.solve('5444344333456655225311'))
        try: documents.parse('[' * 5000)
        except documents.FormatError as error: print(error)
    """
    score, refusal = node.run_python(script, tmp_path, tmp_path / "python_stdlib.zip").splitlines()
    assert int(score) == connect4.solve("5444344333456655225311")
    assert "nested" in refusal


def test_the_browser_gets_bytecode_only(site):
    for name in "app.zip", "python_stdlib.zip":
        members = zipfile.ZipFile(io.BytesIO(named(site, name))).namelist()
        assert not [member for member in members if member.endswith(".py")]


def test_writing_replaces_an_earlier_build_and_nothing_else(site, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    build.write(site, tmp_path)
    (tmp_path / "release-0123456789ab").mkdir()
    build.write(site, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"CNAME"} | {n.split("/")[0] for n in site}


def test_writing_refuses_to_overwrite_someone_elses_file(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        build.write(site, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_diagram_shows_its_game_and_says_it_in_words():
    svg = diagrams.board("44553", threats="red")
    assert [svg.count(f'<g class="{kind}"') for kind in ("red", "yellow", "threat red")] == [
        3,
        2,
        2,
    ]
    assert "Column 4, from the bottom: red, yellow" in svg
    with pytest.raises(ValueError, match="does not fit"):
        diagrams.board("444", rows=2)


def test_bytecode_is_compiled_afresh_when_the_options_change(monkeypatch):
    files = {"sums.py": b"".join(b"x%d = (a + b) * (c - %d)\n" % (n, n) for n in range(50))}
    without_columns = bytecode.compiled_zip(files)
    monkeypatch.setattr(node, "RUNNER", node.RUNNER.replace("PYTHONNODEBUGRANGES", "UNUSED"))
    assert len(bytecode.compiled_zip(files)) > len(without_columns)
