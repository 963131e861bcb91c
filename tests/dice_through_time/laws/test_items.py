import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import file, variants
from tests.laws.scenes import scenes
from tests.laws.writing import offer

TRADE = {"offer": "own-turn", "with": {"player": "any"}, "do": [{"trade": "items"}]}
SWAPPING = file(
    rule={"swap": offer({"trade": "items", "only": "swap"}) | {"with": {"player": "any"}}}
)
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
    """At one Event or two, with Wrenches."""
    return at_events(luck, rules, position, rules.home(luck.pick(rules.events)))


def clearing_with_full_hands(luck, rules, position):
    """At the home of one of the Items."""
    carried = luck.take(list(rules.items), rules.settings.item_limit)
    hands = {"items": {position["active"]: carried}, "returned": []}
    return at_events(luck, rules, position, rules.home(carried[0])) | hands


def at_events(luck, rules, position, here):
    you, cards = position["active"], [card for card in rules.events if rules.home(card) == here]
    return {
        "phase": "turn",
        "spaces": position["spaces"] | {you: tuple(here)},
        "event_cards": luck.take(cards, luck.between(1, 2)),
        "discards": [],
        "dice": position["dice"] | {you: ["wrench"] * rules.settings.dice},
        "ripples": [],
    }


def a_step_from_home(luck, rules, position):
    you, item = position["active"], luck.pick(rules.items)
    year, column = rules.home(item)
    return {
        "phase": "turn",
        "items": {you: [item]},
        "returned": [],
        "spaces": position["spaces"] | {you: (year, abs(column - 1))},
    }


def meeting_with_full_hands(luck, rules, position):
    you, carried = position["active"], luck.take(list(rules.items), rules.settings.item_limit)
    return {
        "phase": "turn",
        "items": {you: carried},
        "returned": [],
        "spaces": dict.fromkeys(position["spaces"], position["spaces"][you]),
    }


@pytest.mark.clause("dtt.item.draw", "dtt.item.limit", "dtt.item.draw-first")
def test_clearing_finds_an_item(prove):
    prove(
        scenes(dtt, tweak=able_to_clear, steps=6),
        scenes(dtt, tweak=clearing_with_full_hands, prefer={"clear": 500}, steps=5),
        variants(tweak=able_to_clear, steps=8),
    )


@pytest.mark.clause("dtt.item.keep", "dtt.effect.trade", "dtt.einstein.pool")
def test_only_a_trade_passes_items_on(prove):
    prove(
        scenes(
            dtt, rules_file=TRADING, tweak=meeting_with_full_hands, prefer={"use-rule": 99}, steps=3
        ),
        scenes(dtt, rules_file=TRADING, prefer={"end-turn": 20}, steps=8),
        scenes(dtt, rules_file=SWAPPING, prefer={"use-rule": 999}, steps=3),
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
        scenes(dtt, tweak=a_step_from_home, prefer={"walk": 500}, steps=2),
        variants(steps=10),
    )
