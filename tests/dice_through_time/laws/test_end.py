import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import about_to_meet, file, variants
from tests.laws.scenes import scenes


def one_item_from_winning(luck, rules, position):
    """Every deck is dealt whole, so that any Items may be the ones in play."""
    last, *others = luck.take(list(rules.items), len(rules.items))
    return {
        "phase": "turn",
        "items": {color: [last] * (color == position["active"]) for color in position["items"]},
        "returned": others,
        "spaces": position["spaces"] | {position["active"]: tuple(rules.home(last))},
        "event_cards": [],
    }


@pytest.mark.clause("dtt.end.over")
def test_nothing_happens_after_the_end(prove):
    whole = {"items-per-year": dict.fromkeys(map(str, dtt.Difficulty), 5)}
    rules_file = file(rule={"whole": {"set": whole}})
    prove(
        scenes(dtt, rules_file=rules_file, tweak=one_item_from_winning, steps=2),
        about_to_meet(),
        variants(steps=6),
    )
