"""The board's text, as a browser really lays it out."""

import pytest

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import svg
from tests.cli.test_replay import page_of, recorded
from tests.crowded import POSITIONS, position
from tests.docs.browsing import DESKTOP, PHONE, Person, serving

MEASURE = """
const [picture, ...more] = [...document.querySelectorAll('svg')].filter((s) => s.clientWidth);
const whole = picture.getBoundingClientRect(), faults = more.map(() => 'a second picture');
const texts = [...picture.querySelectorAll('text')];
const boxes = texts.map((text) => text.getBoundingClientRect());
boxes.forEach((a, n) => {
  if (a.left < whole.left || a.right > whole.right || a.bottom > whole.bottom)
    faults.push(`${texts[n].textContent} sticks out`);
  boxes.slice(0, n).forEach((b, m) => {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > 1 && down > 2) faults.push(`${texts[n].textContent} on ${texts[m].textContent}`);
  });
});
const sizes = texts.map((t) => parseFloat(getComputedStyle(t).fontSize) * t.getScreenCTM().a);
return {faults, smallest: Math.min(...sizes), drawn: picture.viewBox.baseVal.width};
"""


@pytest.fixture
def reader(browser, tmp_path):
    with serving(tmp_path) as server:
        yield Person(browser, server)
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


@pytest.mark.parametrize("lang", ["en", "es"])
def test_no_text_of_a_crowded_board_is_tiny_or_covered_on_a_phone(reader, lang):
    reader.resize(PHONE)
    reader.browser.get("about:blank")
    for name in POSITIONS:
        page = (
            f'<div style="width: 328px">{svg.board(position(name), lang=lang, narrow=True)}</div>'
        )
        reader.script("document.body.innerHTML = arguments[0]", page)
        seen = reader.script(MEASURE)
        assert seen["faults"] == [], name
        assert seen["smallest"] > 10.95, name


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_the_replay_page_shows_the_board_that_suits_the_screen(reader, game, tmp_path):
    page_of(recorded(tmp_path, game.new_game(4, seed=1), most=12)[0])
    reader.resize(PHONE, "dark")
    reader.open("game.html")
    reader.until(lambda: reader.text("#place") == "Setup")
    before = reader.find("#board").get_attribute("innerHTML")
    reader.tap("#last")
    assert reader.text("#place") == "Move 12 of 12"
    assert reader.find("#board").get_attribute("innerHTML") != before
    on_its_side, tablet = PHONE[::-1], (820, 1180)
    for size in PHONE, on_its_side, tablet:
        reader.resize(size)
        seen = reader.script(MEASURE)
        assert (seen["faults"], seen["drawn"], reader.fits) == ([], 328, True), size
        assert seen["smallest"] > 10.95, size
    reader.resize(DESKTOP)
    seen = reader.script(MEASURE)
    assert (seen["faults"], seen["drawn"] > 1000, reader.fits) == ([], True, True)
