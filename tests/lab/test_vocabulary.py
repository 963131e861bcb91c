"""House rules that a table might invent. Each can be written in a few lines, and takes effect."""

import tomllib
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.lab.verifying import verify_one_of_many

FILE = tomllib.loads(Path(__file__).with_name("ideas.toml").read_text())
IDEAS = {game: FILE[game]["rule"] for game in ("back-in-time", "dice-through-time")}


@pytest.mark.parametrize(("game", "idea"), [(g, idea) for g in IDEAS for idea in IDEAS[g]])
def test_the_idea_is_sound(game, idea):
    base = (bit if game == "back-in-time" else dtt).STANDARD
    rules = bttf.load_rules({game: {"rule": {idea: IDEAS[game][idea]}}}, base=base)
    report = verify_one_of_many(rules, scenes=10)
    assert report.verdict == "sound", report
    assert report.rules[idea].changed
