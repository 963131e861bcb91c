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


def penniless_under(**rule):
    home = {"year": 1885, "location": "clock-tower", "icons": ["flux"]}
    section = {"rule": {"house": rule}, "event": {"a": home}}
    rules = bttf.load_rules({"dice-through-time": section}, base=dtt.STANDARD)
    here = rules.home("a")
    spaces = {"spaces": {0: here}, "biffs": [(1885, 0)], "paradoxes": [here], "einstein": []}
    return dtt.arrange(PENNILESS, rules=rules, event_cards=["a"], dice={0: ["fist"]}, **spaces)


@pytest.mark.parametrize(
    ("action", "clause"),
    [
        ("drive 0", "dtt.action.drive"),
        ("time-travel 2015", "dtt.action.time-travel"),
        ("reroll fist", "dtt.action.reroll"),
        ("remove-paradoxes 1885:2", "dtt.paradox.remove"),
        ("clear", "dtt.clear.cost"),
    ],
)
def test_a_refusal_is_the_printed_one_unless_a_rule_changes_that_price(action, clause):
    verb = action.split()[0]
    printed = bttf.why_not(penniless_under(ban="meet"), action)
    assert printed.clause == clause
    for decide in ({"next-player": "any-order"}, {"cost": {"walk": "free"}}):
        assert str(bttf.why_not(penniless_under(decide=decide), action)) == str(printed)
    for decide in ({"cost": {verb: {"add": "any"}}}, {"wild": {verb: "arrow"}}):
        refusal = bttf.why_not(penniless_under(decide=decide), action)
        assert refusal.clause == "dtt.action.other-cost"


def test_an_offer_that_is_too_dear_cites_its_own_cost():
    state = penniless_under(offer="own-turn", cost=["fist", "any"], do={"outatime": 1})
    assert dtt.price(state, "use-rule house") == ("fist", "any")
    assert bttf.why_not(state, "use-rule house").clause == "dtt.rule.cost"
