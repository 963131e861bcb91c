"""`bttf-rules tune`, and what `simulate` and `verify` share with it."""

import csv
import json
import re

import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.cli.running import QUICK, rules_file, run

pytestmark = pytest.mark.usefixtures("threads")

# Nothing moves the marker but this rule, so the game is won just if Game Over lies beyond 12.
FATED = """
[dice-through-time.rule.calm]
set.events-per-round.2 = 0
[dice-through-time.rule.clock]
on = "round-end"
do = [{ outatime = 12 }, { win = true }]
[dice-through-time.rule.harmless]
set.encounter-penalty = 0
"""


@pytest.fixture
def fated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return rules_file(tmp_path, FATED)


def test_a_number_is_tuned_with_its_curve(fated):
    asked = ("tune", "dtt", fated, "--number", "game-over", "--values", "11,12,13", *QUICK)
    ran = run(*asked, "--target", "100%")
    assert ran.code == 0
    assert re.match(r"Set game-over to 13 instead of \d+: 100% of games", ran.out)
    assert re.findall(r"^(1\d) .*? (\d+)\.0% ", ran.out, re.M) == [
        *(("11", "0"), ("12", "0"), ("13", "100"))
    ]
    for typed in ("0.9", "90", "90%"):
        assert run(*asked, "--target", typed, "--json").data["tunings"][0]["target"] == 0.9


def test_a_target_out_of_reach_is_said(fated):
    ran = run("tune", "dtt", fated, "--number", "dice", "--values", 1, "--target", 99, *QUICK)
    assert (ran.code, "out of reach" in ran.out) == (0, True)


def test_without_a_number_ways_to_offset_the_rules_are_suggested(fated):
    (found,) = run("tune", "dtt", fated, "--json", *QUICK).data["tunings"]
    assert (found["number"], found["target"]) == ("game-over", found["base"]["win_rate"])


def test_every_mistake_is_listed_before_any_work():
    ran = run("tune", "dtt", "--number", "game-ovr", "--players", "2,3", "--values", "x")
    assert (ran.code, ran.out) == (2, "")
    for words in ("did you mean 'game-over'", "one count", "whole numbers", "--target: is needed"):
        assert words in ran.err
    assert "such as 50%" in run("tune", "dtt", "--target", "half").err


def test_a_simulation_says_in_words_how_the_games_ended(fated):
    out = run("simulate", "dtt", fated, "--players", 2, *QUICK).out
    assert "100.0%  Lost: The OUTATIME marker has reached Game Over" in out
    assert "clock was used in 2 of 2 games." in out
    assert "OUTATIME from 0.0 to" in out


def test_a_simulation_goes_on_from_a_save_under_its_rules_and_the_files(fated, tmp_path):
    rules = bttf.load_rules(fated, base=dtt.STANDARD)
    bttf.save(dtt.new_game(["pink", "blue"], seed=1, rules=rules), "save.json")
    longer = rules_file(tmp_path, "[dice-through-time.settings]\ngame-over = 20", "longer.toml")
    for files, wins in (((), 0), ((longer,), 2)):
        ran = run("simulate", "dtt", *files, "--start", "save.json", "--json", *QUICK)
        (found,) = ran.data["simulations"]
        assert (found["line_up"], found["wins"]) == (["pink", "blue"], wins)
    assert "not of Back in Time" in run("simulate", "bit", "--start", "save.json").err
    assert "leave those out" in run("simulate", "dtt", "--start", "save.json", "--players", 2).err
    assert (
        run("simulate", "dtt", "--start", "save.json", "--rows", "save.json", "--force").code == 2
    )


def test_rows_replace_only_earlier_rows(fated, tmp_path):
    def rows(name, *more):
        return run("simulate", "dtt", "--players", "2,3", "--rows", name, *more, *QUICK).code

    assert [rows(name) for name in ("a.csv", "a.json", "a.csv", "a.json")] == [0] * 4
    with open("a.csv") as file:
        assert [row["players"] for row in csv.DictReader(file)] == ["2", "2", "3", "3"]
    assert len(json.loads((tmp_path / "a.json").read_text())) == 4
    (mine := tmp_path / "mine.json").write_text("{}")
    assert (rows("mine.json"), rows("a.xlsx"), rows("no/a.csv"), mine.read_text()) == (
        2,
        2,
        2,
        "{}",
    )
    assert rows("mine.json", "--force") == 0
