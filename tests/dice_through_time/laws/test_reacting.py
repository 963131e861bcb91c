import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import (
    USING_RULES,
    at_a_new_round,
    beside_a_crowd,
    file,
    holding,
)
from tests.laws.scenes import scenes
from tests.laws.writing import offer

NUDGE = {"shift-biff": 1}
BEFOREHAND = file(
    rule={
        "rush": offer({"outatime": 2}, {"outatime": -1}, {"einstein": 1}),
        "brake": {"before": "outatime-advances", "do": [{"cap": 3}, {"cap": 1, "per": "turn"}]},
        "boost": {"before": "outatime-rewinds", "do": {"change": 1}},
        "no-dog": {"before": "einstein-drawn", "do": {"cancel": True}},
        "calm": {"before": "events-placed", "do": {"change": -1}},
    }
)
WATCHFUL = file(
    rule={
        "stride": offer({"free": "walk"}),
        "steps": {"on": "walk", "do": NUDGE},
        "wear": {"on": "die-spent", "if": {"face": "doc"}, "do": NUDGE},
        "jolt": {"on": "outatime-advances", "if": {"amount": 2, "cause": "encounter"}, "do": NUDGE},
        "chase": {"on": "biff-moves", "if": {"cause": "any-rule"}, "do": {"einstein": 1}},
    }
)

jumpy = dtt.Rule("jumpy", version=1)


@jumpy.on(dtt.events.Moved)
def step_again(state, event):
    """That move is an event of the same kind."""
    return [dtt.effects.Free(dtt.effects.FreeAction.WALK)]


@jumpy.on("rippled")
def keep_a_copy(state, seen):
    return [dtt.effects.AddDie(dtt.Face(seen.face))]


@pytest.mark.clause("dtt.rule.before", "dtt.effect.amend")
def test_rules_come_before_what_is_about_to_happen(prove):
    prove(
        scenes(dtt, rules_file=BEFOREHAND, tweak=holding(), prefer=USING_RULES, steps=2),
        scenes(dtt, rules_file=BEFOREHAND, tweak=at_a_new_round, steps=1),
    )


@pytest.mark.clause("dtt.rule.moments", "dtt.rule.seen")
def test_triggers_see_more_moments_and_what_set_them_off(prove):
    prefer = {"walk": 99, "use-rule": 50}
    prove(scenes(dtt, rules_file=WATCHFUL, tweak=beside_a_crowd, prefer=prefer, steps=3))


@pytest.mark.clause("dtt.rule.python")
def test_a_rule_in_python_is_like_any_other(prove):
    rules, prefer = bttf.load_rules(jumpy), {"walk": 99, "ripple": 99}
    prove(scenes(rules, tweak=holding("doc", "fist"), prefer=prefer, steps=4))
