import pytest

from bttf_rules import dice_through_time as dtt
from tests.laws.dice_through_time.staging import file, variants
from tests.laws.scenes import scenes

TRADE = {"offer": "own-turn", "with": {"player": "any"}, "do": [{"trade": "items"}]}
TRADING = file(rule={"trading": TRADE})
ONE_TOKEN = file(
    einstein={"tokens": {str(face): int(face == "wrench") for face in dtt.Face}},
    rule={"greedy": {"on": "item-returned", "do": [{"einstein": -1}, {"einstein": 1}]}},
)


def bringing_an_item_home(luck, rules, position):
    """At the home of an Item that is carried, and often the last one to return."""
    you, items, returned = position["active"], position["items"], position["returned"]
    carried = [item for held in items.values() for item in held]
    if not carried:
        return {}
    home = tuple(rules.home(carried[0]))
    return {
        "phase": "turn",
        "items": {color: carried[:1] if color == you else [] for color in items},
        "returned": returned + carried[1:],
        "spaces": position["spaces"] | dict.fromkeys([you, luck.pick(items)], home),
        "dice": position["dice"] | ({you: []} if luck.one_in(3) else {}),
    }


def able_to_clear(luck, rules, position):
    """At one Event, with Wrenches."""
    you, card = position["active"], luck.pick(rules.events)
    return {
        "phase": "turn",
        "spaces": position["spaces"] | {you: tuple(rules.home(card))},
        "event_cards": [card],
        "discards": [],
        "dice": position["dice"] | {you: ["wrench"] * rules.settings.dice},
        "ripples": [],
    }


@pytest.mark.clause("dtt.item.draw", "dtt.item.limit", "dtt.item.draw-first")
def test_clearing_finds_an_item(prove):
    prove(
        scenes(dtt, tweak=able_to_clear, steps=5),
        variants(tweak=able_to_clear, steps=8),
    )


@pytest.mark.clause("dtt.item.keep", "dtt.effect.trade", "dtt.einstein.pool")
def test_only_a_trade_passes_items_on(prove):
    prove(
        scenes(dtt, rules_file=TRADING, prefer={"end-turn": 20}, steps=8),
        variants(steps=10),
    )


@pytest.mark.clause(
    "dtt.item.return",
    "dtt.item.blocked",
    "dtt.item.free",
    "dtt.item.reward",
    "dtt.einstein.earn",
    "dtt.einstein.empty",
    "dtt.end.win",
)
def test_a_return_earns_rewards_or_wins(prove):
    prove(
        scenes(dtt, tweak=bringing_an_item_home, steps=3),
        scenes(dtt, tweak=bringing_an_item_home, rules_file=ONE_TOKEN, steps=6),
        variants(steps=10),
    )
