import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import file, offering, triggering
from tests.laws.scenes import scenes
from tests.laws.writing import limit, offer

UP, DOWN = {"love": 1}, {"love": -1}


@pytest.mark.clause("bit.effect.if", "bit.effect.try", "bit.effect.all", "bit.effect.for-each")
def test_effects_hold_other_effects(prove):
    prove(
        offering(
            {"if": {"biff": "down"}, "then": UP, "otherwise": [DOWN, {"photo": 1}]},
            {"try": [UP, {"stand-up": True}], "otherwise": DOWN},
            {"all": [UP, {"delorean": 1}]},
            steps=4,
        ),
        triggering({"for-each": "parts", "do": [UP, {"part": "hook"}]}, steps=0),
    )


@pytest.mark.clause("bit.effect.may")
def test_only_a_yes_does_anything(prove):
    rules = {
        "flirt": offer(UP, DOWN),
        "wish": {"on": "love-falls", "do": {"may": {"photo": 1}}, "limit": limit(1, "turn")},
        "help-up": {"on": "love-rises", "do": {"may": {"stand-up": True}}},
    }
    prove(scenes(bit, rules_file=file(rule=rules), prefer={"use-rule": 999}, steps=6))


@pytest.mark.clause("bit.rule.each")
def test_each_player_has_a_go(prove):
    at_home = {"at": "town-square"}
    prove(
        triggering({"each": "player", "do": {"tiles": 1}}, steps=2),
        triggering({"each": "same-location", "do": {"exhaust": 1}}, steps=2),
        triggering({"each": "player", "if": {"items": 0}, "do": UP}, steps=0),
        triggering({"place": "you", "at": "biff"}, rule={"each": "player", "if": at_home}, steps=2),
    )


@pytest.mark.clause("bit.rule.counter", "bit.rule.score")
def test_counters_count_and_the_score_adds_up(prove):
    counters = {"ours": {"start": 1, "at-most": 2}, "mine": {"per": "player"}}
    rules = {
        "books": {"counter": counters | {"brief": {"per": "turn"}}, "score": {"ours": 3}},
        "bonus": {"if": {"biff": "down"}, "score": {"photo": -1, "mine": 2}},
        "more": offer({"count": "ours", "by": 2}, {"count": "mine"}, {"count": "brief"}),
        "less": offer({"count": "ours", "to": 0}),
        "toll": {"on": "turn-end", "do": {"count": "ours", "by": -2}},
    }
    prove(
        scenes(bit, rules_file=file(rule=rules), prefer={"use-rule": 200, "end-turn": 99}, steps=4),
        scenes(bit, steps=0),
    )


@pytest.mark.clause("bit.effect.end")
def test_an_effect_ends_the_game(prove):
    prove(offering([{"win": True}, UP], [{"lose": True}, UP], steps=1))


@pytest.mark.clause("bit.rule.must")
def test_what_is_owed_comes_first(prove):
    rules = {
        "restless": {"must": "move", "limit": limit(1, "turn"), "if": {"biff": "down"}},
        "proud": {"must": "fight-biff", "if": {"biff": "standing"}},
    }
    prove(scenes(bit, rules_file=file(rule=rules), steps=3))
