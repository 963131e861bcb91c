"""The web example's page, in a real browser at both sizes."""

import pytest

from tests.docs.browsing import DESKTOP, PHONE, Person
from tests.docs.test_pictures import MEASURE
from tests.docs.web_example import hosting

# The page polls sooner. A request times out, or a refusal has been read, when a test says so.
CLOCK = """{
    const set = setTimeout;
    setTimeout = (call, ms) =>
        ms === 4000 ? (window.hasRead = call) : set(call, ms === 1000 ? 200 : ms);
    AbortSignal.timeout = () => (window.patience = new AbortController()).signal;
}"""
# On the page's own clock, so that a busy machine cannot stretch the gap.
DOUBLE_TAP = """
    const [button, done] = arguments, {x, y} = button.getBoundingClientRect();
    button.click();
    setTimeout(() => done(document.elementFromPoint(x + 9, y + 9).click()), 400);
"""


class Player(Person):
    def start(self):
        before = self.browser.current_url
        self.tap("#new button")
        self.until(lambda: self.browser.current_url != before)
        self.sees("You are marty")

    def sees(self, words):
        self.until(lambda: words in self.text("body"))

    def move(self, action):
        self.tap(f"#actions:enabled button[value='{action}']")

    def polls(self):
        """Wait for two more polls, by when earlier replies have had their effect."""
        asked = len(self.server.asked)
        self.until(lambda: self.server.asked[asked:].count("/view") >= 2)

    @property
    def links(self):
        return [link.get_attribute("hash")[1:] for link in self.all("#seats a")]

    @property
    def error(self):
        return self.text("#error")


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path / "games.db") as host:
        yield host


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def player(request, browser, host):
    """Marty, in a game that he has just started."""
    player = Player(browser, host)
    player.resize(request.param, "dark" if request.param == PHONE else "light")
    script = browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": CLOCK})
    player.open("")
    player.start()
    yield player
    browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
    player.script("localStorage.clear()")  # A later test may get the same port.
    browser.get("about:blank")
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_two_seats_play_on_a_page_that_suits_the_screen(player):
    seen, on_a_phone = player.script(MEASURE), player.width == PHONE[0]
    assert player.fits
    assert (seen["drawn"] == 328 and seen["smallest"] > 10.95) == on_a_phone
    ink = player.script("return getComputedStyle(document.body).color")
    assert ink == ("rgb(255, 255, 255)" if on_a_phone else "rgb(0, 0, 0)")
    player.move("move marty-love")
    player.move("walk clock-tower")
    player.sees("Marty goes to Clock Tower.")
    player.find("#actions:enabled button[value='end-turn']").send_keys("\n")
    player.sees("Turn 2: Doc plays.")
    player.tap("#seats a:last-child")
    player.move("move doc-love")
    player.sees("Doc exhausts")


def test_a_double_tap_starts_one_game_and_makes_one_move(player, host):
    def double_tap(selector):
        player.browser.execute_async_script(DOUBLE_TAP, player.find(selector))

    first = player.links
    double_tap("#new button")
    player.until(lambda: player.links != first)
    player.sees("You are marty")
    double_tap("#actions button")
    player.sees("Marty exhausts")
    player.polls()
    assert (host.asked.count("/new"), host.asked.count("/act"), player.error) == (2, 1, "")


def test_a_stale_move_is_refused_and_the_notice_goes_away(player, host):
    marty, doc = player.links
    with host.holding("/view") as caught:
        caught()
        host.post("/act", token=marty, action="end-turn", version=0)
        host.post("/act", token=doc, action="end-turn", version=1)
        player.move("end-turn")
        player.sees("had moved on")
        assert "Turn 3 of" in player.text("#board")
    player.script("hasRead()")
    player.until(lambda: not player.error)
    assert host.state["turn"] == 3


def test_a_late_reply_replaces_neither_a_newer_board_nor_another_seat(player, host):
    watch = """
        window.seen = [];
        const note = () => seen.push(document.querySelector('aside').textContent);
        new MutationObserver(note).observe(document.querySelector('#you'), {childList: true});
    """
    for deed, words in [
        (lambda: player.move("end-turn"), "Turn 2: Doc plays."),
        (lambda: player.tap("#seats a:last-child"), "You are doc"),
    ]:
        with host.holding("/view") as caught:
            caught()
            deed()
            player.sees(words)
            player.script(watch)
        player.polls()
        assert player.script("return seen") == []


def test_links_outlast_a_reload_and_another_game(player):
    first = player.links
    assert len(first) == 2
    player.tap("#seats a:last-child")
    player.reload()
    player.sees("You are doc")
    assert player.links == first
    player.start()
    second = player.links
    player.open("")
    assert player.links == second + first

    player.script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.start()
    player.sees("copy them now")
    assert len(player.links) == 2


def test_an_error_is_shown_for_as_long_as_it_holds(player, host):
    marty, _ = player.links
    host.stop()
    player.sees("does not answer")
    in_sight = "return arguments[0].getBoundingClientRect().bottom <= innerHeight"
    assert player.script(in_sight, player.find("#error"))
    host.start()
    player.until(lambda: not player.error)

    player.script("location.hash = 'mistyped'")
    player.sees("for no seat")
    assert not player.find("#board").is_displayed()
    player.browser.back()
    player.sees("You are marty")
    assert player.error == ""

    player.open("")
    host.stop()
    player.sees("does not answer")
    host.start()
    player.until(lambda: not player.error)
    player.tap(f"#seats a[href='#{marty}']")
    player.sees("You are marty")


def test_a_move_whose_reply_never_comes_is_reported_and_played_once(player, host):
    with host.holding("/act") as caught:
        player.move("end-turn")
        caught()
        player.script("patience.abort()")
        player.sees("does not answer")
    player.script("hasRead()")
    player.sees("Turn 2: Doc plays.")
    assert (player.error, host.state["turn"]) == ("", 2)
