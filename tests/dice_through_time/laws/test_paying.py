import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import file, variants
from tests.laws.scenes import scenes

RATIONED = file(
    rule={
        "own-pairs": {"set": {"mixed-pairs": False}},
        "one-fusion": {"action": "fusion", "limit": {"times": 1, "per": "turn"}},
        "one-token": {"action": "einstein", "limit": {"times": 1, "per": "round"}},
        "no-help": {"ban": "rippled-die", "if": {"dice": {"at-least": 4}}},
    }
)


def rich_at_a_stack(luck, rules, position):
    """Pairs in hand, Einstein tokens, and Events to spend them on."""
    you = position["active"]
    here = position["spaces"][you]
    faces = [str(luck.pick(rules.die.faces)) for _ in range(2)]
    return {
        "phase": "turn",
        "event_cards": [card for card in rules.events if rules.home(card) == here][:2],
        "discards": [],
        "dice": position["dice"] | {you: faces * 2},
        "ripples": [die for die in position["ripples"] if die[0] != you],
        "einstein": luck.some(rules.decks["einstein-tokens"], 6),
    }


def short_of_faces(luck, rules, position):
    """At an Event of two icons, with one pair and perhaps a Wrench or two."""
    you = position["active"]
    card = luck.pick(card for card in rules.events.values() if len(card.icons) == 2)
    paired = luck.pick(luck.pick([dtt.Face, card.icons]))
    return {
        "phase": "turn",
        "spaces": position["spaces"] | {you: tuple(rules.home(card.id))},
        "event_cards": [card.id],
        "discards": [],
        "dice": {you: [str(paired)] * 2 + ["wrench"] * luck.below(3)},
        "ripples": [],
        "einstein": [],
    }


@pytest.mark.clause("dtt.action.pay", "dtt.action.spend", "dtt.action.wrench")
def test_actions_are_paid_in_full(prove):
    prove(
        scenes(dtt, tweak=short_of_faces, steps=1),
        scenes(dtt, tweak=rich_at_a_stack, steps=6),
        scenes(dtt, tweak=rich_at_a_stack, rules_file=RATIONED, steps=6),
        variants(steps=10),
    )


@pytest.mark.clause(
    "dtt.fusion.pair",
    "dtt.fusion.wrenches",
    "dtt.fusion.at-once",
    "dtt.fusion.mixed-pairs",
    "dtt.einstein.spend",
    "dtt.einstein.timing",
)
def test_pairs_and_tokens_stand_in_for_dice(prove):
    prove(
        scenes(dtt, tweak=rich_at_a_stack, steps=6),
        scenes(dtt, tweak=rich_at_a_stack, rules_file=RATIONED, steps=6),
        variants(steps=10),
    )


@pytest.mark.clause(
    "dtt.clear.location", "dtt.clear.cost", "dtt.clear.exact", "dtt.clear.result", "dtt.biff.blocks"
)
def test_a_stack_is_cleared_for_all_its_icons(prove):
    prove(
        scenes(dtt, tweak=short_of_faces, steps=1),
        scenes(dtt, tweak=rich_at_a_stack, steps=6),
        variants(steps=10),
    )
