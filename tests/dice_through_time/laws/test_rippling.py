import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import variants
from tests.laws.scenes import scenes


def among_rippled_dice(luck, rules, position):
    """Two of everyone's dice lie in the active player's column, and the rest show Wrenches."""
    column = position["spaces"][position["active"]][1]
    return {
        "phase": "turn",
        "dice": {color: ["wrench"] * (rules.settings.dice - 2) for color in position["dice"]},
        "ripples": [
            (color, str(luck.pick(rules.die.faces)), (luck.pick(rules.years), column))
            for color in list(position["dice"]) * 2
        ],
    }


@pytest.mark.clause(
    "dtt.ripple.place",
    "dtt.ripple.own-dice",
    "dtt.ripple.reach",
    "dtt.ripple.later-turn",
    "dtt.ripple.any-use",
    "dtt.ripple.return",
    "dtt.ripple.stays-spent",
)
def test_rippled_dice_serve_their_column_in_later_turns(prove):
    prove(
        scenes(dtt, tweak=among_rippled_dice, prefer={"ripple": 20}, steps=8),
        variants(prefer={"ripple": 20}, steps=10),
    )
