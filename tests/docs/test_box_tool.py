"""Entering a box, in a real browser."""

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.docs.browsing import DESKTOP, PHONE
from tests.site.boxes import DTT, RELEASED


def follow(person, at):
    person.tap(f'.tool a[href$="at={at}"]')
    person.find(f'[id="screen-{DTT}-{at}"]')


def is_in_sight(person, selector):
    box = "document.querySelector(arguments[0]).getBoundingClientRect()"
    return person.script(f"const {{top}} = {box}; return 0 <= top && top < innerHeight", selector)


def test_a_box_is_entered_kept_and_moved_in_and_out(person, tmp_path):
    person.open(f"en/tools/box.html#game={DTT}")
    person.fill("settings.game-over", "9")
    assert "Entered: 1." in person.text("#box-count")
    assert person.fits
    follow(person, "event")
    follow(person, "event._new")
    person.fill("name", "<b>Brawl</b>")
    person.fill("year", "1955")
    person.fill("location", "lous-cafe")
    person.tap('[value="menu icons:add-fist"]')
    assert "<b>Brawl</b>, at Lou's Cafe in 1955: needs Fist" in person.text("#box-reading")
    person.until(lambda: is_in_sight(person, "#box-reading"))
    assert person.fits

    person.resize(DESKTOP, "dark")
    person.reload()
    assert person.find("[name=name]").get_attribute("value") == "<b>Brawl</b>"
    person.press("save")
    assert person.browser.switch_to.active_element.text.startswith("Saved: <b>Brawl</b>")
    assert person.text(".left") == "59 left"
    person.tap(".trail a")
    person.press("download")
    file = tmp_path / f"my-{DTT}-box.toml"
    person.until(file.exists)
    rules = bttf.load_rules(file, base=dtt.STANDARD)
    assert (rules.settings.game_over, rules.events["b-brawl-b"].icons) == (9, ("fist",))

    for size in (DESKTOP, PHONE):
        person.resize(size)
        person.upload("upload", RELEASED / "my-cards.toml")
        assert "Entered: 2. Left to check: 115." in person.text("#box-count")
        assert person.fits
        person.find('[value^="undo"]').send_keys("\n")
        person.wait()
        assert person.find('[name="settings.game-over"]').get_attribute("value") == "9"


def test_another_tool_leads_to_a_box_that_no_longer_loads(person):
    person.browser.get(f"{person.server.url}es/index.html")
    text = f"format = 1\n[{DTT}]\nsettings.game-over = 0\n"
    person.script("localStorage.setItem(...arguments)", f"bttf-rules/box/{DTT}", text)
    person.open(f"es/tools/play.html#game={DTT}")
    person.tap('.tool .bad a[href*="tools/box.html"]')
    assert "game-over" in person.text("#box-mistakes")
    assert person.fits
    person.resize(DESKTOP)
    person.fill("box-text", text.replace("0", "9"))
    person.press("save")
    assert "Datos introducidos: 1." in person.text("#box-count")

    person.resize(PHONE)  # The widest form, in the longer language.
    person.script("location.hash = 'game=back-in-time&at=tracker.three'")
    person.find(".lines")
    assert person.fits
