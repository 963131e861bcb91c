"""The laws take a file's answer to a decision on trust, so each is worked out here."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import house, play


@pytest.mark.parametrize(
    ("price", "icons", "reading"),
    [
        ("free", (), "driving is free"),
        (["doc", "any"], ("doc", "any"), "driving needs Doc Brown and any one result"),
        ({"more": 2}, ("arrow", "arrow", "arrow"), "driving needs 2 symbols more"),
        ({"more": -1}, (), "driving needs 1 symbol less"),
        ({"more": -3}, (), "driving needs 3 symbols less"),
        ({"add": "fist"}, ("arrow", "fist"), "driving also needs Fist"),
        ({"remove": "arrow"}, (), "driving is spared Arrow"),
        ({"remove": "doc"}, ("arrow",), "driving is spared Doc Brown"),
        ({"needs": "free", "more": 1}, ("any",), "driving is free; driving needs 1 symbol more"),
        (
            {"needs": ["doc", "flux"], "more": -1},
            ("doc",),
            "driving needs Doc Brown and Flux Capacitor; driving needs 1 symbol less",
        ),
    ],
)
def test_a_price(price, icons, reading):
    rules = house(dtt, mine={"decide": {"cost": {"drive": price}}})
    state = dtt.new_game(2, seed=1, rules=rules)
    assert dtt.price(state, "drive 0") == icons
    assert dtt.price(state, "walk 0") == ("any",)
    assert bttf.describe("mine", state) == f"Mine: {reading}."


@pytest.mark.parametrize(
    ("reach", "spaces"),
    [
        ({"years": 0}, {(1985, 0)}),
        ({"years": 1}, {(1955, 0)}),
        ({"years": {"at-most": -1}}, {(2015, 0)}),
        ({"years": 2, "columns": 2}, {(1885, 0), (1885, 1), (1885, 2)}),
        ({"columns": 1}, {(year, column) for year in (1885, 1955, 1985) for column in (0, 1)}),
    ],
)
def test_a_reach(reach, spaces):
    state = dtt.new_game(2, seed=1, rules=house(dtt, mine={"decide": {"ripple-reach": reach}}))
    state = dtt.arrange(state, phase="turn", spaces={state.active: (1985, 0)})
    assert set(dtt.decisions.ripple_reach(state)) == spaces


@pytest.mark.parametrize(
    ("order", "seats"), [("clockwise", [0, 1, 2, 0]), ("counter-clockwise", [0, 2, 1, 0])]
)
def test_an_order_of_play(order, seats):
    state = bit.new_game(3, seed=1, rules=house(bit, mine={"decide": {"next-player": order}}))
    played = []
    for _ in seats:
        played.append(state.active)
        state = play(state, "end-turn")
    assert played == seats
