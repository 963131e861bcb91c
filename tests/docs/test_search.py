"""The site's search, in a browser. `python docs/build.py` comes first."""

import pytest

import bttf_rules as bttf
from tests.docs.browsing import DESKTOP, PHONE, SITE, Person
from tests.text import questions

ODD = ["bit.love", " DTT.end.win ", "zebra", "wrnech", "lebanta bif", "oport", "bold", "ÁÑO"]
ODD += ["constructor", "__proto__ win", "marty\u2019s", "🎲 dice", "?!", "biff " * 100 + "wrench"]
ASK = """
const [searches, done] = arguments;
Promise.all(searches.map(([text, game]) => findClauses(text, game))).then(done);
"""


@pytest.fixture
def reader(browser, server):
    """Searching needs no tools, so this is someone on a site that may lack them."""
    yield Person(browser, server)
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def found(reader):
    reader.find("#found[aria-busy=false]")
    return [link.get_property("hash")[1:] for link in reader.all("#best > li > a")]


def pages(reader):
    """The other pages that show, once Sphinx has taken the dots out of its heading."""
    reader.find("#search-results > h2:not(:has(span))")
    return reader.script(
        "return [...document.querySelectorAll('#pages a')]"
        ".filter((a) => a.checkVisibility()).map((a) => a.getAttribute('href'))"
    )


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_site_ranks_every_question_as_the_library_does(visit, lang):
    searches = [(q.text, q.right[0][:3] if q.lang == lang else "") for q in questions.read()]
    searches += [(text, game) for text in ODD for game in ("", "bit")]
    answers = visit(f"{lang}/search.html").execute_async_script(ASK, searches)
    for (text, game), answer in zip(searches, answers, strict=True):
        assert answer == [c.id for c in bttf.clauses(text, lang, game=game or None)], text


@pytest.mark.parametrize(
    ("size", "page", "box"),
    [(PHONE, "index", ".lookup input"), (DESKTOP, "items", ".sidebar-search")],
)
def test_a_search_from_a_games_page_stays_in_it_until_it_is_widened(reader, size, page, box):
    reader.resize(size)
    reader.open(f"en/reference/dice-through-time/{page}.html")
    reader.find(box).send_keys("deck is empty\n")
    assert found(reader)[0] == "dtt.event.reshuffle"
    assert {id_[:3] for id_ in found(reader)} == {"dtt"}
    field = reader.find("#lookup [name=q]")
    assert field.is_displayed()
    assert field.get_property("value") == "deck is empty"
    assert reader.fits

    field.send_keys(" again\n")
    reader.until(lambda: "again" in reader.browser.current_url)
    assert {id_[:3] for id_ in found(reader)} == {"dtt"}
    reader.tap('#lookup [value=""]')
    assert "bit.game.reshuffle" in found(reader)
    reader.reload()
    assert "bit.game.reshuffle" in found(reader)
    assert not [path for path in reader.server.asked if "pyodide" in path]


def test_the_other_pages_keep_to_the_game_too(reader):
    glossaries = {
        f"reference/{game}/glossary.html" for game in ("back-in-time", "dice-through-time")
    }
    reader.open("es/search.html?q=Biff&game=back-in-time")
    assert glossaries & set(pages(reader)) == {"reference/back-in-time/glossary.html"}
    reader.tap('#lookup [value=""]')
    assert glossaries <= set(pages(reader))


def test_the_page_says_when_nothing_or_only_the_other_game_answers(reader):
    reader.open("es/search.html?q=<img src=x onerror=alert(1)>&game=chess")
    assert (found(reader), reader.all("article img")) == ([], [])
    assert "Ninguna regla coincide" in reader.text("#status")
    reader.open("es/search.html?q=mochila&game=dice-through-time")
    assert found(reader) == []
    assert "alguna del otro" in reader.text("#status")


def test_a_name_leads_to_the_manual_and_accents_do_not_hide_a_page(reader):
    reader.open("en/search.html?q=legal_actions")
    assert "legal_actions" in pages(reader)[0]
    assert found(reader)
    assert reader.find("#pages").location["y"] < reader.find("#best").location["y"]
    reader.open("es/search.html?q=PARADÓJA")
    assert "reference/dice-through-time/glossary.html" in pages(reader)


def test_search_works_in_a_site_opened_from_disk(reader):
    reader.browser.get(f"{(SITE / 'en/search.html').as_uri()}?q=Biff+tie")
    assert found(reader)[0] == "bit.biff.tie"
