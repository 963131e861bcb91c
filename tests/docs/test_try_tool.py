"""Trying a house rule in a real browser."""

import tomllib
from concurrent.futures import ThreadPoolExecutor

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules._site.links import link, packed
from tests.docs.browsing import DESKTOP, PHONE

CLOCK = 'format = 1\n[dice-through-time.rule.clock]\non = "round-end"\ndo = [{ outatime = 1 }]\n'


def value_of(person, name):
    return person.find(f'[name="{name}"]').get_property("value")


def test_a_shared_rule_gets_pythons_verdict_and_then_odds_that_can_be_stopped(person):
    person.open(f"en/tools/try.html#{link(rule=packed(CLOCK))}")
    rules = bttf.load_rules(tomllib.loads(CLOCK), base=dtt.STANDARD)
    with ThreadPoolExecutor(1) as one:
        report = lab.verify(rules, executor=one)
    first = person.find("#odds").get_attribute("data-games")
    assert person.find("#verdict").get_attribute("data-verdict") == report.verdict == "sound"
    person.until(lambda: person.find("#odds").get_attribute("data-games") != first)
    person.find(".skip-to-content").send_keys("\n")
    assert "rule=" in person.browser.current_url
    person.find("#stop").send_keys("\n")
    person.until(lambda: "Stopped" in person.text("#findings"))
    assert "The odds so far" in person.text("#findings")

    for summary in person.all("#findings summary"):
        summary.send_keys("\n")
    rule = report.rules["clock"]
    assert f"in {rule.took_effect:,} of {rule.steps:,} test moves" in person.text("#changes")
    links = [one.get_attribute("hash") for one in person.all("#changes a")]
    assert links == [f"#{clause}" for clause in rule.changed]
    held = sum(clause.status == "held" for clause in report.clauses.values())
    assert f"{held} worked as printed" in person.text("#basis")
    assert person.fits

    person.resize(DESKTOP, "dark")
    person.fill("r0.do.0.outatime", "2")
    assert "out of date" in person.text("#findings.stale")


def test_a_rule_is_built_in_spanish_and_kept_shared_and_downloaded(person, tmp_path):
    person.open("es/tools/try.html")
    person.find('[value="recipe thick-skin"]')
    assert person.fits
    person.press("new on")
    person.press("menu r0.if:add")
    assert person.script("return document.activeElement.name") == "r0.if.0:key"
    person.fill("r0.name", "<i>La nuestra</i>")
    person.fill("r0.do.0.love", "500")
    assert "100" in person.text('[id="notes-r0.do.0.love"] .error')
    assert person.find("#text").rect["y"] > person.find("#menus").rect["y"]
    assert person.fits

    person.resize(DESKTOP)
    assert person.find("#text").rect["x"] > person.find("#menus").rect["x"]
    text = value_of(person, "toml").replace("500", "-3")
    person.fill("toml", text)
    assert value_of(person, "r0.do.0.love") == "-3"
    assert "3" in person.text(".reading")
    person.press("download")
    saved = tmp_path / "i-la-nuestra-i.toml"
    person.until(lambda: saved.exists() and saved.read_text("utf-8") == text)
    assert value_of(person, "link").endswith(packed(text))
    person.tap("#copy")
    person.find("#copy[data-copied]")

    person.resize(PHONE)
    person.reload()
    assert person.text("#title") == "<i>La nuestra</i>"
    assert value_of(person, "toml") == text


def test_full_storage_a_huge_file_and_a_broken_link_are_told_and_lose_nothing(person, tmp_path):
    person.open("en/tools/try.html")
    (huge := tmp_path / "film.toml").write_bytes(bytes(9 * 2**20))
    person.upload("file", huge)
    assert "too large" in person.text(".tool-alert")

    person.press("new on")
    person.script("""
        for (let size = 2 ** 22, n = 0; size >= 1; n++) {
            try { localStorage.setItem(`other-${n}`, "x".repeat(size)); } catch { size /= 2; }
        }""")
    name = "A rule with a name too long for what room is left"
    person.fill("r0.name", name)
    assert "storage is full" in person.text(".tool-unsaved")
    assert person.fits

    person.resize(DESKTOP)
    person.script("location.hash = arguments[0]", link(rule=packed(CLOCK))[:-9])
    person.until(lambda: "cut short" in person.text(".tool-alert"))
    person.script("localStorage.removeItem('other-0')")
    person.script("location.hash = ''")
    person.until(lambda: person.all("#title"))
    assert person.text("#title") == name
    person.fill("r0.do.0.love", "2")
    assert not person.find(".tool-unsaved").is_displayed()
    assert name in person.script("return Object.values(localStorage).join()")
