import base64
import json
import re
import zlib

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, svg
from bttf_rules._api.record import stored
from tests.cli.running import run

NAME = "</script><script>x</script> & [bold]Marty[/]"


def recorded(folder, start, most=30):
    """A saved record, and the position after setup and after each decision."""
    states, actions = [start], []
    while len(actions) < most and not states[-1].outcome:
        actions.append(lab.random_bot(states[-1]))
        states.append(bttf.apply(states[-1], actions[-1]))
    bttf.save(bttf.Record(start, actions), folder / "game.json")
    return folder / "game.json", states


def page_of(path):
    out = path.with_suffix(".html")
    assert run("replay", path, "--html", out)[:2] == (0, "")
    return out.read_text("utf-8")


def boards_in(page):
    data = json.loads(zlib.decompress(base64.b64decode(re.search('boards="(.*?)"', page)[1])))
    return ["\n".join(data["lines"][n] for n in frame) for frame in data["frames"]]


@pytest.mark.parametrize("game", [bit, dtt])
def test_a_game_is_told_decision_by_decision_to_its_end(game, tmp_path):
    path, states = recorded(tmp_path, game.new_game(2, seed=1), most=2000)
    ran = run("replay", path)
    assert ran.code == 0
    assert len(re.findall(r"^ *\d+  \w+: ", ran.out, re.M)) == len(states) - 1
    assert ran.out.splitlines()[-1] == bttf.describe(states[-1].outcome)


@pytest.mark.parametrize("game", [bit, dtt])
def test_the_page_has_a_board_for_each_decision_and_stands_alone(game, tmp_path):
    path, states = recorded(tmp_path, game.new_game(2, seed=1))
    page = page_of(path)
    assert boards_in(page) == [f"{svg.board(s)}\n{svg.board(s, narrow=True)}" for s in states]
    assert page.count("<li>") == len(states)
    assert not re.search(r"\b(src|href)=", page)
    assert len(page) < 4 * len(boards_in(page)[0])


def test_a_record_without_actions_is_told_too(tmp_path):
    path, _ = recorded(tmp_path, bit.new_game(2, seed=None), most=0)
    assert run("replay", path).out.endswith("mid-game.\n")
    assert len(boards_in(page_of(path))) == 1


def test_names_stay_text(tmp_path):
    marty = bit.STANDARD._data["character"]["marty"] | {"name": NAME}
    rules = bttf.load_rules({"format": 1, "back-in-time": {"character": {"marty": marty}}})
    path, _ = recorded(tmp_path, bit.new_game(["marty", "doc"], rules=rules, seed=1), most=3)
    assert f"{NAME}: " in run("replay", path).out
    page = page_of(path)
    assert page.count("<script") == page.count("</script") == 1
    assert "&amp; [bold]Marty[/]: " in page


def test_a_step_that_no_longer_holds_is_named_and_no_page_is_written(tmp_path):
    path, _ = recorded(tmp_path, bit.new_game(2, seed=1), most=3)
    good, out = bttf.load(path), tmp_path / "game.html"
    bttf.save(stored(good.start, (*good.actions, bit.Rolled("nothing")), good.final), path)
    for ran in run("replay", path), run("replay", path, "--html", out):
        assert ran.code == 1
        assert f"step {len(good.actions) + 1}: `rolled nothing` no longer holds" in ran.err
    assert not out.exists()


def test_bad_input_is_refused_and_the_record_is_kept(tmp_path):
    path, states = recorded(tmp_path, bit.new_game(2, seed=1), most=1)
    saved = path.read_bytes()
    bttf.save(states[0], tmp_path / "state.json")
    for arguments, cause in [
        ([tmp_path / "state.json"], "not the Record"),
        ([tmp_path / "missing.json"], "missing.json"),
        ([path, "--html", path], "names a save"),
        ([path, "--html", tmp_path / "no" / "game.html"], "cannot write"),
    ]:
        ran = run("replay", *arguments)
        assert (ran.code, cause in ran.err) == (2, True), ran.err
    assert path.read_bytes() == saved
