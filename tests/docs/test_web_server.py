"""The web example's server, without a browser."""

import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.docs.web_example import Host, hosting

ROOT = Path(__file__).parents[2]


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path / "games.db") as host:
        yield host


@pytest.fixture
def seats(host):
    return host.post("/new", game="back-in-time", players=2)[1]


def act(host, token, action, version):
    return host.post("/act", token=token, action=action, version=version)


def test_a_seat_takes_only_its_own_actions_and_never_sees_a_secret(host, seats):
    assert host.post("/view", token=seats["doc"])[1]["actions"] == {}
    assert act(host, seats["doc"], "end-turn", 0)[0] == 403
    assert act(host, "guessed", "end-turn", 0)[0] == 403
    assert "bit.challenge.declare" in act(host, seats["marty"], "roll", 0)[1]["error"]
    status, seen = act(host, seats["marty"], "end-turn", 0)
    assert (status, seen["actions"], seen["version"], host.state["turn"]) == (200, {}, 1, 2)
    assert host.state["seed"] not in json.dumps([seats, seen])
    assert seats["doc"] not in json.dumps(seen)


def test_a_request_that_comes_again_a_round_later_skips_no_turn(host, seats):
    act(host, seats["marty"], "end-turn", 0)
    act(host, seats["doc"], "end-turn", 1)
    host.stop()
    host.start()
    status, seen = act(host, seats["marty"], "end-turn", 0)
    assert (status, seen["version"], host.state["turn"]) == (409, 2, 3)
    assert "moved on" in seen["error"]
    assert "end-turn" in seen["actions"]


def test_of_the_same_request_sent_at_once_one_is_played(host, seats):
    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda _: act(host, seats["marty"], "end-turn", 0)[0], range(4))
        assert sorted(sent) == [200, 409, 409, 409]
    assert host.state["turn"] == 2


def test_a_request_is_stale_even_if_the_state_is_the_same_again(host, seats):
    [(before,)] = host.sql("SELECT state FROM game")
    act(host, seats["marty"], "end-turn", 0)
    host.sql("UPDATE game SET state = ?", before)
    assert act(host, seats["marty"], "end-turn", 0)[0] == 409


def test_each_game_has_its_own_version(host, seats):
    other = host.post("/new", game="dice-through-time", players=3)[1]
    act(host, seats["marty"], "end-turn", 0)
    assert host.post("/view", token=other["brown"])[1]["version"] == 0


def test_a_database_from_before_moves_had_versions_plays_on(tmp_path):
    old = Host(tmp_path / "games.db")
    old.sql("CREATE TABLE game (id INTEGER PRIMARY KEY, state TEXT, news TEXT)")
    old.sql("CREATE TABLE seat (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER)")
    saved = (ROOT / "tests/saving/fixtures/back-in-time/seeded-with-its-rules.json").read_text()
    old.sql("INSERT INTO game VALUES (1, ?, '[\"Earlier.\"]')", saved)
    old.sql("INSERT INTO seat VALUES ('kept', 1, ?)", bttf.loads(saved, bit.State).active)
    with hosting(old.database) as host:
        seen = host.post("/view", token="kept")[1]
        assert seen["news"] == ["Earlier."]
        move = next(iter(seen["actions"])), seen["version"]
        assert [act(host, "kept", *move)[0] for _ in range(2)] == [200, 409]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/act", '{"token": "MARTY", "action": "end-turn"}', 400, "lacks 'version'"),
        ("/act", '{"token": "MARTY", "action": "end-turn", "version": null}', 409, "moved on"),
        ("/act", '{"token": "MARTY", "action": "fly", "version": 0}', 400, "not an action"),
        ("/act", '{"token": "MARTY", "action": [], "version": 0}', 400, "[]"),
        ("/act", '{"token": "MARTY', 400, "Unterminated"),
        ("/act", "[]", 400, "list"),
        ("/new", '{"game": "chess", "players": 2}', 400, "no such game"),
        ("/new", '{"game": "back-in-time", "players": 9}', 400, "9"),
        ("/new", " " * 5000, 400, "too long"),
        ("/acts", '{"token": "MARTY"}', 404, "no such address"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_request_is_told_why_and_changes_nothing(host, seats, path, body, status, cause):
    before = host.sql("SELECT * FROM game")
    answered, reply = host.send(path, body.replace("MARTY", seats["marty"]))
    assert (answered, cause in reply["error"]) == (status, True), reply
    assert (host.sql("SELECT * FROM game"), host.sql("SELECT * FROM move")) == (before, [])


def test_a_move_that_cannot_be_stored_is_reported_and_can_be_made_again(host, seats):
    host.sql("CREATE TRIGGER full BEFORE INSERT ON move BEGIN SELECT RAISE(FAIL, 'no room'); END")
    assert act(host, seats["marty"], "end-turn", 0) == (500, {"error": "Storage: no room"})
    assert host.state["turn"] == 1
    host.sql("DROP TRIGGER full")
    assert act(host, seats["marty"], "end-turn", 0)[0] == 200


def test_the_command_in_the_manual_starts_it(tmp_path):
    manual = (ROOT / "docs/embedding.md").read_text("utf-8")
    script, database, _ = shlex.split(re.search(r"python (examples/web/.*)", manual)[1])
    command = [sys.executable, ROOT / script, database, "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with build_opener(ProxyHandler({})).open(url) as page:
                assert b"Start a game" in page.read()
        finally:
            server.terminate()
