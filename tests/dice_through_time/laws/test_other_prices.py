import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import USING_RULES, file, holding
from tests.laws.scenes import scenes
from tests.laws.writing import offer

NUDGE = {"shift-biff": 1}
FOR_SALE = file(rule={"cheap": offer(NUDGE, cost="any"), "dear": offer(NUDGE, cost=["doc", "any"])})
PRICES = file(
    rule={
        "tariff": {"decide": {"cost": {"drive": "free", "return-item": "any"}}},
        "luxury": {"if": {"dice": 3}, "decide": {"cost": {"walk": ["any", "fist"]}}},
        "odd": {"decide": {"wild": {"clear": "doc", "walk": "doc"}}},
    }
)
REACH = file(
    rule={
        "broad": {"decide": {"ripple-reach": {"years": {"at-most": 0}, "columns": 1}}},
        "short": {"if": {"dice": 0}, "decide": {"ripple-reach": {"years": 0}}},
        "slow": {"decide": {"cost": {"walk": {"more": 1}}}},
    }
)
ONE_BY_ONE = file(
    rule={"slowly": {"set": {"one-by-one": True}}},
    event={
        card: {"year": 1955, "location": "clock-tower", "icons": [icon]}
        for card, icon in {"first": "doc", "second": "fist"}.items()
    },
)


def at_a_place_to_pay(luck, rules, position):
    """At an Event, or with an Item to return."""
    you, card = position["active"], luck.pick(luck.pick([rules.events, rules.items]))
    found = {"event_cards": [card]} if card in rules.events else {"items": {you: [card]}}
    year, column = rules.home(card)
    hand = luck.pick([("doc", "doc", "wrench"), ("fist",), ()])
    return holding(*hand)(luck, rules, position) | {
        "spaces": position["spaces"] | {you: (year, column)},
        "biffs": [(year, int(not column))],
        "event_cards": [],
        "items": {},
        "returned": [],
        "discards": [],
        **found,
    }


def among_rippled_dice(luck, rules, position):
    you = position["active"]
    other = next(color for color in position["spaces"] if color != you)
    near = luck.pick([[(1955, 1), (1955, 3)], [(1955, 1), (1955, 2)]])
    return {
        "phase": "turn",
        "spaces": position["spaces"] | {you: (1955, 2)},
        "dice": {you: ["fist"]},
        "einstein": [],
        "ripples": [(other, "doc", at) for at in (*near, (1885, 2), (1885, 0))],
    }


def at_two_events(luck, rules, position):
    here = tuple(rules.home("first"))
    return holding("doc", *luck.some(["fist"], 1))(luck, rules, position) | {
        "spaces": position["spaces"] | {position["active"]: here},
        "biffs": [(1955, 0)],
        "event_cards": ["first", "second", next(iter(dtt.STANDARD.events))],
        "paradoxes": luck.some([here], 1),
        "discards": [],
    }


@pytest.mark.clause("dtt.rule.cost")
def test_an_offer_is_paid_for_like_any_action(prove):
    tweak = holding("doc", "fist")
    prove(scenes(dtt, rules_file=FOR_SALE, tweak=tweak, prefer=USING_RULES, steps=3))


@pytest.mark.clause("dtt.action.other-cost")
def test_a_rule_decides_icons_and_wild_faces(prove):
    prove(scenes(dtt, rules_file=PRICES, tweak=at_a_place_to_pay, prefer={"walk": 40}, steps=3))


@pytest.mark.clause("dtt.ripple.other-reach")
def test_a_rule_decides_how_far_dice_reach(prove):
    prove(scenes(dtt, rules_file=REACH, tweak=among_rippled_dice, prefer={"walk": 999}, steps=3))


@pytest.mark.clause("dtt.clear.one-by-one")
def test_a_stack_may_be_completed_one_by_one(prove):
    prove(scenes(dtt, rules_file=ONE_BY_ONE, tweak=at_two_events, prefer={"clear": 999}, steps=3))
