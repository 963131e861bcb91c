import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import ENDING_TURNS, USING_RULES, file, holding
from tests.laws.scenes import scenes
from tests.laws.writing import limit, offer

NUDGE = {"shift-biff": 1}
BRANCHES = file(
    rule={
        "fork": offer({"if": {"dice": {"at-least": 2}}, "then": {"spend": 1}, "otherwise": NUDGE}),
        "fine": offer({"try": {"spend": 2}, "otherwise": {"all": [NUDGE, {"shift-biff": -1}]}}),
        "toll": {"on": "use-rule", "do": {"may": {"spend": 1}}, "limit": limit(1, "turn")},
        "sweep": {"on": "turn-end", "do": {"for-each": "dice", "do": {"spend": 1}}},
    }
)
EVERYBODY = file(
    rule={
        "all": offer({"turn-die": "doc"}, each="player"),
        "some": offer({"each": "player", "if": {"first-player": False}, "do": NUDGE}),
        "near": {"on": "use-rule", "do": {"each": "same-location", "do": {"spend": 1}}},
        "late": {"on": "use-rule", "each": "later-year", "do": {"free": "walk"}},
    }
)
COUNTERS = file(
    rule={
        "tally": {
            "counter": {"ours": {"start": 1, "at-most": 2}, "mine": {"per": "player"}},
            "score": {"ours": 3, "returned": -1},
        },
        "bonus": {"if": {"counter": {"mine": 1}}, "score": {"players": 2}},
        "more": offer({"count": "ours", "by": 2}, {"count": "mine"}, {"count": "brief", "to": 2}),
        "less": {
            "counter": {"brief": {"per": "turn"}},
            "on": "turn-end",
            "do": {"count": "ours", "by": -3},
        },
    }
)
ENDINGS = file(rule={"glory": offer({"win": True}), "doom": offer({"lose": True}, NUDGE)})
DUTIES = file(
    rule={
        "restless": {"must": "walk", "limit": limit(1, "turn")},
        "urgent": {"must": "drive", "if": {"showing": {"doc": 0}}},
    }
)


@pytest.mark.clause(
    "dtt.effect.if", "dtt.effect.try", "dtt.effect.may", "dtt.effect.all", "dtt.effect.for-each"
)
def test_effects_hold_other_effects(prove):
    three, one = holding("doc", "fist", "flux"), holding("doc")
    prefer = {"use-rule": 200, "end-turn": 60}
    prove(
        scenes(dtt, rules_file=BRANCHES, tweak=three, prefer=prefer, steps=6),
        scenes(dtt, rules_file=BRANCHES, tweak=one, prefer=prefer, steps=5),
    )


@pytest.mark.clause("dtt.rule.each")
def test_each_player_has_a_go(prove):
    tweak = holding("doc", "fist")
    prove(scenes(dtt, rules_file=EVERYBODY, tweak=tweak, prefer=USING_RULES, steps=6))


@pytest.mark.clause("dtt.rule.counter", "dtt.rule.score", "dtt.effect.end")
def test_counters_scores_and_endings(prove):
    prove(
        scenes(
            dtt, rules_file=COUNTERS, tweak=holding(), prefer=USING_RULES | ENDING_TURNS, steps=3
        ),
        scenes(dtt, rules_file=ENDINGS, tweak=holding(), prefer=USING_RULES, steps=1),
    )


@pytest.mark.clause("dtt.rule.must")
def test_what_is_owed_comes_first(prove):
    prove(scenes(dtt, rules_file=DUTIES, tweak=holding("arrow", "doc"), steps=4))
