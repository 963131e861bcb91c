"""The site with its server shut down. It is served from a sub-folder, as many hosts do."""

import gzip
import json
import shutil
from contextlib import contextmanager

import pytest

from tests.docs.browsing import DESKTOP, SITE, serving

BIFF = "reference/back-in-time/biff.html"


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.syspath_prepend(SITE.parents[1] / "_ext")
    import offline

    return offline


@contextmanager
def online(person, folder):
    """Afterwards, only the service worker can have a copy."""
    with serving(folder, offline=True) as person.server:
        yield person.server
    person.browser.execute_cdp_cmd("Network.clearBrowserCache", {})


def packed(part):
    (pack,) = SITE.glob(f"offline/{part}-*")
    files, _ = json.loads(gzip.decompress(pack.read_bytes()).partition(b"\n")[0])
    return pack.stat().st_size, files


@pytest.mark.usefixtures("server")
@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_first_visit_stores_the_whole_reference_in_under_two_megabytes(lang):
    sizes, indexes = zip(packed("core"), packed(lang), strict=True)
    stored = {SITE / path for index in indexes for path, *_ in index}
    for pattern in ("reference/**/*.html", "tools/*.html", "boards/**/*.svg", "**/*.js", "index.*"):
        wanted = set((SITE / lang).glob(pattern))
        assert wanted
        assert wanted <= stored
    assert sum(sizes) < 2_000_000


def test_after_one_visit_the_reference_works_offline_and_so_does_a_tool_once_opened(person):
    with online(person, SITE.parent) as server:
        person.open(f"html/es/{BIFF}")
        assert "funciona sin conexión" in person.text(".offline[data-es=true]")
        assert not [path for path in server.asked if "pyodide" in path or "library" in path]
        person.tap(".settle > summary")
        person.find(".offline[data-tools=true]")

    person.open("html/es/clause.html#dtt.outatime.advance")
    assert "OUTATIME" in person.text(":target > .rule")
    person.tap(".example > summary")
    picture = person.find(".example[open] img")
    person.script("arguments[0].scrollIntoView()", picture)
    person.until(lambda: picture.get_property("naturalWidth"))
    person.tap(":target .settle > summary")
    assert person.text(":target .verdict").startswith("El marcador avanza 4 casillas")

    person.resize(DESKTOP)
    person.open("html/es/search.html?q=paradoja")
    person.find("article a[href*='#dtt.paradox.']")
    person.open("html/en/api.html")
    assert "not saved on this device" in person.text("main")
    person.tap("main a")
    person.tap("a[href='es/index.html']")
    person.find("html[lang=es] .lookup")


@pytest.fixture
def build(offline, tmp_path):
    """Builds a site of one page, at `rules` in the folder that it returns."""
    site = tmp_path / "host/rules"

    def build(number):
        page = (SITE / "en" / BIFF).read_text("utf-8")
        for lang in ("en", "es"):
            shutil.copytree(SITE / lang / "_static", site / lang / "_static", dirs_exist_ok=True)
            (site / lang / "_static/late.js").write_text(str(number))
        path = site / "en" / BIFF
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page.replace("<body", f"<body data-build={number}"), "utf-8")
        offline.write(site)
        return site.parent

    return build


def test_a_rebuilt_site_replaces_the_stored_one_all_at_once(person, build):
    def builds():
        """Those of the page, and of a script that it loads later, in either language."""
        return person.script(
            """const late = (lang) => fetch(`/rules/${lang}/_static/late.js`).then((r) => r.text());
            return Promise.all([document.body.dataset.build, late("en"), late("es")])"""
        )

    with online(person, host := build(1)):
        person.open(f"rules/en/{BIFF}")
        person.find(".offline[data-en=true]")
        build(2)
        assert builds() == ["1"] * 3
        person.browser.refresh()
        person.find("[data-build='2'] .offline[data-en=true]")
    person.open(f"rules/en/{BIFF}")
    assert builds() == ["2"] * 3
    kept = {name.split()[-1] for name in person.script("return caches.keys()")}
    assert kept == {f"offline/{pack.name}" for pack in host.glob("rules/offline/*")}


def test_a_site_that_is_taken_down_gives_up_its_address(person, build):
    with online(person, host := build(1)):
        person.open(f"rules/en/{BIFF}")
        person.find(".offline[data-en=true]")
        (host / "rules/offline-worker.js").unlink()
        (host / "rules/en" / BIFF).write_text("<h1>Something else</h1>")
        person.until(lambda: person.reload() or person.text("h1") == "Something else")


def test_full_storage_is_said_and_the_site_still_works(person):
    with online(person, SITE) as server:
        quota = {"origin": server.url.rstrip("/"), "quotaSize": 200_000}
        person.browser.execute_cdp_cmd("Storage.overrideQuotaForOrigin", quota)
        person.open(f"en/{BIFF}")
        assert "could not be saved" in person.text(".offline")
        person.open("en/reference/dice-through-time/outatime.html")
        assert "covered locations" in person.text(".rule")
