"""People count dice and columns from 1. The notation counts from 0."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt


@pytest.fixture(scope="module")
def rolled():
    """The first die shows Biff, and the second one Speed."""
    tiles = ["marty-courage", "marty-speed", "love-to-wild", "double-wild-1", "reroll-all-1"]
    state = bit.arrange(bit.new_game(2, seed=None), phase="actions", tiles={"marty": tiles})
    for action in [
        "attempt move-delorean rolling courage from marty-courage",
        "add-dice speed from marty-speed",
        *("roll", "rolled biff", "rolled single"),
    ]:
        place = {"marty": state.delorean_location}
        state = bttf.apply(state if state.attempt else bit.arrange(state, locations=place), action)
    return state


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("reroll 1", "Reroll die 2."),
        ("reroll 0,1", "Reroll dice 1 and 2."),
        ("modify 0 with love-to-wild", "on die 1."),
    ],
)
def test_an_action_names_its_dice_from_one(rolled, notation, words):
    action = bttf.parse_action(rolled, notation)
    assert bttf.describe(action, rolled).endswith(words)
    assert str(action) == notation


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("reroll 0", "Die 1 shows Biff and is locked."),
        ("reroll 2", "The attempt has no die 3."),
        ("modify 1 with love-to-wild", "Die 2 shows no Love."),
        ("modify 1 with double-wild-1", "Die 2 has no Wild."),
    ],
)
def test_so_does_a_refusal(rolled, notation, words):
    assert bttf.describe(bttf.why_not(rolled, notation)) == words


def test_so_does_a_choice(rolled):
    state = bttf.apply(rolled, "modify with reroll-all-1")
    assert bttf.describe(bit.Choose("0"), state) == "Choose die 1."


def test_the_leftmost_column_is_the_first():
    assert bttf.describe(dtt.Drive(0)) == "Drive to column 1."
    assert str(dtt.Drive(0)) == "drive 0"
