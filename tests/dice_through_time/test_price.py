"""An action's price can be read before it is taken."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

PENNILESS = dtt.arrange(dtt.new_game(2, seed=1), phase="turn", dice={0: []}, event_cards=[])


@pytest.mark.parametrize(
    ("action", "icons"),
    [
        ("walk 1", ("any",)),
        ("drive 0", ("arrow",)),
        ("time-travel 2015", ("flux",)),
        ("move-biff 0", ("fist",)),
        ("reroll doc", ("lightning",)),
        ("remove-paradoxes 1955:1", ("doc",)),
        ("ripple doc", ()),
        ("return-item guitar", ()),
        (dtt.EndTurn(), ()),
    ],
)
def test_an_action_has_its_printed_price_even_with_nothing_to_pay(action, icons):
    assert dtt.price(PENNILESS, action) == icons


def test_clearing_costs_every_icon_of_the_stack():
    home = {"year": 1885, "location": "clock-tower"}
    cards = {"a": home | {"icons": ["flux", "doc"]}, "b": home | {"icons": ["doc"]}}
    rules = bttf.load_rules({"dice-through-time": {"event": cards}}, base=dtt.STANDARD)
    state = dtt.arrange(PENNILESS, rules=rules, event_cards=["a", "b"], dice={0: ["wrench"] * 3})
    assert dtt.price(state, "clear") == ("doc", "doc", "flux")
    assert bttf.apply(state, "clear").pending.icons == ("doc", "doc", "flux")


@pytest.mark.parametrize("arguments", [(PENNILESS, bit.Roll()), (bit.new_game(2, seed=1), "clear")])
def test_the_other_game_has_no_prices(arguments):
    with pytest.raises(bttf.ArgumentError, match="of Dice Through Time"):
        dtt.price(*arguments)
