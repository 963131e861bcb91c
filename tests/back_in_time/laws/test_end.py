import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ENDING_TURNS, offering, variants
from tests.laws.scenes import scenes


def near_the_end(luck, rules, position):
    numbers, last = rules.settings, len(rules.track.spots) - 1
    ready = last + 1 - numbers.ready_zone
    love = numbers.heart_zone + luck.pick([0, -1, 1])
    return {
        "phase": "actions",
        "turn": max(1, len(rules.schedule(len(position["tiles"]))) - luck.one_in(4)),
        "love": min(love, numbers.love_max),
        "photo": luck.between(1, 2),
        "parts": list(rules.parts),
        "delorean": max(0, min(ready + luck.pick([0, -1, 1]), last)),
    }


@pytest.mark.clause("bit.end.lightning", "bit.end.win", "bit.end.lose", "bit.end.no-early-win")
def test_lightning_decides_the_game(prove):
    ending = {"tweak": near_the_end, "prefer": ENDING_TURNS, "steps": 6}
    prove(scenes(bit, **ending), variants(**ending))


@pytest.mark.clause("bit.end.over")
def test_nothing_happens_after_the_end(prove):
    fading = offering([{"photo": -9}, {"movement": 1}], steps=2)
    prove(fading, variants(tweak=near_the_end, prefer=ENDING_TURNS, steps=4))
