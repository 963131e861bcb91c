"""Settling a question in a real browser, beside its clause and on the tool's own page."""

from tests.docs.browsing import DESKTOP

TIE, TOKENS = (f"[id='bit.biff.{clause}'] .settle" for clause in ("tie", "remove-token"))


def is_in_sight(person, selector):
    box = person.script("return arguments[0].getBoundingClientRect()", person.find(selector))
    return box["top"] >= 0 and box["bottom"] <= person.script("return innerHeight")


def test_a_question_beside_a_clause_loads_only_when_it_is_opened(person):
    person.open("en/reference/back-in-time/biff.html#bit.biff.tie")
    assert not [path for path in person.server.asked if "runtime" in path or "tool.js" in path]

    person.tap(f"{TIE} > summary")
    assert "toward Lorraine" in person.text(f"{TIE} .verdict")
    assert any("pyodide" in path for path in person.server.asked)
    person.tap(f"{TIE} [value='tap board 2']")
    assert "toward George" in person.text(f"{TIE} .verdict")
    assert is_in_sight(person, f"{TIE} .verdict")
    assert person.fits

    person.resize(DESKTOP, "dark")
    person.tap(f"{TOKENS} > summary")
    person.find(f"{TOKENS} [value='tap symbols 1']").send_keys("\n")
    person.wait()
    assert "down with no tokens" in person.text(f"{TOKENS} .verdict")
    assert person.browser.switch_to.active_element.get_attribute("value") == "tap symbols 1"
    assert "toward George" in person.text(f"{TIE} .verdict")
    ids = person.script("return [...document.querySelectorAll('[id]')].map((one) => one.id)")
    assert len(ids) == len(set(ids))
    assert person.browser.current_url.endswith("#bit.biff.tie")


def test_the_tools_page_offers_every_question_and_keeps_the_set_up_in_its_address(person):
    person.open("es/tools/settle.html")
    person.until(lambda: "/offline-worker.js" in person.server.asked)
    earlier = person.server.asked[: person.server.asked.index("/offline-worker.js")]
    assert any("library" in path for path in earlier), "storing the reference must not delay a tool"
    person.tap(".questions a[href$=clear]")
    for tap in ("icons +flux", "icons +fist", "dice +doc", "dice +doc", "dice +wrench"):
        person.press(f"tap {tap}")
    assert person.text(".verdict") == "Sí: la despejan, con la ayuda de Mr. Fusion."
    assert person.fits
    person.press("tap dice -wrench")
    assert person.text(".verdict").startswith("No")
    assert person.browser.switch_to.active_element.get_attribute("value") == "tap dice +wrench"
    assert "dice=doc.doc&" in person.browser.current_url

    person.resize(DESKTOP)
    person.browser.back()
    person.tap(".questions a[href$=outatime]")
    for cell in (11, 12, 13):
        person.tap(f"[value='tap board {cell}']")
    assert person.text(".verdict") == "El marcador avanza 3 casillas, por el año 1985."
    person.fill("marker", "10")
    assert "el equipo pierde" in person.text(".verdict")
    person.tap(".see a[href='#']")
    person.tap(".questions a[href$=odds]")
    person.press("tap dice +speed")
    person.press("tap need +love")
    assert "50,0" in person.text(".verdict")
    assert person.fits
