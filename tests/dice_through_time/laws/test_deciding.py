import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import (
    ENDING_TURNS,
    USING_RULES,
    beside_a_crowd,
    file,
    holding,
)
from tests.laws.scenes import scenes
from tests.laws.writing import offer

VERDICTS = file(
    rule={
        "claim": {"if": {"dice": 0}, "decide": {"outcome": "win"}},
        "doubt": {"if": {"dice": 0, "first-player": True}, "decide": {"outcome": "lose"}},
    }
)
MERCY = file(rule={"mercy": {"if": {"won": False}, "decide": {"outcome": "win"}}})
ORDERS = file(
    rule={
        "backward": {"decide": {"next-player": "counter-clockwise"}},
        "free": {"if": {"round": {"at-most": 6}}, "decide": {"next-player": "any-order"}},
    }
)
LOOKS = file(
    rule={
        "more": offer({"events": 1}, {"einstein": 1}, {"item": 1}),
        "picky": {
            "decide": {
                "draw": {
                    "event-deck": {"cards": 2, "discard": True},
                    "einstein-tokens": 3,
                    "item-deck-1885": 2,
                }
            }
        },
    }
)


def at_the_last_card(luck, rules, position):
    out = (*position["event_cards"], *position["specials"])
    discards = [card for card in rules.decks["event-deck"] if card not in out][1:]
    spaces = position["spaces"] | {position["active"]: (1885, 0)}
    nothing_found = {"items": {}, "returned": []}
    return {"phase": "turn", "discards": discards, "spaces": spaces, **nothing_found}


@pytest.mark.clause("dtt.rule.outcome", "dtt.rule.decision")
def test_a_rule_decides_the_outcome(prove):
    prove(
        scenes(dtt, rules_file=VERDICTS, tweak=holding("doc"), prefer={"ripple": 200}, steps=1),
        scenes(dtt, rules_file=MERCY, tweak=beside_a_crowd, prefer={"walk": 99}, steps=2),
    )


@pytest.mark.clause("dtt.rule.next-player")
def test_a_rule_decides_who_plays_next(prove):
    prove(scenes(dtt, rules_file=ORDERS, tweak=holding(), prefer=ENDING_TURNS, steps=5))


@pytest.mark.clause("dtt.rule.draw")
def test_a_draw_turns_up_several(prove):
    prove(scenes(dtt, rules_file=LOOKS, tweak=at_the_last_card, prefer=USING_RULES, steps=11))


@pytest.mark.parametrize("pile", ["einstein-tokens", "item-deck-1955"])
def test_only_the_event_deck_can_take_discards(pile):
    rule = {"decide": {"draw": {pile: {"cards": 2, "discard": True}}}}
    with pytest.raises(bttf.RulesError, match=f"{pile} has no discards; leave `discard` out"):
        bttf.load_rules(file(rule={"picky": rule}), base=dtt.STANDARD)
