"""The player, in a browser."""

import time

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules._site.links import link, packed
from tests.docs.browsing import DESKTOP, PHONE

RULE = 'format = 1\n[dice-through-time.rule.ours]\nname = "<b>On Foot</b>"\nban = "drive"'


def downloaded(person, path):
    path.unlink(missing_ok=True)
    person.press("tab game")
    person.press("download")
    person.until(path.exists)
    return bttf.load(path, bttf.Record).final


def is_in_view(person, selector):
    code = "return arguments[0].getBoundingClientRect().bottom <= innerHeight"
    return person.script(code, person.find(selector))


def double_tap(person, selector):
    """The second lands after the tool has answered, but is dated just after the first."""
    began = time.time()
    for gap in (0, 0.1):
        element = person.find(selector)
        person.script("arguments[0].scrollIntoView({block: 'center'})", element)
        box = person.script("return arguments[0].getBoundingClientRect()", element)
        tap = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            event = tap | {"type": kind, "timestamp": began + gap}
            person.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event)
        person.wait()


def test_a_game_is_played_by_touch_and_outlasts_a_reload(person, tmp_path):
    end_turn, start = '.option[value$="end-turn"]', bit.new_game(2, seed=5)
    person.open("en/tools/play.html")
    person.tap("#more summary")
    person.fill("seed", "5")
    person.fill("by-1", "person")
    person.press("start")
    person.until(lambda: is_in_view(person, end_turn))
    for turn, (size, board) in enumerate([(PHONE, "narrow"), (DESKTOP, "wide")], 2):
        person.resize(size)
        person.press("tab board")
        shown = [one for one in person.all(".below svg") if one.is_displayed()]
        assert shown == person.all(f".{board}-board svg") and person.fits
        double_tap(person, end_turn)
        assert f"Turn {turn} " in person.text(".standing")
        person.press("tab why")
        assert person.all('details a[href$="#bit.move.tile"]') and person.fits
    person.find("#undo").send_keys("\n")
    person.wait()
    person.reload()
    assert "Turn 2 " in person.text(".standing")
    person.find("#redo").send_keys("\n")
    person.wait()
    expected = bttf.apply(bttf.apply(start, "end-turn"), "end-turn")
    assert downloaded(person, tmp_path / "back-in-time.json") == bttf.with_seed(expected, None)

    person.resize(PHONE, "dark")
    person.script("location.hash = 'example=back-in-time/double-check-at-nine'")
    person.find("#next-step").send_keys("\n")
    person.until(lambda: "Photo 4 of 6" in person.text(".standing"))
    assert person.fits


def test_bots_play_a_seeded_game_as_they_do_in_python(person, tmp_path):
    person.open(f"es/tools/play.html#{link(game='dice-through-time', rule=packed(RULE))}")
    assert "<b>On Foot</b>" in person.text(".tool")
    person.tap("#more summary")
    person.fill("seed", "1985")
    for action in ("start", "tab game", "pause", "seat 0 default", "pace turns"):
        person.press(action)
    assert "en pausa" in person.text("#decision") and person.fits
    person.resize(DESKTOP)
    person.script("const set = setTimeout; setTimeout = (call, ms) => set(call, ms / 10)")
    person.press("resume")
    person.until(lambda: person.all('.tool button[value^="again"]'))

    (tmp_path / "rule.toml").write_text(RULE)
    rules = bttf.load_rules(tmp_path / "rule.toml", base=dtt.STANDARD)
    state = dtt.new_game(2, seed=1985, rules=rules)
    while state.outcome is None:
        state = bttf.apply(state, lab.default_bot(state))
    assert downloaded(person, tmp_path / "dice-through-time.json") == bttf.with_seed(state, None)
