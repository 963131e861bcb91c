"""The rules reference and the API, as someone reads them on a phone and at a desk."""

import re
import tomllib

import pytest

import bttf_rules as bttf
from bttf_rules._site.links import unpacked
from tests.docs.browsing import DESKTOP, PHONE, SITE, Person

EXAMPLE = "opportunities-are-replaced"


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def reader(request, browser, server):
    """Unlike `person`, it needs no Node.js."""
    reader = Person(browser, server)
    reader.resize(request.param)
    yield reader
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_a_clause_leads_to_its_exception_which_leads_back(reader):
    reader.open("en/reference/back-in-time/dice.html")
    reader.tap('[id="bit.dice.lock"] .see-also a')
    assert reader.text(":target > h2").startswith("Reroll All")
    reader.tap(':target .cited-by a[href$="#bit.dice.lock"]')
    assert reader.text(":target > h2").startswith("Biff dice are locked")
    assert reader.fits


def test_a_page_scrolls_at_once(reader):
    reader.open("en/reference/back-in-time/dice.html")
    assert reader.script("scrollTo(0, 500); return scrollY") == 500


def test_an_example_marks_its_made_up_cards_and_has_legible_pictures(reader):
    reader.open(f"en/reference/back-in-time/opportunities-and-trouble.html#example-{EXAMPLE}")
    assert "Scare George to Act✱" in reader.text(":target ol")
    assert "“Scare George to Act”" in reader.text(":target .made-up:has(+ .boards)")
    link = reader.find(":target .open-example a").get_property("href")
    assert link.endswith(f"/en/tools/play.html#example=back-in-time/{EXAMPLE}")
    picture = reader.find(":target img")
    reader.script("arguments[0].scrollIntoView()", picture)
    reader.until(lambda: picture.get_property("naturalWidth"))
    drawn = (SITE / picture.get_property("currentSrc").removeprefix(reader.server.url)).read_text(
        "utf-8"
    )
    scale = picture.size["width"] / picture.get_property("naturalWidth")
    smallest = scale * min(map(float, re.findall(r'font-size="([\d.]+)', drawn)))
    # At a desk, a click opens the picture at its full size.
    assert smallest >= (10.5 if reader.width == PHONE[0] else 5.5)
    assert reader.fits


@pytest.mark.usefixtures("server")
def test_a_card_that_the_rulebook_prints_has_no_star():
    text = (SITE / "en/reference/back-in-time/items.html").read_text("utf-8")
    assert "Marty uses George&#39;s Notebook" in text
    assert "Notebook<abbr" not in text


@pytest.mark.usefixtures("server")
def test_an_option_links_to_a_house_rule_that_switches_it():
    text = (SITE / "es/reference/back-in-time/powers.html").read_text("utf-8")
    (value,) = re.findall(r"tools/try.html#game=back-in-time&amp;rule=([\w-]+)", text)
    rules = bttf.load_rules(tomllib.loads(unpacked(value)))
    assert rules.settings.powers_mid_roll is False


def test_components_has_labels_and_sentences(reader):
    reader.open("en/reference/back-in-time/components.html")
    text = reader.text()
    assert "Where the Love Meter starts" in text
    assert "choose any other player and move that player up to 2 spaces toward you" in text
    assert not reader.all("article code")
    assert not re.search(r"love-start|square-links|\btrue\b", text)
    assert reader.fits


def test_a_spanish_page_is_in_spanish(reader):
    reader.open("es/reference/dice-through-time/components.html")
    assert all(word in reader.text() for word in ("Marrón", "Principiante", "Demencial"))
    assert reader.fits
    reader.open("es/reference/dice-through-time/rippling.html")
    assert "En el reglamento: Dados ondulantes" in reader.text()
    assert {one.text for one in reader.all(".related-pages .context")} == {"Anterior", "Siguiente"}
    reader.open("es/reference/back-in-time/endings.html")
    assert "Zona de Meta" in reader.text('[id="bit.end.win"] .rule')


def test_the_api_leads_from_a_name_to_its_errors_and_their_bases(reader):
    reader.open("en/api.html#bttf_rules.apply")
    reader.tap(":target")
    reader.tap(':target + dd a[href$="#bttf_rules.NotationError"]')
    assert reader.text(":target + dd p") == "Bases: Error, ValueError"
    reader.tap(":target + dd a")
    assert reader.find(":target").get_property("id") == "bttf_rules.Error"
    assert reader.fits


def test_the_largest_api_pages_are_short(reader):
    most = 20_000 if reader.width == PHONE[0] else 12_000
    for path in sorted((SITE / "en/api").glob("*.html"), key=lambda p: p.stat().st_size)[-3:]:
        reader.open(f"en/api/{path.name}")
        assert reader.script("return document.documentElement.scrollHeight") < most
        assert reader.fits


@pytest.mark.usefixtures("server")
def test_every_error_shows_its_bases():
    text = re.sub(r"<.*?>|¶", "", (SITE / "en/api/errors.html").read_text("utf-8"))
    errors = {name for name in bttf.__all__ if name.endswith("Error")}
    errors |= {"IllegalAction", "MissingExtra", "UnknownClause"}
    bases = dict(re.findall(r"exception ([A-Z]\w+)[^B]*Bases: (.*)", text))
    assert set(bases) == errors
    assert bases.pop("Error") == "Exception"
    assert bases["RulesError"] == "Error, ValueError"
    assert all(shown.startswith("Error") for shown in bases.values())
