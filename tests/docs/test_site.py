"""The built site, in a browser. `python docs/build.py` comes first."""

import pytest

import bttf_rules as bttf
from tests.docs.browsing import find


def test_an_id_leads_to_its_clause_and_on_to_its_test(visit):
    browser = visit("en/clause.html#bit.love.check")
    browser.get(find(browser, ":target .proof dd:last-child a").get_property("href"))
    assert "def test_" in find(browser, ":target").text


def test_the_language_switch_keeps_the_place(visit):
    browser = visit("en/reference/back-in-time/biff.html#bit.biff.tie")
    browser.get(find(browser, "a.language").get_property("href"))
    assert find(browser, "html[lang=es] :target").get_property("id") == "bit.biff.tie"


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(
    ("game", "prefix"), [("back-in-time", "bit."), ("dice-through-time", "dtt.")]
)
def test_the_rulings_page_lists_each_departure_with_its_mark(visit, lang, game, prefix):
    browser = visit(f"{lang}/reference/{game}/rulings.html")
    links = browser.find_elements("css selector", ".entry:has(.mark.departure) b > a")
    departures = [f"#{c.id}" for c in bttf.clauses(prefix) if c.basis == "departure"]
    assert departures
    assert [link.get_property("hash") for link in links] == departures
