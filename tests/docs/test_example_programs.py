"""The programs in `examples/` run."""

import json
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.ui import Select, WebDriverWait

from examples.web.server import serve

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("program", "words"), [("first_game.py", "The players "), ("own_bot.py", " bot won ")]
)
def test_a_program_gives_two_results_in_few_lines(program, words):
    run = subprocess.run([sys.executable, EXAMPLES / program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.count(words) == 2
    assert len(run.stdout.splitlines()) < 60


@pytest.fixture
def server(tmp_path):
    with serve(str(tmp_path / "games.db"), 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def post(server, path, **body):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("POST", path, json.dumps(body))
        response = connection.getresponse()
        return response.status, json.loads(response.read())


def test_a_seat_takes_only_its_own_actions_and_never_sees_the_seed(server, tmp_path):
    _, seats = post(server, "/new", game="back-in-time", players=2)
    assert post(server, "/view", token=seats["doc"])[1]["actions"] == {}
    assert post(server, "/act", token=seats["doc"], action="end-turn")[0] == 403
    assert post(server, "/act", token="guessed", action="end-turn")[0] == 403
    assert (
        "bit.challenge.declare"
        in post(server, "/act", token=seats["marty"], action="roll")[1]["error"]
    )
    status, seen = post(server, "/act", token=seats["marty"], action="end-turn")
    assert (status, seen["actions"]) == (200, {})
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        stored = json.loads(db.execute("SELECT state FROM game").fetchone()[0])["state"]
    assert stored["turn"] == 2
    assert stored["seed"] not in json.dumps([seats, seen])


def test_some_moves_are_played_in_a_browser(server, browser):
    wait = WebDriverWait(browser, 30, 0.05, [StaleElementReferenceException])

    def click(selector):
        wait.until(lambda _: browser.find_element("css selector", selector).click() or True)

    def says(words):
        return wait.until(lambda _: words in browser.find_element("id", "news").text)

    browser.get(f"http://127.0.0.1:{server.server_port}/")
    Select(browser.find_element("name", "game")).select_by_value("back-in-time")
    click("#new button")
    click("#seats a")
    click("button[value='move marty-love']")
    click("button[value='walk clock-tower']")
    assert says("Marty goes to Clock Tower.")
    click("button[value='end-turn']")
    assert says("Turn 2: Doc plays.")
    click("#seats a:nth-child(2)")
    click("button[value='move doc-love']")
    assert says("Doc exhausts")
    assert "Town Square" in browser.find_element("css selector", "#board svg").text
