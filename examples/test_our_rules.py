"""House rules checked from your own pytest suite."""

from pathlib import Path

from hypothesis import given, settings

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import lab, testing

FOLDER = Path(__file__).with_name("house_rules")
RULES = bttf.load_rules(FOLDER / "heart-heals.toml", FOLDER / "pacifists.toml")


def test_our_rules_are_sound_and_change_only_what_we_meant() -> None:
    report = lab.verify(RULES, scenes=20)
    assert report.verdict == "sound", report
    assert [rule.side_effects for rule in report.rules.values()] == [(), ()]


@settings(max_examples=20, deadline=None)
@given(testing.states(RULES))
def test_nobody_can_ever_fight_biff(state: bit.State) -> None:
    attempts = [action for action in bttf.legal_actions(state) if isinstance(action, bit.Attempt)]
    assert bit.Challenge.FIGHT_BIFF not in [attempt.challenge for attempt in attempts]
